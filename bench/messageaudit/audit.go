// Package messageaudit checks what the vendor's endpoint was told, against the money
// at Stripe and the answers of validate. It never reads the ledger. The crash drill
// and the property test both use it.
package messageaudit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// Invariant is one property that the audit checks.
type Invariant string

// The invariants.
const (
	Balanced    Invariant = "The endpoint's orders and balances equal the money at Stripe"
	OneBody     Invariant = "Every post is signed, and a webhook-id or revision has one body"
	NoDuplicate Invariant = "No order is refunded as a duplicate"
	NeverMailed Invariant = "No order causes mail"
	SameLicense Invariant = "The last message about each licence agrees with validate"
)

// Invariants lists them all.
var Invariants = []Invariant{Balanced, OneBody, NoDuplicate, NeverMailed, SameLicense}

const (
	orderChanged   = "order.changed"
	licenseChanged = "license.changed"
)

// Evidence is everything that the audit goes by.
type Evidence struct {
	Orders []Order
	Posts  []receiver.Message // every one, whatever its reply
	// Licenses is what validate says, by each address that was mailed a token.
	Licenses map[string]License
	// Mails counts the mails to each address that has never paid for anything but orders.
	Mails map[string]int
	// Holders is the addresses that may have several licences. Package licenseaudit checks those.
	Holders map[string]bool
}

// License is an answer of validate. A refusal is the zero License.
type License struct {
	ID       string `json:"licenseId"`
	Features map[string]bool
}

// Without leaves some buyers out.
func (e Evidence) Without(emails map[string]bool) Evidence {
	e.Orders = slices.DeleteFunc(slices.Clone(e.Orders), func(o Order) bool { return emails[o.BuyerEmail] })
	e.Posts = slices.DeleteFunc(slices.Clone(e.Posts), func(m receiver.Message) bool { return emails[m.Data.Email] })
	e.Licenses = maps.Clone(e.Licenses)
	maps.DeleteFunc(e.Licenses, func(email string, _ License) bool { return emails[email] })
	return e
}

// Violations describes each place where an invariant does not hold.
type Violations map[Invariant][]string

func (v Violations) require(holds bool, i Invariant, format string, args ...any) {
	if !holds {
		v[i] = append(v[i], fmt.Sprintf(format, args...))
	}
}

// Audit checks the evidence of a shop that has no work left.
func (e Evidence) Audit() Violations {
	v := Violations{}
	v.auditPosts(e.Posts)
	v.auditOrders(e.Orders, e.latest(orderChanged))
	told := e.latest(licenseChanged)
	maps.DeleteFunc(told, func(_ string, l receiver.Data) bool { return e.Holders[l.Email] })
	v.auditLicenses(e.Licenses, told)
	for email, n := range e.Mails {
		v.require(n == 0, NeverMailed, "%s only ordered, and got %d mails", email, n)
	}
	return v
}

// latest is what a vendor keeps: of the messages that it accepted, the highest revision for each id.
func (e Evidence) latest(messageType string) map[string]receiver.Data {
	kept := map[string]receiver.Data{}
	for _, m := range e.Posts {
		if m.Type == messageType && m.Accepted() && m.Data.Revision > kept[m.Data.ID].Revision {
			kept[m.Data.ID] = m.Data
		}
	}
	return kept
}

func (v Violations) auditPosts(posts []receiver.Message) {
	bodies := map[string]string{}
	for _, m := range posts {
		v.require(m.Verified && m.ID != "", OneBody, "the post %q did not verify", m.ID)
		for _, key := range []string{m.ID, fmt.Sprintf("revision %d of %s", m.Data.Revision, m.Data.ID)} {
			earlier, repeat := bodies[key]
			v.require(!repeat || earlier == m.Body, OneBody, "%s was %s and then %s", key, earlier, m.Body)
			bodies[key] = m.Body
		}
	}
}

func (v Violations) auditOrders(orders []Order, told map[string]receiver.Data) {
	atStripe, atVendor := balances{}, balances{}
	for _, data := range told {
		atVendor.add(stateIn(data))
	}
	for _, o := range orders {
		got, want := stateIn(told[o.ID]), o.state()
		v.require(got == want, Balanced, "%s is %+v at the endpoint, and %+v at Stripe", o.ID, got, want)
		atStripe.add(want)
		delete(told, o.ID)
		// The vendor's own refunds give no reason.
		ours := slices.ContainsFunc(o.Refunds, func(r stripesim.Refund) bool { return r.Reason == "duplicate" })
		v.require(!ours, NoDuplicate, "%s of %s was refunded by Oncepaid", o.ID, o.BuyerEmail)
	}
	for id := range told {
		v.require(false, Balanced, "the endpoint was told of %s, which is no order at Stripe", id)
	}
	for email, want := range atStripe {
		v.require(atVendor[email] == want, Balanced, "%s has %+v at the endpoint, and %+v at Stripe", email, atVendor[email], want)
	}
}

func (v Violations) auditLicenses(validated map[string]License, told map[string]receiver.Data) {
	known := map[string]bool{}
	for id, data := range told {
		answer := validated[data.Email]
		agrees := data.Active == (answer.ID == id) && (!data.Active || maps.Equal(data.Features, answer.Features))
		v.require(agrees, SameLicense, "the endpoint has %s of %s as active: %t, with %v; validate says %+v", id, data.Email, data.Active, data.Features, answer)
		known[id], known[data.Email] = true, true
	}
	for email, answer := range validated {
		v.require(known[cmp.Or(answer.ID, email)], SameLicense, "%s was mailed a token, and the endpoint was not told of its licence", email)
	}
}
