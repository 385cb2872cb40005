package app

import (
	"slices"

	"github.com/oncepaid/oncepaid/checkout"
	"github.com/oncepaid/oncepaid/internal/licenseapi"
	"github.com/oncepaid/oncepaid/internal/storefront"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/webhook"
)

// route builds both routers. A worker answers only the health routes.
func (s *Server) route(role Role) {
	pages := web.PerClient(s.Counters.PerProcess("pages", s.Catalog.Limits.Pages))
	health := healthRoutes(s.DB)
	public, admin := health, health
	if role != RoleWorker {
		public = slices.Concat(public,
			checkout.Routes(checkout.Config{
				Catalog: s.Catalog, PublicURL: s.PublicURL, DB: s.DB, Counters: s.Counters, Stripe: s.Stripe,
			}),
			licenseapi.Routes(licenseapi.Config{
				Catalog: s.Catalog, DB: s.DB, Queue: s.Queue, Counters: s.Counters, Pages: pages,
			}),
			storefront.Routes(s.Catalog, s.DB, pages),
			[]web.Route{webhook.Route(webhook.Config{
				Secrets: s.WebhookSecrets, Live: s.StripeKey.Live(), Catalog: s.Catalog, Queue: s.Queue,
			})},
		)
	}
	config := web.Config{Log: s.Log, Proxies: s.Proxies, Origins: s.Catalog.Checkout.AllowedOrigins, Preflight: pages}
	s.Public, s.Admin = web.NewRouter(config, public...), web.NewRouter(config, admin...)
}
