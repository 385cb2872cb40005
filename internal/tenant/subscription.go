package tenant

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Subscription is our copy of one at Stripe.
type Subscription struct {
	ID               string     `json:"id"`
	Status           string     `json:"status"`
	Prices           []string   `json:"prices"`
	CurrentPeriodEnd *time.Time `json:"currentPeriodEnd"`
	CancelAt         *time.Time `json:"cancelAt"`
	CreatedAt        time.Time  `json:"createdAt"`
	// Quantities is by price. It lacks a metered price, and one that only an earlier release has read.
	Quantities map[string]int64 `json:"quantities"`
	TrialEnd   *time.Time       `json:"trialEnd"`
	Paused     bool             `json:"paused"` // Stripe's pause_collection, which leaves the status as it is
}

// Quantity returns how many of a price the subscription bills for, or nil if we do not know.
func (s Subscription) Quantity(price string) *int64 {
	if n, known := s.Quantities[price]; known {
		return &n
	}
	return nil
}

// Live reports whether the subscription bills, or may yet.
func (s Subscription) Live() bool { return s.Status != "canceled" && s.Status != "incomplete_expired" }

// Entitled reports whether the tenant may use what it pays for. One that is
// past due may, while Stripe retries its card.
func (s Subscription) Entitled() bool {
	return s.Status == "active" || s.Status == "trialing" || s.Status == "past_due"
}

// Equal reports whether two copies say the same.
func (s Subscription) Equal(other Subscription) bool {
	same := func(a, b *time.Time) bool { return a == b || (a != nil && b != nil && a.Equal(*b)) }
	return s.ID == other.ID && s.Status == other.Status && slices.Equal(s.Prices, other.Prices) &&
		same(s.CurrentPeriodEnd, other.CurrentPeriodEnd) && same(s.CancelAt, other.CancelAt) &&
		maps.Equal(s.Quantities, other.Quantities) && same(s.TrialEnd, other.TrialEnd) && s.Paused == other.Paused
}

const selectSubscription = `select id, status, prices, current_period_end, cancel_at, created_at, quantities, trial_end, paused from subscriptions `

// Subscriptions returns a tenant's subscriptions, newest first.
func Subscriptions(ctx context.Context, db postgres.DB, id string) ([]Subscription, error) {
	return postgres.All[Subscription](ctx, db, selectSubscription+`where tenant_id = $1 order by created_at desc, first_seen_at desc, id`, id)
}

// SubscriptionsByID returns those of the given subscriptions that are stored.
func SubscriptionsByID(ctx context.Context, db postgres.DB, ids []string) ([]Subscription, error) {
	return postgres.All[Subscription](ctx, db, selectSubscription+`where id = any($1)`, ids)
}

// Snapshot is all of a Customer's subscriptions, as Stripe listed them.
type Snapshot struct {
	Customer      string
	ReadSeq       int64 // taken before Stripe was asked
	Subscriptions []Subscription
	Missing       bool // Stripe has no such Customer
}

// Live reports whether any of the subscriptions is.
func (r Snapshot) Live() bool { return slices.ContainsFunc(r.Subscriptions, Subscription.Live) }

// HadTrial reports whether any of the subscriptions has, or had, a trial.
func (r Snapshot) HadTrial() bool {
	return slices.ContainsFunc(r.Subscriptions, func(s Subscription) bool { return s.TrialEnd != nil || s.Status == "trialing" })
}

// Change is a subscription before and after a sync. Was is zero for a new one.
type Change struct{ Was, Now Subscription }

// Sync stores a snapshot, unless a later one is stored or the tenant has another
// Customer by now. It returns the subscriptions that changed.
func Sync(ctx context.Context, tx *postgres.Tx, id string, snapshot Snapshot) (changed []Change, err error) {
	newest, err := postgres.Exec(ctx, tx, `
		update tenants set ticket = $3, trial_used = trial_used or $4 where id = $1 and customer_id = $2 and ticket < $3`,
		id, snapshot.Customer, snapshot.ReadSeq, snapshot.HadTrial())
	if err != nil || newest == 0 {
		return nil, err
	}
	stored, err := Subscriptions(ctx, tx, id)
	if err != nil {
		return nil, err
	}
	now, was := slices.Clone(snapshot.Subscriptions), map[string]Subscription{}
	for _, s := range stored {
		was[s.ID] = s
		// Deleting a Customer cancels its subscriptions, which may then not be listed.
		if s.Live() && !slices.ContainsFunc(now, func(listed Subscription) bool { return listed.ID == s.ID }) {
			s.Status = "canceled"
			now = append(now, s)
		}
	}
	for _, s := range slices.Backward(now) { // Oldest first, to break ties within a second.
		if !s.Equal(was[s.ID]) {
			changed = append(changed, Change{was[s.ID], s})
			s.save(tx, id)
		}
	}
	return changed, nil
}

func (s Subscription) save(tx *postgres.Tx, tenantID string) {
	quantities, _ := json.Marshal(s.Quantities) // Numbers always encode.
	tx.ExecLater(`
		insert into subscriptions (id, tenant_id, status, prices, current_period_end, cancel_at, created_at, quantities, trial_end, paused, first_seen_at)
		values ($1, $2, $3, $4, $5, $6, $7, nullif($8, 'null')::jsonb, $9, $10, clock_timestamp())
		on conflict (id) do update set tenant_id = $2, status = $3, prices = $4, current_period_end = $5, cancel_at = $6,
			quantities = excluded.quantities, trial_end = $9, paused = $10`,
		s.ID, tenantID, s.Status, s.Prices, s.CurrentPeriodEnd, s.CancelAt, s.CreatedAt, string(quantities), s.TrialEnd, s.Paused)
}
