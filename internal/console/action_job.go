package console

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/reconcile"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Both leave time for an answer within a request's 15 seconds.
const (
	maxReplayed      = 5000
	reconcileTimeout = 12 * time.Second
)

// chosenJobs returns the jobs that were ticked or, with "all", those that match the filter.
func (c *console) chosenJobs(req *request) ([]ops.Job, error) {
	filter, err := req.jobChoice()
	if err != nil {
		return nil, err
	}
	chosen, err := c.Ops.Replayable(req.ctx(), filter)
	if err == nil && len(chosen) == 0 {
		err = ledger.Refusef("there is nothing to replay: no job matches, or it is running now, or was dismissed")
	}
	return chosen, err
}

func (req *request) jobChoice() (filter ops.JobFilter, err error) {
	if req.Has("all") {
		filter, menus := req.jobFilter()
		if filter.Limit, filter.Before = maxReplayed, req.Get("before"); req.Has("before") && !isNumber(filter.Before) {
			return filter, errBadKey
		}
		return filter, checkFilters(menus)
	}
	for _, text := range req.Values["id"] {
		id, err := jobID(text)
		if err != nil {
			return filter, err
		}
		filter.IDs = append(filter.IDs, id)
	}
	if filter.IDs == nil {
		err = badRequest("Tick the jobs to replay first.")
	}
	return filter, err
}

func (c *console) askReplay(req *request) (confirmation, error) {
	chosen, err := c.chosenJobs(req)
	if err != nil {
		return confirmation{}, err
	}
	title := "Replay " + count(len(chosen), "job")
	q := confirmation{Title: title, Button: title, Hidden: req.only("id"), Jobs: chosen[:min(len(chosen), pageSize)],
		Effect: "Each runs again now, with a fresh set of attempts. Nothing is granted or refunded twice."}
	if req.Has("all") {
		q.Hidden = req.only("all", "state", "kind", "since")
		q.Hidden.Set("before", strconv.FormatInt(chosen[0].ID+1, 10)) // Jobs made after the preview stay out.
		q.Effect += " Dismissed jobs are left out."
	}
	if len(chosen) == maxReplayed {
		q.Effect += " That is the most at one time: come back for the rest."
	}
	if len(chosen) > len(q.Jobs) {
		q.Effect += fmt.Sprintf(" The newest %d are listed below.", len(q.Jobs))
	}
	return q, nil
}

func (c *console) replay(req *request, by audit.Actor) (string, error) {
	chosen, err := c.chosenJobs(req)
	if err != nil {
		return "", err
	}
	replayed, err := c.Ops.Replay(req.ctx(), by, chosen)
	return "Replaying " + count(replayed, "job") + ". Reload to see how it went.", err
}

func (c *console) askReplayEvent(req *request) (confirmation, error) {
	q := confirmation{Title: "Replay this event", Subject: req.Get("id"), Button: "Replay it",
		Effect: "It is processed again from its stored body. Nothing is granted or refunded twice."}
	hit, err := c.Ops.Search(req.ctx(), req.Get("id"))
	if hit != nil && (hit.Page == ops.OfBuyer || hit.Page == ops.OfTenant) {
		q.Subject += ", about " + hit.ID
	}
	return q, err
}

func (c *console) replayEvent(req *request, by audit.Actor) (string, error) {
	return "Replaying the event. Reload to see how it went.", c.Ops.ReplayEvents(req.ctx(), by, req.Get("id"))
}

func askReconcile(*request) (confirmation, error) {
	return confirmation{Title: "Reconcile now", Button: "Ask Stripe",
		Effect: "Stripe is asked for payments, refunds and disputes that no webhook brought, and they are processed as usual.",
		Fields: []field{{Name: "hold", Label: "A second payment that it finds is", Choices: []choice{
			{"", "treated as the catalogue says"}, {"1", "held, as after a restore"}}}},
	}, nil
}

func (c *console) reconcile(req *request, by audit.Actor) (string, error) {
	if err := audit.RecordNow(req.ctx(), c.Ops.DB, by, audit.Entry{Action: "reconcile.started"}); err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(req.ctx(), reconcileTimeout)
	defer cancel()
	report, err := c.Reconciler.Run(ctx, reconcile.Options{Hold: req.Get("hold") != ""})
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		rest := "The scheduled run will do the rest."
		if req.Get("hold") != "" {
			rest = `The scheduled run would not hold the rest: run "oncepaid reconcile --hold" now.`
		}
		return fmt.Sprintf("Time ran out with %d missing found so far. %s", report.Missing, rest), nil
	case err != nil:
		return "", &web.Refusal{Status: http.StatusBadGateway, Message: sentence(err.Error()), Cause: err}
	case report.Missing == 0:
		return "Reconciled: nothing was missing.", nil
	default:
		return fmt.Sprintf("Reconciled: found %d missing, now queued.", report.Missing), nil
	}
}
