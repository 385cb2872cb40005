package console

import (
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

// stopsWorking reports whether an end that is set on a licence ends its use, and not only its updates.
func (c *console) stopsWorking(l ops.License) bool {
	return l.ExpiresAt != 0 || (l.UpdatesUntil == 0 && c.Ops.Catalog.Products[l.Product].UpdatesFor == "")
}

func (c *console) askExtend(req *request) (confirmation, error) {
	q, _, err := c.askOfLicense(req, confirmation{Title: "Set the licence's end", Button: "Set the end",
		Fields: []field{{Name: "until", Label: "The last day, in UTC", Input: date}}})
	if q.License == nil {
		return q, err
	}
	l := q.License.License
	if q.Effect = "After that day the licence still works, but covers no later release."; c.stopsWorking(l) {
		q.Effect = "After that day the licence stops working."
	}
	switch end := endsAt(l); {
	case end == 0:
		q.Effect = "This licence has no end now, and an end cannot be removed once it is set. " + q.Effect
	case l.Trial:
		q.Effect += " It stays a trial."
		q.Fields[0].Value = end.UTC().Format(time.DateOnly)
	default:
		q.Effect += " The date replaces the terms that were paid for so far. A later renewal adds to it."
		q.Fields[0].Value = end.UTC().Format(time.DateOnly)
	}
	q.Effect += " No money is taken or refunded."
	return q, err
}

func (c *console) extend(req *request, by audit.Actor) (string, error) {
	typed := strings.TrimSpace(req.Get("until"))
	if typed == "" {
		return "", ledger.Refusef("enter the last day, such as 2030-01-31")
	}
	until, err := term.Parse(typed)
	if err != nil {
		return "", ledger.Refusal(err.Error())
	}
	l, err := c.change(req, func(id string) error {
		holder, err := c.Ops.Holder(req.ctx(), id)
		if err != nil {
			return err
		}
		if holder.Named == nil { // It has just moved.
			return ledger.NoLicense(holder.Email)
		}
		// What the operator has read holds for that date alone.
		if warn := c.shortening(holder.Named.License, until); warn != nil && req.Get(warn.field) != warn.value {
			return warn
		}
		return c.Ops.Extend(req.ctx(), by, id, until)
	})
	return "The licence's end is now " + until.Words() + "." + c.naming(l), err
}

// shortening returns a warning if a new end gives the holder less than they have.
func (c *console) shortening(l ops.License, until term.Time) *warning {
	warn := &warning{text: "Nothing is changed yet. ", field: "shortens", value: until.String()}
	switch end := endsAt(l); {
	case end == 0:
		warn.text, warn.button = warn.text+"This puts an end on a licence that has none: "+until.Words()+".", "End it anyway"
	case until < end:
		warn.text, warn.button = warn.text+"This shortens the licence, from "+end.Words()+" to "+until.Words()+".", "Shorten it anyway"
	default:
		return nil
	}
	if until <= term.Now() && l.Active && c.stopsWorking(l) {
		warn.text += " That is in the past, so it stops working at once."
	}
	return warn
}
