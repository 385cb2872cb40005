package app

import (
	"context"
	"slices"

	"github.com/oncepaid/oncepaid/checkout"
	"github.com/oncepaid/oncepaid/internal/account"
	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/console"
	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/licenseapi"
	"github.com/oncepaid/oncepaid/internal/storefront"
	"github.com/oncepaid/oncepaid/internal/tenantauth"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/webhook"
)

// route builds both routers. A worker answers only the health routes and /metrics.
func (s *Server) route(ctx context.Context, role Role) error {
	pages := web.PerClient(s.Counters.PerProcess("pages", s.Catalog.Limits.Pages))
	health := healthRoutes(s.pools.webhook)
	public, admin := health, slices.Concat(health, []web.Route{s.metrics.Route(s.Ops(), pages)})
	if role != RoleWorker {
		tokens := s.tenantTokens(ctx)
		devices := activation.Service{Catalog: s.Catalog, Pool: s.DB, Queue: s.Queue, LockWait: buyersLockWait}
		sales := checkout.Config{
			Catalog: s.Catalog, PublicURL: s.PublicURL, DB: s.DB, Counters: s.Counters, Stripe: s.Stripe, Tokens: tokens,
			Outbox: s.Outbox, Refused: s.signals.CheckoutRefused,
		}
		public = slices.Concat(public,
			checkout.Routes(sales),
			licenseapi.Routes(licenseapi.Config{
				Catalog: s.Catalog, DB: s.pools.public, Accounts: s.Accounts(), Devices: devices, Keys: s.SigningKeys, Counters: s.Counters, Pages: pages,
			}),
			storefront.Routes(s.Catalog, s.pools.public, pages),
			storefront.AccountRoutes(storefront.AccountConfig{
				Catalog: s.Catalog, PublicURL: s.PublicURL, DB: s.pools.public, Accounts: s.Accounts(), Devices: devices,
				Checkout: checkout.ForHolders(sales), Stripe: s.Stripe.Known, Counters: s.Counters, Pages: pages,
			}),
			[]web.Route{webhook.Route(webhook.Config{
				Secrets: s.WebhookSecrets, Live: s.StripeKey.Live(), Catalog: s.Catalog, Delivered: s.delivered,
				Events: ingest.Store{Pool: s.pools.webhook, Queue: s.Queue},
			})},
		)
	}
	publicConfig := web.Config{
		Log: s.Log, Proxies: s.Proxies, ClientIPHeader: s.ClientIPHeader,
		Origins: s.Catalog.Checkout.AllowedOrigins, Preflight: pages, Refused: s.metrics.Refusal,
	}
	adminConfig := publicConfig
	if role != RoleWorker {
		publicConfig.Texts = s.Catalog.Texts
		publicConfig.ErrorPage, publicConfig.Private = storefront.ErrorPage(s.Catalog), storefront.UnderAccount
	}
	if role != RoleWorker && s.AdminToken != "" {
		operators := s.consoleConfig(pages)
		admin, adminConfig.ErrorPage = slices.Concat(admin, console.Routes(operators)), console.ErrorPage(operators)
	}
	s.Public, s.Admin = web.NewRouter(publicConfig, public...), web.NewRouter(adminConfig, admin...)
	return nil
}

// Accounts returns what buyers can do themselves. A worker has none.
func (s *Server) Accounts() account.Service {
	return account.Service{DB: s.pools.public, Queue: s.Queue, Ledger: s.ledger(), Counters: s.Counters}
}

func (s *Server) tenantTokens(ctx context.Context) *tenantauth.Verifier {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	s.closers = append(s.closers, stop)
	return tenantauth.New(ctx, s.Catalog.Tenants, s.TenantSecrets, s.TenantJWKS, s.Log)
}
