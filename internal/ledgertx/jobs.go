package ledgertx

import (
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// jobsFor returns the jobs that a change calls for.
func jobsFor(change ledger.Change) (jobs []queue.Job) {
	for _, email := range grantEmails(change) {
		jobs = append(jobs, email)
	}
	if holder := change.After.License; change.Action.Kind == ledger.Transferred {
		jobs = append(jobs, queue.TransferEmail{LicenseID: holder.ID, Transfer: holder.TokenMail.UUID})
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
		if p.Status() == purchase.Granted && (was.ID != p.ID || was.Status() != purchase.Granted) && !p.Imported {
			jobs = append(jobs, paymentEmails(p)...)
		}
		if refundOrdered(was, p) {
			jobs = append(jobs, queue.Refund{Purchase: p.ID})
		}
	}
	return jobs
}

// paymentEmails returns the email for a payment that now counts, if it is one that has no grant of its own in its account.
func paymentEmails(p *purchase.Purchase) []queue.Job {
	switch {
	case p.Item().IsPack():
		return []queue.Job{queue.PackEmail{Purchase: p.ID}}
	case p.Kind == catalog.KindRenewal && p.LicenseID.Valid:
		return []queue.Job{queue.Email{Template: queue.RenewalBought, LicenseID: p.LicenseID.UUID, DedupeKey: p.ID}}
	default:
		return nil
	}
}

// resentEmails returns the one email for the licences whose tokens an operator has sent together.
func resentEmails(changes []ledger.Change) []queue.Job {
	together := slices.DeleteFunc(slices.Clone(changes), func(c ledger.Change) bool { return !c.Action.MailTogether || !c.After.Entitlements().Owned() })
	if len(together) == 0 {
		return nil
	}
	return []queue.Job{queue.TokenAgainEmail(together[0].After.License.ID, len(together) > 1)}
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
	if holder.TokenMail.Valid && holder.TokenMail != before.License.TokenMail {
		emails = append(emails, issued)
	}
	had, has := before.Entitlements(), after.Entitlements()
	for _, feature := range slices.Compact(append([]string{license.Itself}, after.Granted()...)) { // A trial has no grant.
		p, sameGrant := after.FundedBy(feature), before.Grants[feature] == after.Grants[feature]
		bought := p != nil && !p.Imported
		switch {
		case !has.Owns(feature) || (had.Owns(feature) && sameGrant):
		case feature != license.Itself:
			if bought {
				emails = append(emails, queue.Email{Template: queue.UpgradeBought, LicenseID: holder.ID, DedupeKey: p.ID})
			}
		case p != nil && p == after.Pack && !holder.TokenMail.Valid: // The pack has one email for all its licences.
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
	if change.Action.MailTogether {
		return true
	}
	return change.Action.Kind != "" && slices.ContainsFunc(grantEmails(change), func(e queue.Email) bool { return !e.AboutPurchase() })
}
