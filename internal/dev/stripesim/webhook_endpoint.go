package stripesim

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
)

// WebhookEndpoint is a registration. It does not steer deliveries, which go to Options.Endpoint.
type WebhookEndpoint struct {
	Base
	URL         string   `json:"url"`
	Status      string   `json:"status"`
	Events      []string `json:"enabled_events"`
	APIVersion  Nullable `json:"api_version"`
	Application Nullable `json:"application"`
	Description Nullable `json:"description"`
	Secret      string   `json:"-"`
}

// AddWebhookEndpoint registers an endpoint as the Dashboard would, and returns its id.
func (s *Sim) AddWebhookEndpoint(e WebhookEndpoint) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addWebhookEndpoint(e).ID
}

// WebhookEndpoints returns every endpoint, oldest first.
func (s *Sim) WebhookEndpoints() (all []WebhookEndpoint) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range s.account.endpoints.rows {
		all = append(all, *e)
		all[len(all)-1].Events = slices.Clone(e.Events)
	}
	return all
}

func (s *Sim) addWebhookEndpoint(e WebhookEndpoint) *WebhookEndpoint {
	e.Base, e.Status, e.Secret = s.newBase("webhook_endpoint", "we"), cmp.Or(e.Status, "enabled"), "whsec_"+rand.Text()
	s.account.endpoints.add(&e)
	return &e
}

func enabledEvents(r request) (events []string) {
	for i := 0; r.Has(fmt.Sprintf("enabled_events[%d]", i)); i++ {
		events = append(events, r.Get(fmt.Sprintf("enabled_events[%d]", i)))
	}
	return events
}

func (s *Sim) createWebhookEndpoint(r request) (any, error) {
	if err := cmp.Or(r.only("url", "enabled_events", "api_version", "description"), r.require("url", "enabled_events[0]")); err != nil {
		return nil, err
	}
	if s.live() && !strings.HasPrefix(r.Get("url"), "https://") {
		return nil, invalid("url", "Invalid URL: a live endpoint must use HTTPS.")
	}
	e := s.addWebhookEndpoint(WebhookEndpoint{URL: r.Get("url"), Events: enabledEvents(r),
		APIVersion: Nullable(r.Get("api_version")), Description: Nullable(r.Get("description"))})
	return struct {
		*WebhookEndpoint
		Secret string `json:"secret"`
	}{e, e.Secret}, nil
}

// updateWebhookEndpoint takes no api_version, which is fixed on creation.
func (s *Sim) updateWebhookEndpoint(r request) (any, error) {
	e, err := s.account.endpoints.get(r.id)
	if err := cmp.Or(r.only("enabled_events", "disabled"), err); err != nil {
		return nil, err
	}
	if events := enabledEvents(r); events != nil {
		e.Events = events
	}
	e.Status = cmp.Or(map[string]string{"true": "disabled", "false": "enabled"}[r.Get("disabled")], e.Status)
	return e, nil
}

func (s *Sim) listWebhookEndpoints(r request) (any, error) { return s.account.endpoints.pageOfAll(r) }

// pageOfAll answers a list request that has no filter.
func (t *table[T]) pageOfAll(r request) (any, error) {
	if err := r.only(pageParams...); err != nil {
		return nil, err
	}
	return t.page(r, t.rows, func(row T) (any, bool) { return row, true })
}
