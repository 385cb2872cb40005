// Command oncepaid fulfils the orders, licences and subscriptions that are sold through
// Stripe Checkout, and accounts for every payment.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

type commands struct {
	Serve   serveCmd   `cmd:"" group:"Run" help:"Apply pending migrations, serve, and run jobs."`
	Migrate migrateCmd `cmd:"" group:"Run" help:"Apply pending migrations and exit."`
	Dev     devCmd     `cmd:"" group:"Run" help:"Try everything on this machine, with no Stripe account."`
	Version versionCmd `cmd:"" group:"Run" help:"Print the version."`

	Status    statusCmd    `cmd:"" group:"Operate" help:"List what needs attention, and exit 1 if anything does."`
	Purchases purchasesCmd `cmd:"" group:"Operate" help:"List and show payments; refund or assign one."`
	Licenses  licensesCmd  `cmd:"" group:"Operate" help:"Manage licences."`
	Tenants   tenantsCmd   `cmd:"" group:"Operate" help:"List and show tenants, and link those that already pay."`
	Endpoints endpointsCmd `cmd:"" group:"Operate" help:"List and test your endpoints, and send them everything again."`
	Messages  messagesCmd  `cmd:"" group:"Operate" help:"List and show the messages to your endpoints, and replay them."`
	Jobs      jobsCmd      `cmd:"" group:"Operate" help:"List and show background jobs, and replay them."`
	Events    eventsCmd    `cmd:"" group:"Operate" help:"List and show Stripe's events, and replay them."`
	Reconcile reconcileCmd `cmd:"" group:"Operate" help:"Ask Stripe for what was missed, and queue it."`

	Init   initCmd   `cmd:"" group:"Set up" help:"Write a catalogue, or a message file, to start from."`
	Keygen keygenCmd `cmd:"" group:"Set up" help:"Make a key that signs certificates for offline use."`
	Stripe stripeCmd `cmd:"" group:"Set up" help:"Set up the Stripe account."`
	Doctor doctorCmd `cmd:"" group:"Set up" help:"Check a deployment, and say how to fix each fault."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends a drain at once.
	os.Exit(run(ctx, os.Args[1:], &shell{in: os.Stdin, out: os.Stdout, err: os.Stderr, env: os.Getenv}))
}

// run carries out one command line and returns its exit code.
func run(ctx context.Context, args []string, c *shell) int {
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("oncepaid"),
		kong.Description("Fulfil what you sell through Stripe Checkout: your own orders, licences and subscriptions."),
		kong.Writers(c.out, c.err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.Exit(func(int) { helped = true }),
		kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err == nil {
		err = command.Run(c)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(c.err, "oncepaid:", err)
	if _, wrong := errors.AsType[*kong.ParseError](err); wrong {
		fmt.Fprintln(c.err, `Run "oncepaid --help" to see the commands.`)
		return exitUsage
	}
	return exitFailure
}
