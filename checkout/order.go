package checkout

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// maxReference is the most characters that Stripe takes in a client_reference_id.
const maxReference = 200

func (s *shop) orderRoutes() []web.Route {
	limits := s.Catalog.Limits
	return []web.Route{
		web.Post("/api/checkout/order", web.PerClient(s.Counters.Shared("order_checkout", limits.OrderCheckout)), s.order),
		web.Post("/api/billing/order", s.perTenant(s.Counters.Shared("tenant_checkout", limits.TenantCheckout)), s.tenantOrder),
	}
}

func (s *shop) order(w http.ResponseWriter, r *http.Request) error {
	request, err := readRequest[struct {
		preferences
		Kind      string          `json:"kind"`
		Email     string          `json:"email"`
		Quantity  json.RawMessage `json:"quantity"`
		Reference string          `json:"reference"`
	}](w, r)
	if err != nil {
		return err
	}
	quantity, err := s.checkOrder(request.Kind, request.Quantity)
	if err != nil {
		return err
	}
	builder, err := s.builderFor(r, catalog.Item{Kind: catalog.Kind(request.Kind)}, request.Currency)
	if err != nil {
		return err
	}
	email, ok := emailaddr.Parse(request.Email)
	if !ok {
		return web.ErrInvalidEmail
	}
	if utf8.RuneCountInString(request.Reference) > maxReference || strings.ContainsFunc(request.Reference, unicode.IsControl) {
		return web.Refuse(http.StatusBadRequest, "invalid_body",
			texts.New("refusal.invalid_reference").WithValue("Most", texts.Number(maxReference)))
	}
	url, err := s.sessionFor(r.Context(), sale{
		params: builder.Order(request.Kind, quantity, email, request.Reference),
		owner:  emailaddr.Key(email),
		bucket: s.sharedBucket("all_order_checkouts", s.Catalog.Limits.AllOrderCheckouts),
		stripe: s.Stripe.Anonymous,
	})
	return s.sendTo(w, url, err)
}

// checkOrder returns the quantity of an order that our routes may sell.
func (s *shop) checkOrder(key string, requested json.RawMessage) (int64, error) {
	kind := s.Catalog.Kinds[key]
	if kind.Amount == 0 {
		return 0, web.Refuse(http.StatusBadRequest, "unknown_kind", texts.New("refusal.unknown_kind"))
	}
	return quantityOf(requested, kind.MaxQuantity)
}

func (s *shop) tenantOrder(w http.ResponseWriter, r *http.Request) error {
	request, err := readRequest[struct {
		preferences
		Kind     string          `json:"kind"`
		Quantity json.RawMessage `json:"quantity"`
	}](w, r)
	if err != nil {
		return err
	}
	quantity, err := s.checkOrder(request.Kind, request.Quantity)
	if err != nil {
		return err
	}
	builder, err := s.builderFor(r, catalog.Item{Kind: catalog.Kind(request.Kind)}, request.Currency)
	if err != nil {
		return err
	}
	id := tenantOf(r)
	order := sale{
		params: builder.TenantOrder(request.Kind, quantity, id),
		owner:  "tenant " + id, // No address has a space.
		bucket: s.sharedBucket("all_tenant_checkouts", s.Catalog.Limits.AllTenantCheckouts),
		stripe: s.Stripe.Known,
	}
	url, err := s.perTenantLock.Do(r.Context(), id, func(ctx context.Context) (string, error) {
		url, err := s.tenantSessionFor(ctx, &order)
		if stripeapi.IsMissingCustomer(err) { // It was deleted, and we have not heard.
			return s.tenantSessionFor(ctx, &order)
		}
		return url, err
	})
	return s.sendTo(w, url, err)
}

// tenantSessionFor is sessionFor with the tenant's Customer. It replaces the Customer that the order has already.
func (s *shop) tenantSessionFor(ctx context.Context, order *sale) (url string, err error) {
	if order.params.Customer, err = s.customerFor(ctx, *order); err != nil {
		return "", err
	}
	return s.sessionFor(ctx, *order)
}
