package ledgertx

import (
	"context"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/outbox"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// updatesFor returns what endpoints must be told of a change: each state that differs after it.
func updatesFor(box outbox.Outbox, change ledger.Change) (updates []outbox.Update) {
	erased := change.Action.Kind == ledger.Erased
	if to := box.Subscribers(catalog.LicenseChanged); len(to) > 0 {
		was, now := message.OfLicense(box.Catalog, change.Before.Entitlements()), message.OfLicense(box.Catalog, change.After.Entitlements())
		if erased && change.Before.Licensed() {
			now = message.OfErasedLicense(box.Catalog, change.Before.License)
		}
		if now != was {
			updates = append(updates, outbox.Update{State: now, Cause: licenseCause(change), To: to})
		}
	}
	if erased { // It changes nothing about an order's money.
		return updates
	}
	for was, p := range change.Purchases() {
		if now := message.OfOrder(p); p.OrderPlaced() && now != message.OfOrder(was) {
			updates = append(updates, outbox.Update{State: now, Cause: paymentCause(was, p), To: box.Recipients(p)})
		}
	}
	return updates
}

func licenseCause(change ledger.Change) message.Cause {
	if _, word, byAction := strings.Cut(string(change.Action.Kind), "."); byAction {
		return message.Cause(word)
	}
	for was, p := range change.Purchases() {
		if was.Funds() != p.Funds() {
			return paymentCause(was, p)
		}
	}
	if was, p := change.Before.Pack, change.After.Pack; was != nil && p != nil && was.Funds() != p.Funds() {
		return paymentCause(was, p)
	}
	if justExpired(change) {
		return message.Expired
	}
	return message.Payment
}

// justExpired reports whether the change has found that a licence's time is up.
func justExpired(change ledger.Change) bool {
	return change.Before.Licensed() && change.After.License.Expired && !change.Before.License.Expired
}

func paymentCause(was, p *purchase.Purchase) message.Cause {
	switch {
	case p.AmountRefunded > was.AmountRefunded:
		return message.Refund
	case p.Chargeback != "" && was.Chargeback == "":
		return message.Dispute
	case p.AmountRefunded < was.AmountRefunded:
		return message.RefundFailed
	case p.Chargeback != was.Chargeback:
		return message.DisputeClosed
	default:
		return message.Payment
	}
}

// eraseMessages refuses while an order's message waits, because the endpoint could not
// tell from a blank one whom to deliver to. The erasure holds the orders' locks, so no
// message can be added after this has looked.
func eraseMessages(ctx context.Context, tx *postgres.Tx, l *ledger.Ledger) error {
	var subjects []string
	for _, change := range l.Changes {
		for _, p := range change.After.Purchases {
			subjects = append(subjects, p.SessionID)
		}
	}
	if waiting, err := message.FirstWaitingOrder(ctx, tx, subjects); err != nil {
		return err
	} else if waiting != nil {
		return ledger.Refusef("the message %s about the order %s has not reached the endpoint %s: wait for that, or dismiss it with \"oncepaid status dismiss %[1]s\", then erase",
			waiting.ID, waiting.SessionID, waiting.Endpoint)
	}
	for _, id := range l.Erasure.Licenses {
		subjects = append(subjects, id.String())
	}
	message.Erase(tx, subjects, l.Erasure.Emails)
	return nil
}
