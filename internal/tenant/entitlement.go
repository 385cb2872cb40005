package tenant

import (
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

// Entitlement is what the vendor's application asks about a tenant.
type Entitlement struct {
	TenantID         string     `json:"tenantId"`
	Entitled         bool       `json:"entitled"`
	Status           string     `json:"status"`
	Plan             *string    `json:"plan"`
	CurrentPeriodEnd *time.Time `json:"currentPeriodEnd"`
	CancelAt         *time.Time `json:"cancelAt"`
	Seats            *int64     `json:"seats"` // the quantity of the plan's price; nil with no plan, or if it is unknown
	TrialEnd         *time.Time `json:"trialEnd"`
	Paused           bool       `json:"paused"`
}

// EntitlementOf describes the subscription that counts, of a tenant's, newest first.
// One that entitles beats one that is merely live, which beats one that has
// ended, so the end of an old subscription spares its replacement. Of those that
// entitle, a plan beats an add-on.
func EntitlementOf(c *catalog.Catalog, id string, subscriptions []Subscription) Entitlement {
	if len(subscriptions) == 0 {
		return Entitlement{TenantID: id, Status: "none"}
	}
	s := subscriptions[0]
	onPlan := func(s Subscription) bool {
		plan, _ := s.plan(c)
		return s.Entitled() && plan != nil
	}
	for _, counts := range []func(Subscription) bool{onPlan, Subscription.Entitled, Subscription.Live} {
		if i := slices.IndexFunc(subscriptions, counts); i >= 0 {
			s = subscriptions[i]
			break
		}
	}
	plan, seats := s.plan(c)
	return Entitlement{
		TenantID: id, Entitled: s.Entitled(), Status: s.Status, Plan: plan, Seats: seats, Paused: s.Paused && s.Live(),
		CurrentPeriodEnd: utc(s.CurrentPeriodEnd), CancelAt: utc(s.CancelAt), TrialEnd: utc(s.TrialEnd),
	}
}

func (s Subscription) plan(c *catalog.Catalog) (key *string, seats *int64) {
	for _, price := range s.Prices {
		if plan, known := c.PlanOf(price); known {
			return &plan, s.Quantity(price)
		}
	}
	return nil, nil
}

func utc(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.UTC())
}
