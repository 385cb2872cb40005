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
	mostReplayed      = 5000
	reconcilePatience = 12 * time.Second
)

// chosenJobs returns the jobs that were ticked or, with "all", those that match the filter.
func (c *console) chosenJobs(v *visit) ([]ops.Job, error) {
	filter, err := v.jobChoice()
	if err != nil {
		return nil, err
	}
	chosen, err := c.Desk.Replayable(v.ctx(), filter)
	if err == nil && len(chosen) == 0 {
		err = ledger.Refusef("there is nothing to replay: no job matches, or it is running now")
	}
	return chosen, err
}

func (v *visit) jobChoice() (filter ops.JobFilter, err error) {
	if v.Has("all") {
		filter, menus := v.jobFilter()
		if filter.Limit, filter.Before = mostReplayed, v.Get("before"); v.Has("before") && !isNumber(filter.Before) {
			return filter, errBadKey
		}
		return filter, checkFilters(menus)
	}
	for _, text := range v.Values["id"] {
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

func (c *console) askReplay(v *visit) (question, error) {
	chosen, err := c.chosenJobs(v)
	if err != nil {
		return question{}, err
	}
	title := "Replay " + count(len(chosen), "job")
	q := question{Title: title, Button: title, Carried: v.only("id"), Jobs: chosen[:min(len(chosen), pageSize)],
		Effect: "Each runs again now, with a fresh set of attempts. Nothing is granted or refunded twice."}
	if v.Has("all") {
		q.Carried = v.only("all", "state", "kind", "since")
		q.Carried.Set("before", strconv.FormatInt(chosen[0].ID+1, 10)) // Jobs made after the preview stay out.
	}
	if len(chosen) == mostReplayed {
		q.Effect += " That is the most at one time: come back for the rest."
	}
	if len(chosen) > len(q.Jobs) {
		q.Effect += fmt.Sprintf(" The newest %d are listed below.", len(q.Jobs))
	}
	return q, nil
}

func (c *console) replay(v *visit, by audit.Actor) (outcome, error) {
	chosen, err := c.chosenJobs(v)
	if err != nil {
		return outcome{}, err
	}
	replayed, err := c.Desk.Replay(v.ctx(), by, chosen)
	return outcome{notice: "Replaying " + count(replayed, "job") + ". Reload to see how it went."}, err
}

func askReplayEvent(v *visit) (question, error) {
	return question{Title: "Replay this event", Subject: v.Get("id"), Button: "Replay it",
		Effect: "It is worked again from its stored body. Nothing is granted or refunded twice."}, nil
}

func (c *console) replayEvent(v *visit, by audit.Actor) (outcome, error) {
	return outcome{notice: "Replaying the event. Reload to see how it went."}, c.Desk.ReplayEvents(v.ctx(), by, v.Get("id"))
}

func askDismiss(v *visit) (question, error) {
	return question{Title: "Dismiss this item", Subject: v.Get("id"), Button: "Dismiss it",
		Effect: "It leaves the list unmended, and returns only if it goes wrong anew. If it is a refund's job, the refund is called off."}, nil
}

func (c *console) dismiss(v *visit, by audit.Actor) (outcome, error) {
	return outcome{notice: "The item is dismissed."}, c.Desk.Dismiss(v.ctx(), by, v.Get("id"))
}

func askReconcile(*visit) (question, error) {
	return question{Title: "Reconcile now", Button: "Ask Stripe",
		Effect: "Stripe is asked for payments, refunds and disputes that no webhook brought, and they are worked as usual."}, nil
}

func (c *console) reconcile(v *visit, by audit.Actor) (outcome, error) {
	if err := audit.RecordNow(v.ctx(), c.Desk.DB, by, audit.Entry{Action: "reconcile.started"}); err != nil {
		return outcome{}, err
	}
	ctx, cancel := context.WithTimeout(v.ctx(), reconcilePatience)
	defer cancel()
	report, err := c.Reconciler.Run(ctx, reconcile.Options{})
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return outcome{notice: fmt.Sprintf("Time ran out with %d missing found so far. The scheduled run will do the rest.", report.Missing)}, nil
	case err != nil:
		return outcome{}, &web.Refusal{Status: http.StatusBadGateway, Message: sentence(err.Error()), Cause: err}
	case report.Missing == 0:
		return outcome{notice: "Reconciled: nothing was missing."}, nil
	default:
		return outcome{notice: fmt.Sprintf("Reconciled: found %d missing, now queued.", report.Missing)}, nil
	}
}
