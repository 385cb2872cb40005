// Drill sells through three real replicas while they are killed and frozen,
// Postgres crashes, and Stripe, the mail server and the vendor's endpoint fail. It
// then audits the ledger and the endpoint's messages against the simulator and the
// mailbox, and exits 1 if an invariant was violated.
//
//	go run ./bench/drill [-seed N] [-sales N]
//
// The seed fixes the plan of sales and faults. It cannot fix how the processes
// interleave, so two runs of one seed may cut off different work.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// recoveryTarget is how soon after the last fault all work must be done.
const recoveryTarget = 90 * time.Second

func main() {
	seed := flag.Uint64("seed", rand.Uint64N(1_000_000), "what the plan follows from; random unless given")
	sales := flag.Int("sales", 10_000, "how many people buy or try a licence, or place orders")
	flag.Parse()
	if *sales < minSales || flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "usage: drill [-seed N] [-sales N], with %d sales or more so that every scenario is played\n", minSales)
		os.Exit(2)
	}
	if err := runAndCheck(newPlan(*seed, *sales)); err != nil {
		fmt.Fprintf(os.Stderr, "drill: seed %d: %v\n", *seed, err)
		os.Exit(1)
	}
	fmt.Println("The drill passed.")
}

func runAndCheck(p plan) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	got, err := run(ctx, p, os.Stdout)
	switch {
	case err != nil:
		return err
	case len(got.violations) > 0:
		return errors.New("the ledger is wrong")
	case got.recovery > recoveryTarget:
		return fmt.Errorf("the ledger is right, but recovery took over %.0f s", recoveryTarget.Seconds())
	}
	return nil
}
