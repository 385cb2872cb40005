package ledger

import (
	"cmp"
	"iter"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Change is one account before and after an operation. The two may be equal, as
// when an event is repeated.
type Change struct {
	Before, After Account
	Actor         audit.Actor
	Action        Action
}

// Purchases yields each of the account's purchases before and after the change.
// A new purchase was the zero Purchase before.
func (c Change) Purchases() iter.Seq2[*purchase.Purchase, *purchase.Purchase] {
	return func(yield func(was, now *purchase.Purchase) bool) {
		for _, p := range c.After.Purchases {
			if !yield(cmp.Or(c.Before.Purchase(p.ID), &purchase.Purchase{}), p) {
				return
			}
		}
	}
}

// Action is the decision that caused a change. It is zero for a change that only
// records what Stripe said.
type Action struct {
	Kind       ActionKind
	PurchaseID uuid.UUID // of an action on one payment
	Feature    string    // of an action on one feature
	// MailTogether asks for one email with the tokens of all the licences that the action changes.
	MailTogether bool
}

// ActionKind names an action. The audit log stores these values.
type ActionKind string

// The actions.
const (
	Issued          ActionKind = "license.issued"
	TrialStarted    ActionKind = "license.trial_started"
	Extended        ActionKind = "license.extended"
	Resent          ActionKind = "license.resent"
	Revoked         ActionKind = "license.revoked"
	Restored        ActionKind = "license.restored"
	Rotated         ActionKind = "license.rotated"
	Moved           ActionKind = "license.moved"
	Transferred     ActionKind = "license.transferred"
	DeviceLimitSet  ActionKind = "license.devices_set"
	Erased          ActionKind = "license.erased"
	FeatureGranted  ActionKind = "feature.granted"
	FeatureRemoved  ActionKind = "feature.ungranted"
	Assigned        ActionKind = "purchase.assigned"
	Held            ActionKind = "purchase.held"
	RefundCancelled ActionKind = "refund.called_off"
)
