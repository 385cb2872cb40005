// Command bench measures a real `oncepaid serve` process, with default settings,
// on a private Postgres that waits for the disk. Everything is on loopback.
//
//	go run ./bench [scenario…]
//
// It prints each figure beside its target. A missed target is not an error: it
// exits non-zero only if a run goes wrong. It needs Linux.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/oncepaid/oncepaid/bench/rig"
)

type options struct {
	Scenarios []string `arg:"" optional:"" enum:"fairness,throughput,latency,orders,order-latency,outage,pack,validate,devices,compare,idle,flood,scale,scale-devices,migrate,backlog,import,import-live" help:"Any of ${enum}. The default is all, with compare only if there is a --before, and without scale-devices, which is a part of scale."`

	Connections int           `default:"32" help:"Connections that carry the load."`
	Only        string        `default:"both" enum:"both,oncepaid,baseline" help:"The side to run in throughput and latency: ${enum}."`
	Profile     bool          `help:"Also print CPU time for each process, and the costliest statements."`
	Env         []string      `sep:"none" placeholder:"NAME=VALUE" help:"A further setting for the servers, such as GOGC=200."`
	Pooler      int           `placeholder:"SIZE" help:"Connect through PgBouncer, in transaction mode, with that many server connections."`
	Timeout     time.Duration `default:"20m" help:"The longest that one scenario may take."`

	Before string `type:"existingfile" placeholder:"PROGRAM" help:"compare: another oncepaid, such as the last release, built with CGO_ENABLED=0."`

	Noise       int `default:"1000" help:"fairness: the noisy tenant's requests a second."`
	Seconds     int `default:"20" help:"fairness: how long it lasts, with one quiet tenant a second."`
	Events      int `default:"20000" help:"throughput, orders and compare: events in a round."`
	Rounds      int `default:"3" help:"throughput, orders, outage, validate, devices and compare: rounds for each side."`
	Samples     int `default:"40" help:"latency and order-latency: sales of each kind."`
	Waiting     int `default:"100000" help:"outage: messages that wait for the dead endpoint before the first round."`
	Sales       int `default:"5000" help:"outage: licences in a round, and as many orders."`
	Packs       int `default:"7" help:"pack: packs with an endpoint, and as many without."`
	Units       int `default:"1000" help:"pack: licences in each."`
	Validations int `default:"50000" help:"validate, devices and compare: requests in a round."`
	Clients     int `default:"100000" help:"flood: client addresses."`
	Refusals    int `default:"5000" help:"flood: requests in a refused loop."`
	Licenses    int `default:"1000000" help:"scale and scale-devices: licences in the larger database. The smaller has a tenth. migrate: licences."`
	Probes      int `default:"200" help:"scale and scale-devices: timings of each path."`
	Backlog     int `default:"100000" help:"backlog: events that wait."`
	Rows        int `default:"100000" help:"import and import-live: rows in each file."`
}

// Validate is called by kong.
func (o options) Validate() error {
	if min(o.Connections, o.Noise, o.Seconds, o.Events, o.Rounds, o.Samples, o.Waiting, o.Sales, o.Packs, o.Units, o.Validations, o.Clients, o.Refusals, o.Probes, o.Rows) < 1 {
		return errors.New("every size must be 1 or more")
	}
	if min(o.Licenses, o.Backlog) < 10 {
		return errors.New("--licenses and --backlog must be 10 or more, as they are divided into tenths")
	}
	if o.Units > largestPack {
		return fmt.Errorf("--units must be %d at most, as a larger pack is not delivered", largestPack)
	}
	if o.Before == "" && slices.Contains(o.Scenarios, "compare") {
		return errors.New("compare needs --before")
	}
	return nil
}

type bench struct {
	options
	rig *rig.Rig
}

var scenarios = []struct {
	name string
	run  func(*bench, context.Context) error
}{
	{"fairness", (*bench).fairness},
	{"throughput", (*bench).throughput},
	{"latency", (*bench).latency},
	{"orders", (*bench).orders},
	{"order-latency", (*bench).orderLatency},
	{"outage", (*bench).outage},
	{"pack", (*bench).pack},
	{"validate", (*bench).validation},
	{"devices", (*bench).devices},
	{"compare", (*bench).compareBuilds},
	{"idle", (*bench).idle},
	{"flood", (*bench).flood},
	{"scale", (*bench).scale},
	{"scale-devices", (*bench).scaleDevices},
	{"migrate", (*bench).migration},
	{"backlog", (*bench).backlog},
	{"import", (*bench).importing},
	{"import-live", (*bench).importingWhileSelling},
}

func main() {
	var b bench
	cli := kong.Parse(&b.options, kong.Name("bench"), kong.Description("Measure Oncepaid on this machine."))
	cli.FatalIfErrorf(b.run())
}

func (b *bench) run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.rig, err = rig.Start(ctx); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.rig.Close()) }()
	if err := b.describeMachine(ctx); err != nil {
		return err
	}
	for _, scenario := range scenarios {
		if len(b.Scenarios) > 0 && !slices.Contains(b.Scenarios, scenario.name) || ctx.Err() != nil {
			continue
		}
		bounded, cancel := context.WithTimeout(ctx, b.Timeout)
		if failure := scenario.run(b, bounded); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", scenario.name, failure))
		}
		cancel()
	}
	return err
}

func (b *bench) describeMachine(ctx context.Context) error {
	processor, memory, err := rig.Hardware()
	if err != nil {
		return fmt.Errorf("the benchmark needs Linux's /proc: %w", err)
	}
	var postgres string
	err = b.rig.Admin.QueryRow(ctx, `
		select format('Postgres %s, fsync %s, synchronous_commit %s, shared_buffers %s',
			split_part(current_setting('server_version'), ' ', 1), current_setting('fsync'),
			current_setting('synchronous_commit'), current_setting('shared_buffers'))`).Scan(&postgres)
	if err != nil {
		return err
	}
	fmt.Printf("%d cores (%s), %.0f GB, %s/%s, %s\n%s\nThe server, Postgres and the load share this machine.\n",
		runtime.NumCPU(), processor, float64(memory)/1e9, runtime.GOOS, runtime.GOARCH, runtime.Version(), postgres)
	if b.Pooler > 0 {
		fmt.Println("Through PgBouncer, with a pool of", b.Pooler)
	}
	if len(b.Env) > 0 {
		fmt.Println("Not the default settings:", b.Env)
	}
	return nil
}

// inShop gives use a fresh shop, and closes it afterwards.
func (b *bench) inShop(ctx context.Context, use func(*rig.Shop) error) error {
	shop, err := b.rig.NewShop(ctx)
	if err != nil {
		return err
	}
	defer shop.Close()
	if b.Pooler > 0 {
		stop, err := shop.StartPooler(ctx, b.Pooler)
		if err != nil {
			return err
		}
		defer stop()
	}
	shop.Env = append(shop.Env, b.Env...)
	if b.Profile {
		if err := shop.TrackStatements(ctx); err != nil {
			return err
		}
	}
	return use(shop)
}

// against gives use one server in a fresh shop.
func (b *bench) against(ctx context.Context, s side, use func(*rig.Shop, *rig.Replica) error) error {
	return b.inShop(ctx, func(shop *rig.Shop) error {
		server, err := s.start(ctx, shop)
		if err != nil {
			return err
		}
		return server.Explain(use(shop, server))
	})
}
