package console

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// An action has one address. A GET asks, and a POST does it and redirects.
type action struct {
	ask func(*visit) (question, error)
	do  func(*visit, audit.Actor) (outcome, error)
}

// question is a page that says what an action will do, and takes the reason.
type question struct {
	Title, Subject, Effect, Button string
	Danger                         bool
	Fields                         []field
	Carried                        url.Values // the hidden fields
	Purchase                       *ops.Purchase
	Jobs                           []ops.Job

	Path, Back, Reason, Problem string
}

// field is a menu if it has choices, and otherwise takes an address.
type field struct {
	Name, Label, Value string
	Choices            []choice
}

type choice struct{ Value, Label string }

// outcome is what to tell the operator, and where, if not on the page that they came from.
type outcome struct{ notice, page string }

var questionPage = parsePage[question]("question")

func (c *console) actions() map[string]action {
	all := c.licenseActions()
	all["replay"] = action{c.askReplay, c.replay}
	all["replay-event"] = action{askReplayEvent, c.replayEvent}
	all["redeliver"] = action{c.askRedeliver, c.redeliver}
	all["refund"] = action{c.askRefund, c.refund}
	all["assign"] = action{c.askAssign, c.assign}
	all["dismiss"] = action{askDismiss, c.dismiss}
	all["reconcile"] = action{askReconcile, c.reconcile}
	return all
}

func (a action) confirm(v *visit) error {
	q, err := a.ask(v)
	if err != nil {
		return err
	}
	return q.write(v, http.StatusOK)
}

func (a action) perform(v *visit) error {
	result, err := a.do(v, audit.Actor{Name: "console", Reason: strings.TrimSpace(v.Get("reason"))})
	if refusal, ok := errors.AsType[ledger.Refusal](err); ok {
		// Asking again keeps what was typed.
		if q, askErr := a.ask(v); askErr == nil {
			q.Problem = sentence(refusal.Error())
			return q.write(v, http.StatusConflict)
		}
	}
	if err != nil {
		return err
	}
	v.leaveNotice(result.notice)
	return v.redirect(cmp.Or(result.page, v.back()))
}

func (q question) write(v *visit, status int) error {
	q.Path, q.Back, q.Reason = v.r.URL.Path, v.back(), v.Get("reason")
	if q.Carried == nil {
		q.Carried = url.Values{"id": {v.Get("id")}}
	}
	for i, f := range q.Fields {
		q.Fields[i].Value = cmp.Or(v.Get(f.Name), f.Value)
	}
	return questionPage.write(v, status, q)
}
