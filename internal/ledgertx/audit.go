package ledgertx

import (
	"strconv"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

func auditRows(changes []ledger.Change) (rows []audit.Row) {
	for _, change := range changes {
		for _, entry := range auditEntries(change) {
			rows = append(rows, audit.Row{By: change.Actor, Entry: entry})
		}
	}
	return rows
}

// auditEntries describes a change: first the action, then what became of each payment.
func auditEntries(change ledger.Change) (entries []audit.Entry) {
	if change.Action.Kind != "" {
		entries = append(entries, actionEntry(change))
	}
	for was, p := range change.Purchases() {
		switch status := "purchase." + string(p.Status()); {
		case was.ID != p.ID:
			entries = append(entries, purchaseEntry(p, status, p.Problem))
		case was.Status() != p.Status():
			entries = append(entries, purchaseEntry(p, status, "was "+string(was.Status())))
		}
		if refundOrdered(was, p) {
			entries = append(entries, purchaseEntry(p, "refund.ordered", "ordered as: "+string(p.RefundOrder)))
		}
	}
	if justExpired(change) {
		entries = append(entries, audit.Entry{Action: "license.expired", LicenseID: audit.ID(change.After.License.ID)})
	}
	return entries
}

func actionEntry(change ledger.Change) audit.Entry {
	action, p := string(change.Action.Kind), change.After.Purchase(change.Action.PurchaseID)
	entry := audit.Entry{Action: action, LicenseID: audit.ID(change.After.License.ID), Ref: change.Action.Feature}
	switch change.Action.Kind {
	case ledger.Assigned:
		entry = purchaseEntry(p, action, "to "+p.Email)
	case ledger.Held:
		entry = purchaseEntry(p, action, "the other payment could not be confirmed")
	case ledger.RefundCancelled:
		entry = purchaseEntry(p, action, "")
	case ledger.Moved, ledger.Transferred:
		entry.Detail = "from " + change.Before.License.Email + " to " + change.After.License.Email
		if change.After.License.Token != change.Before.License.Token {
			entry.Detail += " with a new token"
		}
	case ledger.DeviceLimitSet:
		entry.Detail = "to the product's number"
		if limit := change.After.License.DeviceLimit; limit > 0 {
			entry.Detail = "to " + strconv.Itoa(limit)
		}
	case ledger.Erased:
		entry.LicenseID = audit.ID(change.Before.License.ID)
	case ledger.Extended, ledger.TrialStarted:
		entry.Detail = "until " + change.After.License.EndsAt.String()
	default:
	}
	return entry
}

func purchaseEntry(p *purchase.Purchase, action, detail string) audit.Entry {
	return audit.Entry{Action: action, LicenseID: p.LicenseID, PurchaseID: audit.ID(p.ID), Ref: p.Ref(), Detail: detail}
}
