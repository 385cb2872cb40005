// Package console is the operator's pages. They are rendered on the server, run
// no script, and do nothing that package ops does not.
package console

import (
	"errors"
	"log/slog"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/reconcile"
	"github.com/oncepaid/oncepaid/internal/web"
)

const policy = "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Config is what the console needs.
type Config struct {
	Auth       Auth
	Ops        *ops.Service
	Reconciler *reconcile.Reconciler
	Live       bool // whether Stripe is in live mode
	Log        *slog.Logger
	Pages      web.Limit
	SignIns    *ratelimit.Limiter
}

type console struct {
	Config
	origins *http.CrossOriginProtection
}

// Routes returns the console's routes, for the admin listener.
func Routes(config Config) []web.Route {
	c := &console{config, http.NewCrossOriginProtection()}
	routes := []web.Route{
		web.Get("/assets/style.css", c.Pages, asset("assets/style.css")),
		web.Get("/assets/icon.svg", c.Pages, asset("assets/icon.svg")),
		web.Get("/sign-in", c.Pages, c.guard(c.public(c.showSignIn))),
		web.Post("/sign-in", web.NewLimit(c.SignIns.Name(), c.limitSignIns), c.public(c.signIn)),
		web.Post("/sign-out", c.Pages, c.guard(c.public(c.signOut))),
		web.Post("/search", c.Pages, c.private(c.search)),
		web.Post("/ping", c.Pages, c.private(c.ping)),
		web.Get("/actions/certificate", c.Pages, c.private(action{ask: c.askCertificate}.confirm)),
		web.Post("/actions/certificate", c.Pages, c.private(c.certify)),
		web.Post("/certificate-file", c.Pages, c.private(saveCertificate)),
	}
	for path, show := range map[string]handler{
		"/": c.home, "/buyer": c.buyer, "/tenant": c.tenant, "/purchase": c.purchase, "/event": c.event, "/job": c.job,
		"/jobs": c.jobs, "/events": c.events, "/purchases": c.purchases, "/licenses": c.licenses, "/tenants": c.tenants, "/audit": c.audit,
		"/endpoints": c.endpoints, "/endpoint": c.endpoint, "/message": c.message, "/invoice": c.invoice,
	} {
		routes = append(routes, web.Get(path, c.Pages, c.private(show)))
	}
	for name, a := range c.actions() {
		routes = append(routes,
			web.Get("/actions/"+name, c.Pages, c.private(a.confirm)),
			web.Post("/actions/"+name, c.Pages, c.private(a.perform)))
	}
	return routes
}

// ErrorPage shows an operator an unknown address or a rate limit.
func ErrorPage(config Config) func(http.ResponseWriter, *http.Request, *web.Refusal) error {
	c := &console{config, http.NewCrossOriginProtection()}
	return func(w http.ResponseWriter, r *http.Request, refusal *web.Refusal) error {
		return c.guard(func(http.ResponseWriter, *http.Request) error { return refusal })(w, r)
	}
}

// private serves a handler to those who are signed in.
func (c *console) private(handle handler) web.Handler {
	return c.guard(c.public(func(req *request) error {
		if !req.signedIn {
			return req.requireSignIn()
		}
		return handle(req)
	}))
}

// guard wraps every page: it sets the headers, refuses another site's
// forms, and shows errors as pages.
func (c *console) guard(next web.Handler) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cache-Control", "no-store")
		// With no-referrer, browsers send "Origin: null", and our own forms would be refused.
		w.Header().Set("Referrer-Policy", "same-origin")
		if c.origins.Check(r) != nil {
			return c.showError(w, r, web.RefuseInEnglish(http.StatusForbidden, "cross_origin", "That form came from another site, so nothing was done."))
		}
		if err := next(w, r); err != nil {
			return c.showError(w, r, err)
		}
		return nil
	}
}

func (c *console) showError(w http.ResponseWriter, r *http.Request, err error) error {
	refusal := refusalOf(r, err)
	if refusal.Cause != nil {
		c.Log.ErrorContext(r.Context(), "a console request failed", "path", r.URL.Path, "error", refusal.Cause.Error())
	}
	refusal.SetRetryAfter(w)
	return errorPage.write(c.newRequest(w, r), refusal.Status, refusal)
}

func refusalOf(r *http.Request, err error) *web.Refusal {
	if refusal, ok := errors.AsType[*web.Refusal](err); ok {
		return refusal
	}
	if why, ok := errors.AsType[ledger.Refusal](err); ok {
		status := http.StatusNotFound
		if r.Method == http.MethodPost {
			status = http.StatusConflict
		}
		return web.RefuseInEnglish(status, "refused", sentence(why.Error()))
	}
	outage := web.Unavailable(err)
	outage.Message = "The database did not answer; the log has the cause. Try again in a moment. " +
		"If you were changing something, first check whether it took effect."
	return outage
}

func badRequest(message string) error {
	return web.RefuseInEnglish(http.StatusBadRequest, "bad_request", message)
}
