package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/ops"
)

type messagesCmd struct {
	List   messagesListCmd   `cmd:"" help:"List messages to your endpoints, newest first."`
	Show   messagesShowCmd   `cmd:"" help:"Show a message's body, and each attempt with the start of its reply."`
	Replay messagesReplayCmd `cmd:"" help:"Send messages again now, with the same ids and bodies."`
}

type messagesListCmd struct {
	Endpoint string `help:"Only this endpoint's."`
	Waiting  bool   `help:"Only those that are neither delivered nor dismissed."`
	listFlags
}

func (cmd messagesListCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, 0, func(service *ops.Service) error {
		messages, err := service.Messages(ctx, ops.MessageFilter{Endpoint: cmd.Endpoint, Waiting: cmd.Waiting, Page: cmd.page()})
		if err != nil {
			return err
		}
		return printList(c.out, cmd.outputFlags, messages, "ID,CREATED,TO,TYPE,ABOUT,CAUSE,STATE,ATTEMPTS", func(m ops.Message) []string {
			return []string{m.ID, clock(m.CreatedAt), m.Endpoint, string(m.Type), m.Subject, string(m.Cause), string(m.State), strconv.Itoa(len(m.Attempts))}
		})
	})
}

type messagesShowCmd struct {
	ID string `arg:"" help:"The message's id, which is its webhook-id."`
	outputFlags
}

func (cmd messagesShowCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, 0, func(service *ops.Service) error {
		m, err := service.Message(ctx, cmd.ID)
		if err != nil {
			return err
		}
		if cmd.JSON {
			return printJSON(c.out, m)
		}
		var nextTry string
		if m.Job != nil {
			nextTry = clockOr(m.Job.NextRun, "")
		}
		return printDetail(c.out, m.Timeline, "Message", m.ID, "To", m.Endpoint, "Type", string(m.Type), "About", m.Subject,
			"Revision", fmt.Sprint(m.Revision), "State", string(m.State), "Next attempt", nextTry, "Body", string(m.Body))
	})
}

type messagesReplayCmd struct {
	IDs []string `arg:"" name:"id" help:"The messages' ids."`
	changeFlags
}

func (cmd messagesReplayCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, 0, func(service *ops.Service) error {
		ids := distinct(cmd.IDs)
		n, err := service.ReplayMessages(ctx, cmd.actor(), ids...)
		if err != nil {
			return err
		}
		said := "Queued " + count(n, "message") + " to be sent again."
		if n < len(ids) {
			said += " One that is being sent is left to its worker."
		}
		return report(c.out, cmd.outputFlags, replayed{Replayed: n}, said)
	})
}
