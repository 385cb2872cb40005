package console

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// An action has one address. A GET asks for confirmation, and a POST performs it and redirects.
type action struct {
	ask func(*request) (confirmation, error)
	// do returns what to tell the operator.
	do func(*request, audit.Actor) (notice string, err error)
	// next is the page that shows the notice.
	next func(*request) string
}

// confirmation is a page that says what an action will do, and asks for a reason.
type confirmation struct {
	Title, Subject, Effect, Button string
	Danger                         bool
	Fields                         []field
	Hidden                         url.Values // the hidden fields
	Purchase                       *ops.Purchase
	License                        *ops.HeldLicense // the one that it touches
	Device                         *device.Device
	Instead                        *link // a related action
	// Choice lists licences that each link to this action. Without a Button, one must be chosen.
	Choice         *licenseList
	Jobs           []ops.Job
	Messages       []ops.Message
	AttentionItems []ops.AttentionItem

	Path, Back, Reason, Problem, Warning string
}

// warning stops an action until the operator has read it. The form is then sent again with one more field.
type warning struct {
	text, button string
	field, value string
}

func (w *warning) Error() string { return w.text }

// field is a menu if it has choices.
type field struct {
	Name, Label, Value string
	Choices            []choice
	Input              input
}

// input is what a field that is no menu takes. By default that is an address.
type input string

const (
	date           input = "date"
	requiredText   input = "text"
	optionalText   input = "optional text"
	optionalNumber input = "optional number"
)

type choice struct{ Value, Label string }

var confirmPage = parsePage[confirmation]("confirm")

func (c *console) actions() map[string]action {
	all := c.licenseActions()
	back := (*request).back
	all["issue"] = action{c.askIssue, c.issue, toBuyer("id")}
	all["resend"] = action{c.askResend, c.resend, toBuyer("id")}
	all["extend"] = action{c.askExtend, c.extend, toBuyer("id")}
	all["free-device"] = action{c.askFreeDevice, c.freeDevice, toBuyer("id")}
	all["set-devices"] = action{c.askSetDevices, c.setDevices, toBuyer("id")}
	all["replay"] = action{c.askReplay, c.replay, back}
	all["replay-event"] = action{c.askReplayEvent, c.replayEvent, back}
	all["redeliver"] = action{c.askRedeliver, c.redeliver, back}
	all["refund"] = action{c.askRefund, c.refund, back}
	all["assign"] = action{c.askAssign, c.assign, toBuyer("email")}
	all["dismiss"] = action{c.askDismiss, c.dismiss, back}
	all["reconcile"] = action{askReconcile, c.reconcile, back}
	all["erase"] = action{c.askErase, c.erase, func(*request) string { return "/" }}
	all["replay-messages"] = action{c.askReplayMessages, c.replayMessages, back}
	all["replay-endpoint"] = action{c.askReplayEndpoint, c.replayEndpoint, back}
	all["resend-endpoint"] = action{c.askResendEndpoint, c.resendEndpoint, back}
	return all
}

func (a action) confirm(req *request) error {
	q, err := a.ask(req)
	if err != nil {
		return err
	}
	return q.write(req, http.StatusOK)
}

// toBuyer leads to the page of the address or the licence in a field.
func toBuyer(field string) func(*request) string {
	return func(req *request) string { return pageOf(ops.OfBuyer, req.Get(field)) }
}

func (a action) perform(req *request) error {
	notice, err := req.once(func(req *request) (string, error) {
		return a.do(req, req.actor())
	})
	if err != nil {
		return a.askAgain(req, err)
	}
	req.setNotice(notice)
	return req.redirect(a.next(req))
}

func (req *request) actor() audit.Actor {
	return audit.Actor{Name: "console", Reason: strings.TrimSpace(req.Get("reason"))}
}

// askAgain shows the form with what was typed, if the operator can correct or override the refusal.
func (a action) askAgain(req *request, stopped error) error {
	refusal, refused := errors.AsType[ledger.Refusal](stopped)
	warn, warned := errors.AsType[*warning](stopped)
	if !refused && !warned {
		return stopped
	}
	q, err := a.ask(req)
	switch {
	case err != nil && refused:
		return stopped
	case err != nil:
		return err
	case q.Button == "":
		q.Problem = "Nothing was done, because this address has several licences."
	case refused:
		q.Problem = sentence(refusal.Error())
	default:
		q.Warning, q.Button, q.Danger = warn.text, warn.button, true
		q.Hidden = q.hidden(req)
		q.Hidden.Set(warn.field, warn.value)
	}
	return q.write(req, http.StatusConflict)
}

func (q confirmation) hidden(req *request) url.Values {
	if q.Hidden == nil {
		return url.Values{"id": {req.Get("id")}}
	}
	return q.Hidden
}

func (q confirmation) write(req *request, status int) error {
	q.Path, q.Back, q.Reason = req.r.URL.Path, req.back(), req.Get("reason")
	q.Hidden = q.hidden(req)
	for i, f := range q.Fields {
		if req.Has(f.Name) {
			q.Fields[i].Value = req.Get(f.Name)
		}
	}
	return confirmPage.write(req, status, q)
}
