package ledgertx

import (
	"cmp"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

var holder = license.New("ada@example.com", catalog.DefaultProduct)

// account returns the holder's account. Each payment that is paid and is no duplicate funds its item.
func account(l license.License, payments ...purchase.Purchase) ledger.Account {
	a := ledger.Account{License: l, Grants: map[string]license.Grant{}}
	for i, p := range payments {
		p.ID, p.Kind, p.LicenseID = uuid.UUID{byte(i + 1)}, catalog.ItemFor(catalog.DefaultProduct, p.Feature).Kind, audit.ID(l.ID)
		p.Payment = cmp.Or(p.Payment, purchase.Paid)
		if p.Payment == purchase.Paid && !p.Duplicate {
			a.Grants[p.Feature] = license.Grant{Feature: p.Feature, PurchaseID: audit.ID(p.ID)}
		}
		a.Purchases = append(a.Purchases, &p)
	}
	return a
}

func TestWhatFollowsFromAChange(t *testing.T) {
	t.Parallel()
	type P = purchase.Purchase
	var nobody license.License
	revoked, rotated := holder, holder
	revoked.Revoked = true
	rotated.Rotate()
	rotated.RequestTokenMail()
	ordered := P{Duplicate: true}
	ordered.OrderRefund(purchase.AsDuplicate)
	upgrade, disputed := P{Feature: "auto_reply"}, P{Chargeback: purchase.ChargebackOpen}

	for _, c := range []struct {
		name          string
		before, after ledger.Account
		action        ledger.ActionKind
		audit, jobs   string
	}{
		{"a sale", account(nobody), account(holder, P{}), "", "purchase.granted", "token"},
		{"the same event again", account(holder, P{}), account(holder, P{}), "", "", ""},
		{"an upgrade", account(holder, P{}), account(holder, P{}, upgrade), "", "purchase.granted", "upgrade"},
		{"an upgrade of an inactive licence", account(holder, disputed), account(holder, disputed, upgrade), "", "purchase.granted", ""},
		{"a chargeback", account(holder, P{}), account(holder, disputed), "", "purchase.disputed", ""},
		{"a chargeback that is won", account(holder, disputed, upgrade), account(holder, P{}, upgrade), "", "purchase.granted", "token upgrade"},
		{"the same for an import", account(holder, P{Imported: true, Refunded: true}), account(holder, P{Imported: true}), "", "purchase.granted", ""},
		{"a duplicate", account(holder, P{}), account(holder, P{}, ordered), "", "purchase.duplicate refund.ordered", "job:refund"},
		{"its refund", account(holder, P{}, ordered), account(holder, P{}, P{Duplicate: true, Refunded: true}), "", "purchase.refunded", "refund"},
		{"a refund made at Stripe", account(holder, P{}), account(holder, P{Refunded: true}), "", "purchase.refunded", ""},
		{"a debit that fails", account(nobody, P{Payment: purchase.Clearing}), account(nobody, P{Payment: purchase.Failed}), "",
			"purchase.payment_failed", "job:debit_mail"},
		{"revoke", account(holder, P{}), account(revoked, P{}), ledger.Revoked, "license.revoked", ""},
		{"resend", account(holder, P{}), account(holder, P{}), ledger.Resent, "license.resent", "token_again"},
		{"rotate", account(holder, P{}), account(rotated, P{}), ledger.Rotated, "license.rotated", "token_issued"},
		{"a rotated licence becomes active", account(rotated, disputed), account(rotated, P{}), "", "purchase.granted", "token_issued"},
	} {
		change := ledger.Change{Before: c.before, After: c.after, Action: ledger.Action{Kind: c.action, MailTogether: c.action == ledger.Resent}}
		var actions, jobs []string
		for _, entry := range auditEntries(change) {
			actions = append(actions, entry.Action)
		}
		for _, job := range append(resentEmails([]ledger.Change{change}), jobsFor(change)...) {
			if email, ok := job.(queue.Email); ok {
				jobs = append(jobs, string(email.Template))
			} else {
				jobs = append(jobs, "job:"+job.Kind())
			}
		}
		if got := strings.Join(actions, " "); got != c.audit {
			t.Errorf("%s: the audit has %q, want %q", c.name, got, c.audit)
		}
		if got := strings.Join(jobs, " "); got != c.jobs {
			t.Errorf("%s: the jobs are %q, want %q", c.name, got, c.jobs)
		}
	}
}
