package stripesim

import "slices"

type portalConfiguration struct {
	Base
	Active    bool `json:"active"`
	IsDefault bool `json:"is_default"`
	Features  struct {
		SubscriptionUpdate subscriptionUpdate `json:"subscription_update"`
	} `json:"features"`
}

type subscriptionUpdate struct {
	Enabled        bool            `json:"enabled"`
	AllowedUpdates []string        `json:"default_allowed_updates"`
	Products       []portalProduct `json:"products,omitempty"` // Only when expanded.
}

type portalProduct struct {
	Prices []string `json:"prices"`
}

// RemovePortalConfiguration empties the list of the portal's configurations.
func (s *Sim) RemovePortalConfiguration() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.account.noPortal = true
}

// LimitPlanSwitching makes the portal's configuration offer only these prices, and
// with none turns plan switching off. Until then it offers every price that was added.
func (s *Sim) LimitPlanSwitching(prices ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.account.portalPrices = append([]string{}, prices...)
}

func (s *Sim) listPortalConfigurations(r request) (any, error) {
	page := list{Object: "list", URL: r.path, Data: []any{}}
	if !s.account.noPortal && r.allows("is_default", "true") && r.allows("active", "true") {
		config := portalConfiguration{Base: s.newBase("billing_portal.configuration", "bpc"), Active: true, IsDefault: true}
		config.Features.SubscriptionUpdate = s.planSwitching(r.expansion())
		page.Data = append(page.Data, config)
	}
	return page, r.only("active", "is_default", "limit", "expand")
}

func (s *Sim) planSwitching(expand expansion) subscriptionUpdate {
	prices := s.account.portalPrices
	if prices == nil {
		for _, price := range s.account.prices.rows {
			prices = append(prices, price.ID)
		}
	}
	if len(prices) == 0 {
		return subscriptionUpdate{AllowedUpdates: []string{}}
	}
	update := subscriptionUpdate{Enabled: true, AllowedUpdates: []string{"price", "quantity"}}
	if slices.Contains(expand, "data.features.subscription_update.products") {
		update.Products = []portalProduct{{prices}}
	}
	return update
}
