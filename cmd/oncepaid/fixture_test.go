package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const (
	pat = "pat@example.com"
	sam = "sam@example.com"

	// Duplicates are held, so that there is something for an operator to do.
	holdingCatalog = shoptest.Head + "duplicates = \"hold\"\n" + shoptest.Products + "[limits]\nstripe_calls = \"2000/1s\"\n"
)

// operator runs commands against a shop. A line's words are separated by spaces.
type operator struct {
	*shoptest.Shop
	printed *strings.Builder
}

// newOperator is newOperatorAlone for a parallel test.
func newOperator(t *testing.T) operator {
	t.Helper()
	t.Parallel()
	return newOperatorAlone(t)
}

// newOperatorAlone fails the test if a command prints a token.
func newOperatorAlone(t *testing.T) operator {
	t.Helper()
	o := operator{shoptest.NewMigrated(t, holdingCatalog), &strings.Builder{}}
	o.Start(app.RoleAll)
	t.Cleanup(func() {
		printed := strings.ReplaceAll(o.printed.String(), "-", "")
		for _, message := range o.Mail.Messages() {
			for _, token := range o.Tokens(message.To) {
				if strings.Contains(printed, strings.ReplaceAll(token, "-", "")) {
					t.Errorf("a command printed the token of %s", message.To)
				}
			}
		}
	})
	return o
}

func (o operator) exits(want int, line string) (stdout, stderr string) {
	o.T.Helper()
	stdout, stderr, code := oncepaid(o.Shop, strings.Fields(line)...)
	o.printed.WriteString(stdout + stderr)
	shoptest.Equal(o.T, fmt.Sprintf("the exit code of %q, which said %q", line, stdout+stderr), code, want)
	return stdout, stderr
}

// does runs a command that succeeds, and prints each of the parts.
func (o operator) does(line string, parts ...string) string {
	o.T.Helper()
	stdout, _ := o.exits(0, line)
	shoptest.Contains(o.T, line, stdout, parts...)
	return stdout
}

// isRefused runs a command that fails with only an error, which has each of the parts.
func (o operator) isRefused(line string, parts ...string) {
	o.T.Helper()
	stdout, stderr := o.exits(exitFailure, line)
	shoptest.Equal(o.T, "the output of "+line, stdout, "")
	shoptest.Contains(o.T, line, stderr, parts...)
}

// changes runs a command that succeeds, and checks that it leaves an audit row with who and why.
func (o operator) changes(action, line string, parts ...string) {
	o.T.Helper()
	reason := fmt.Sprint("reason-", o.printed.Len())
	o.does(line+" --reason "+reason, parts...)
	if o.Count(`audit where action = $1 and reason = $2 and actor like 'command line (%)'`, action, reason) == 0 {
		o.T.Fatalf("%s left no audit row for %s", line, action)
	}
}

func decoded[T any](o operator, line string) (value T) {
	o.T.Helper()
	shoptest.Equal(o.T, "decode "+line, json.Unmarshal([]byte(o.does(line+" --json")), &value), nil)
	return value
}

// column runs a list, and returns one field of each row, with spaces between.
func (o operator) column(line, field string) string {
	o.T.Helper()
	var cells []string
	for _, row := range decoded[[]map[string]json.RawMessage](o, line) {
		cell, ok := row[field]
		if !ok {
			o.T.Fatalf("%s has no field %s among %v", line, field, slices.Collect(maps.Keys(row)))
		}
		cells = append(cells, strings.Trim(string(cell), `"`))
	}
	return strings.Join(cells, " ")
}

// lists checks one field of a list's rows.
func (o operator) lists(line, field string, want ...string) {
	o.T.Helper()
	shoptest.Equal(o.T, field+" in "+line, o.column(line, field), strings.Join(want, " "))
}

// needs checks the kinds of what needs attention, and the exit code that goes with them.
func (o operator) needs(want ...attention.Kind) (items []attention.Item) {
	o.T.Helper()
	stdout, _ := o.exits(min(len(want), exitFailure), "status --json")
	shoptest.Equal(o.T, "decode status", json.Unmarshal([]byte(stdout), &items), nil)
	var kinds []attention.Kind
	for _, item := range items {
		kinds = append(kinds, item.Kind)
	}
	shoptest.Equal(o.T, "needing attention", fmt.Sprint(kinds), fmt.Sprint(want))
	return items
}

// sell completes a session, and delivers its event.
func (o operator) sell(session stripesim.Session, method stripesim.Method) stripesim.Session {
	o.T.Helper()
	o.Deliver(shoptest.Must(o.Stripe.Pay(session.ID, method)))
	return shoptest.Must(o.Stripe.Session(session.ID))
}

// sellUnknown sells something of a kind that the catalogue lacks.
func (o operator) sellUnknown(email string) stripesim.Session {
	o.T.Helper()
	tag := stripesim.Metadata{"app": "rentwatch", "kind": "lifetime", "email": email}
	return o.sell(o.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag, Email: email}), stripesim.Paid)
}

// bounce sells a licence whose mail is rejected, and returns the failed job. Mail stays refused.
func (o operator) bounce(email string) ops.Job {
	o.T.Helper()
	o.Mail.Refuse(550, "no such mailbox")
	o.sell(o.SideSession(email, ""), stripesim.Paid)
	return decoded[[]ops.Job](o, "jobs list --state failed --kind mail")[0]
}

// deliverChange delivers the events of a refund or dispute, and returns its id.
func (o operator) deliverChange(change stripesim.Change, err error) string {
	o.T.Helper()
	o.Deliver(shoptest.Must(change, err).Events...)
	return change.ID
}
