package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/oncepaid/oncepaid/internal/dev"
	"github.com/oncepaid/oncepaid/internal/logging"
)

const devBanner = `
Oncepaid is running with a Stripe simulator and a mail inbox.

    Open %s

Console:  %s
Data:     %s
Postgres: %s
Press Ctrl-C to stop.

`

// devCmd runs everything on loopback. It uses no settings from the environment.
type devCmd struct {
	Tour   bool   `help:"Play each kind of sale in the catalogue on throw-away data, print each step and exit."`
	Dir    string `help:"Where data is kept between runs." default:".oncepaid" type:"path"`
	Config string `help:"A catalogue to sell in place of the demo's." placeholder:"FILE" type:"path"`
}

func (d *devCmd) Run(ctx context.Context, c *shell) error {
	if d.Tour {
		return dev.Tour(ctx, d.Config, c.out, c.err)
	}
	stack, err := dev.Start(ctx, dev.Options{Dir: d.Dir, Config: d.Config, Env: c.env, Out: c.out, Log: logging.New(c.err, slog.LevelInfo)})
	if err != nil {
		return err
	}
	if _, err := os.Stat("oncepaid.toml"); err == nil && d.Config == "" {
		fmt.Fprintln(c.out, "This is the demo catalogue. To sell your own, add --config oncepaid.toml.")
	}
	fmt.Fprintf(c.out, devBanner, stack.StartURL, stack.ConsoleLink(), d.Dir, stack.DatabaseURL())
	<-ctx.Done()
	return stack.Stop()
}
