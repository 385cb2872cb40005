package stripesim

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// account is what a vendor sets up in the Dashboard. It lasts for one run.
type account struct {
	endpoints table[*WebhookEndpoint]
	prices    table[*listedPrice]
	noPortal  bool
	tax       TaxSetup
	// portalPrices is nil while the portal offers every price.
	portalPrices []string
	// permissions is nil while the key may do anything.
	permissions []string
}

func (s *Sim) accountRoutes() {
	s.api("POST /v1/webhook_endpoints", s.createWebhookEndpoint)
	s.api("POST /v1/webhook_endpoints/{id}", s.updateWebhookEndpoint)
	s.api("GET /v1/webhook_endpoints", s.listWebhookEndpoints)
	s.api("GET /v1/billing_portal/configurations", s.listPortalConfigurations)
	s.api("GET /v1/prices/{id}", func(r request) (any, error) { return s.account.prices.get(r.id) })
	s.api("GET /v1/tax/settings", s.getTaxSettings)
	s.api("GET /v1/tax/registrations", s.listTaxRegistrations)
	s.api("GET /v1/payment_intents", s.intents.pageOfAll)
	s.api("POST /v1/payment_intents", s.createIntent)
	s.api("POST /v1/customers/{id}", s.updateCustomer)
}

// Restrict makes the key a restricted one. A permission is the path's segment
// after /v1/ and an access, such as "refunds:write", which includes "refunds:read".
func (s *Sim) Restrict(permissions ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.account.permissions = append([]string{}, permissions...)
}

// permit refuses a call before any object is looked for.
func (s *Sim) permit(r *http.Request) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	resource, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/v1/"), "/")
	needed := resource + ":" + cmp.Or(map[string]string{http.MethodGet: "read"}[r.Method], "write")
	if held := s.account.permissions; held == nil || slices.Contains(held, needed) || slices.Contains(held, resource+":write") {
		return nil
	}
	return &apiError{status: http.StatusForbidden, Type: invalidRequest,
		Message: fmt.Sprintf("The key '%s' lacks the permission '%s'.", s.opts.Key, needed)}
}
