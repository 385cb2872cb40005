package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/ops"
)

type endpointsCmd struct {
	List   endpointsListCmd   `cmd:"" help:"List your endpoints, with their health and how many messages wait."`
	Test   endpointsTestCmd   `cmd:"" help:"Send a signed ping now, and print the reply."`
	Replay endpointsReplayCmd `cmd:"" help:"Send an endpoint's waiting messages now."`
	Resend endpointsResendCmd `cmd:"" help:"Queue the current state of everything that an endpoint takes."`
}

type endpointsListCmd struct{ outputFlags }

func (cmd endpointsListCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		endpoints, err := service.Endpoints(ctx)
		if err != nil {
			return err
		}
		return printList(c.out, cmd.outputFlags, endpoints, "NAME,URL,STATE,WAITING,LAST SUCCESS,LAST ERROR", func(e ops.Endpoint) []string {
			return []string{e.Name, e.URL, string(e.State), strconv.Itoa(e.Waiting), clockOr(e.LastSuccessAt, "none yet"), e.LastError}
		})
	})
}

type endpointArg struct {
	Name string `arg:"" help:"The endpoint's name in the catalogue."`
}

type endpointsTestCmd struct {
	endpointArg
	outputFlags
}

func (cmd endpointsTestCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedSecrets, func(service *ops.Service) error {
		attempt, err := service.Ping(ctx, cmd.Name)
		if err != nil {
			return err
		}
		err = report(c.out, cmd.outputFlags, attempt, fmt.Sprintf("After %d ms, %s", attempt.Milliseconds, ops.DescribeAttempt(attempt)))
		if !attempt.Delivered() {
			err = errors.Join(err, fmt.Errorf("the endpoint %s did not take the ping: only a 2xx within 10 seconds counts", cmd.Name))
		}
		return err
	})
}

type endpointsReplayCmd struct {
	endpointArg
	changeFlags
}

func (cmd endpointsReplayCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		n, err := service.ReplayEndpoint(ctx, cmd.actor(), cmd.Name)
		if err != nil {
			return err
		}
		return report(c.out, cmd.outputFlags, replayed{Replayed: n}, "Queued "+count(n, "waiting message")+" to go now.")
	})
}

type endpointsResendCmd struct {
	endpointArg
	Since timeFlag `placeholder:"WHEN" help:"Only what has changed since then: 90m, 24h, 7d, a date (UTC) or RFC 3339."`
	changeFlags
}

func (cmd endpointsResendCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		if err := c.confirm(cmd.changeFlags, "Send "+cmd.Name+" a new message for each order, licence and subscription that it takes?"); err != nil {
			return err
		}
		resent, err := service.ResendTo(ctx, cmd.actor(), cmd.Name, cmd.Since.Time)
		if err != nil {
			return err
		}
		return report(c.out, cmd.outputFlags, resent, fmt.Sprintf("Queued %s: %s, %s and %s.", count(resent.Queued, "message"),
			count(resent.Orders, "order"), count(resent.Licenses, "licence"), count(resent.Subscriptions, "subscription")))
	})
}
