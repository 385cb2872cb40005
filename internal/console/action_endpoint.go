package console

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// resendTimeout leaves time for an answer within a request's 15 seconds.
const resendTimeout = 12 * time.Second

func notInCatalog(name string) error {
	return ledger.Refusef("the endpoint %s is not in the catalogue, so nothing can be sent to it: put it back first", name)
}

// listedEndpoint returns the endpoint that an action is for, if messages can be sent to it.
func (c *console) listedEndpoint(req *request) (ops.Endpoint, error) {
	e, err := c.endpointNamed(req, req.Get("id"))
	if err == nil && e.State == ops.EndpointMissing {
		err = notInCatalog(e.Name)
	}
	return e, err
}

func (c *console) askReplayEndpoint(req *request) (confirmation, error) {
	e, err := c.listedEndpoint(req)
	return confirmation{Title: "Replay " + count(e.Waiting, "waiting message"), Subject: "Endpoint " + e.Name, Button: "Send now",
		Effect: "Each is sent now, with the same id and body. If the endpoint is still down, one is tried and the others go on waiting."}, err
}

func (c *console) replayEndpoint(req *request, by audit.Actor) (string, error) {
	waiting, err := c.Ops.ReplayEndpoint(req.ctx(), by, req.Get("id"))
	return "Replaying " + count(waiting, "waiting message") + ". Reload to see how it went.", err
}

func (req *request) resendSince() field {
	return field{Name: "since", Label: "Send what has changed", Value: req.Get("since"), Choices: []choice{
		{"", "at any time"}, {"1h", "in the last hour"}, {"24h", "in the last day"}, {"168h", "in the last week"}, {"720h", "in the last 30 days"}}}
}

func (c *console) askResendEndpoint(req *request) (confirmation, error) {
	e, err := c.listedEndpoint(req)
	return confirmation{Title: "Resend everything", Subject: "Endpoint " + e.Name, Button: "Resend", Fields: []field{req.resendSince()},
		Effect: "It gets the present state of everything that it takes, in new messages with new ids and revisions. " +
			"Use this when your server has lost data, or for a new endpoint. Your server must not deliver the same order twice."}, err
}

func (c *console) resendEndpoint(req *request, by audit.Actor) (string, error) {
	if err := checkFilters([]field{req.resendSince()}); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(req.ctx(), resendTimeout)
	defer cancel()
	resent, err := c.Ops.ResendTo(ctx, by, req.Get("id"), req.since())
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Sprintf(`Time ran out after %s. To send them all, run "oncepaid endpoints resend %s", which has no time limit.`,
			count(resent.Queued, "message"), req.Get("id")), nil
	}
	return "Queued " + count(resent.Queued, "message") + ".", err
}

// chosenMessages returns the messages that were ticked.
func (c *console) chosenMessages(req *request) ([]ops.Message, error) {
	switch ids := req.Values["id"]; {
	case len(ids) == 0:
		return nil, badRequest("Tick the messages to replay first.")
	case len(ids) > pageSize:
		return nil, badRequest(fmt.Sprintf("Replay at most %d chosen messages at one time.", pageSize))
	}
	chosen, err := c.Ops.MessagesNamed(req.ctx(), req.Values["id"]...)
	for _, m := range chosen {
		if _, listed := c.Ops.Catalog.Endpoints[m.Endpoint]; !listed {
			return nil, notInCatalog(m.Endpoint)
		}
	}
	return chosen, err
}

func (c *console) askReplayMessages(req *request) (confirmation, error) {
	chosen, err := c.chosenMessages(req)
	title := "Replay " + count(len(chosen), "message")
	return confirmation{Title: title, Button: title, Hidden: req.only("id"), Messages: chosen,
		Effect: "Each is sent now, with the same id and body, even if it was delivered or dismissed before."}, err
}

func (c *console) replayMessages(req *request, by audit.Actor) (string, error) {
	chosen, err := c.chosenMessages(req)
	if err != nil {
		return "", err
	}
	ids := make([]string, len(chosen))
	for i, m := range chosen {
		ids[i] = m.ID
	}
	replayed, err := c.Ops.ReplayMessages(req.ctx(), by, ids...)
	notice := "Replaying " + count(replayed, "message") + "."
	if replayed < len(ids) {
		notice += " One that is being sent at this moment is not sent twice."
	}
	return notice + " Reload to see how it went.", err
}
