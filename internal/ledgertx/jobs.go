package ledgertx

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// jobsFor returns the jobs that a change calls for.
func jobsFor(change ledger.Change) (jobs []queue.Job) {
	for _, email := range grantEmails(change) {
		jobs = append(jobs, email)
	}
	for was, p := range change.Purchases() {
		// An assigned payment's money goes back to its payer, so the licence's holder is not told.
		if was.RefundKey.Valid && was.Duplicate && p.Duplicate && p.Refunded && p.LicenseID.Valid && !p.Payer.Valid {
			jobs = append(jobs, queue.Email{Template: queue.DuplicateRefund, LicenseID: p.LicenseID.UUID, DedupeKey: p.ID})
		}
		// With any other problem, we cannot tell the buyer what to buy again, or where. Orders are the vendor's to write about.
		if p.Payment == purchase.Failed && was.Payment != purchase.Failed && !p.IsOrder() && (p.Problem == "" || p.AwaitsLicense) {
			jobs = append(jobs, queue.DebitEmail{Purchase: p.ID})
		}
		if refundOrdered(was, p) {
			jobs = append(jobs, queue.Refund{Purchase: p.ID})
		}
	}
	return jobs
}

func refundOrdered(was, p *purchase.Purchase) bool {
	return p.RefundKey.Valid && p.RefundKey != was.RefundKey
}

// grantEmails returns the emails that tell a holder of their token and of what they
// can now use. One may have been sent before; its worker then sends nothing.
func grantEmails(change ledger.Change) (emails []queue.Email) {
	before, after := change.Before, change.After
	holder := after.License
	issued := queue.Email{Template: queue.TokenIssued, LicenseID: holder.ID, DedupeKey: holder.TokenMail.UUID}
	if change.Action.Kind == ledger.Resent {
		emails = append(emails, queue.TokenAgainEmail(holder.ID))
	}
	if holder.TokenMail.Valid && holder.TokenMail != before.License.TokenMail {
		emails = append(emails, issued)
	}
	had, has := before.Entitlements(), after.Entitlements()
	for _, item := range after.Items() {
		p, sameGrant := after.FundedBy(item), before.Grants[item] == after.Grants[item]
		bought := p != nil && !p.Imported
		switch {
		case !has.CanUse(item) || (had.CanUse(item) && sameGrant):
		case item != catalog.LicenseItem:
			if bought {
				emails = append(emails, queue.Email{Template: queue.UpgradeBought, LicenseID: holder.ID, DedupeKey: p.ID})
			}
		case bought && (!sameGrant || !holder.TokenMail.Valid):
			emails = append(emails, queue.Email{Template: queue.TokenBought, LicenseID: holder.ID, DedupeKey: p.ID})
		case holder.TokenMail.Valid && !slices.Contains(emails, issued): // It was waiting for the licence to be active.
			emails = append(emails, issued)
		}
	}
	return emails
}

// replacesTokenEmails reports whether an operator's action sends the token, which
// makes its earlier emails unnecessary.
func replacesTokenEmails(change ledger.Change) bool {
	return change.Action.Kind != "" && slices.ContainsFunc(grantEmails(change), func(e queue.Email) bool { return !e.AboutPurchase() })
}
