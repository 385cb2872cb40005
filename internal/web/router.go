package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// requestTimeout ends a request whose database or Stripe never answers.
const requestTimeout = 15 * time.Second

// Config is what a Router needs besides its routes.
type Config struct {
	Log     *slog.Logger
	Proxies Proxies
	// ClientIPHeader, if set, is where those proxies name the client, instead of X-Forwarded-For.
	ClientIPHeader string
	// Origins may call the routes under /api/ from a browser.
	Origins []string
	// Preflight limits CORS preflights. It is needed if a route is under /api/.
	Preflight Limit
	// Refused, if set, is told of each refusal.
	Refused func(route, code string)
	// ErrorPage, if set, shows a refusal to a person who has opened an address in a browser.
	ErrorPage func(http.ResponseWriter, *http.Request, *Refusal) error
	// Texts are the languages that callers are answered in. Without them, all get English.
	Texts *texts.Bundle
	// Private, if set, says which requests' addresses and replies may hold secrets. Those are kept from
	// caches, other sites and search engines, also when the reply is a refusal or a redirect of the router's.
	Private func(*http.Request) bool
}

// Router serves routes.
type Router struct {
	Config
	mux                        *chi.Mux
	untrustedPeer, wrongHeader sync.Once // warnings
}

// NewRouter mounts routes. It panics on a route without a limit.
func NewRouter(config Config, routes ...Route) *Router {
	rt := &Router{Config: config, mux: chi.NewMux()}
	rt.mux.Use(middleware.GetHead)
	rt.mux.NotFound(rt.notFound)
	rt.mux.MethodNotAllowed(rt.wrongMethod)
	for _, route := range routes {
		rt.mount(route)
		if isAPI(route) {
			rt.mount(preflight(route, config.Preflight))
		}
	}
	return rt
}

func (rt *Router) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if rt.Private != nil && rt.Private(r) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Robots-Tag", "noindex")
	}
	rt.mux.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), localeKey{}, &requestLocale{texts: rt.Texts})))
}

// Walk visits everything that is mounted, with the name of its limit, which is
// empty for a handler that did not come as a Route.
func (rt *Router) Walk(visit func(method, path, limit string)) error {
	return chi.Walk(rt.mux, func(method, path string, handler http.Handler, _ ...func(http.Handler) http.Handler) error {
		mounted, _ := handler.(endpoint)
		visit(method, path, mounted.limit.name)
		return nil
	})
}

func isAPI(route Route) bool { return strings.HasPrefix(route.path, "/api/") }

func (rt *Router) mount(route Route) {
	if route.limit.name == "" || route.limit.wrap == nil {
		panic(fmt.Sprintf("web: %s %s has no limit", route.method, route.path))
	}
	route.handle = route.limit.wrap(route.handle)
	rt.mux.Method(route.method, route.path, endpoint{route, rt, newRequestLog(rt.Log, route)})
}

// notFound sends a page's address with a slash at its end to that page.
func (rt *Router) notFound(w http.ResponseWriter, r *http.Request) {
	page, slashed := strings.CutSuffix(r.URL.Path, "/")
	if slashed && r.Method != http.MethodPost && !strings.HasPrefix(page, "/api/") && rt.mux.Match(chi.NewRouteContext(), http.MethodGet, page) {
		// Not http.Redirect, which would make the path absolute, and so lose a proxy's prefix.
		w.Header().Set("Location", (&url.URL{Path: "../" + path.Base(page), RawQuery: r.URL.RawQuery}).String())
		w.WriteHeader(http.StatusFound)
		return
	}
	rt.refuse(w, r, Refuse(http.StatusNotFound, "not_found", texts.New("refusal.not_found")))
}

// refuse answers a browser with a page, and a program with JSON.
func (rt *Router) refuse(w http.ResponseWriter, r *http.Request, refusal *Refusal) {
	refusal = refusal.In(LanguageOf(r))
	refusal.SetRetryAfter(w)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	wantsPage := strings.Contains(r.Header.Get("Accept"), "text/html") && !strings.HasPrefix(r.URL.Path, "/api/") && !strings.HasPrefix(r.URL.Path, "/webhooks/")
	if !wantsPage || rt.ErrorPage == nil || rt.ErrorPage(w, r, refusal) != nil {
		_ = WriteJSON(w, refusal.Status, refusal) // A refusal always encodes.
	}
}

func (rt *Router) wrongMethod(w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		if rt.mux.Match(chi.NewRouteContext(), method, r.URL.Path) {
			w.Header().Add("Allow", method)
		}
	}
	rt.refuse(w, r, Refuse(http.StatusMethodNotAllowed, "method_not_allowed", texts.New("refusal.method_not_allowed")))
}

// endpoint is a mounted route, whose handler is wrapped in its limit.
type endpoint struct {
	Route
	router *Router
	log    *requestLog
}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began, id := time.Now(), rand.Text()[:16]
	ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
	defer cancel()
	ctx = logging.Scope(ctx, slog.String("request_id", id))
	ctx = context.WithValue(ctx, clientKey{}, e.router.identify(r))

	w.Header().Set("X-Request-Id", id)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if isAPI(e.Route) {
		allowOrigin(e.router.Origins, w, r)
	}
	reply := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
	refusal := e.run(reply, r.WithContext(ctx))
	if refusal != nil {
		if r.ContentLength != 0 && turnedAway(refusal) {
			// On a connection that it keeps, net/http reads the body before it answers.
			w.Header().Set("Connection", "close")
		}
		e.router.refuse(reply, r, refusal)
		if e.router.Refused != nil {
			e.router.Refused(e.path, refusal.Code)
		}
	}
	e.log.write(ctx, reply.Status(), refusal, time.Since(began))
}

// turnedAway reports whether a refusal may have come before the body was read.
func turnedAway(r *Refusal) bool {
	return r.Status == http.StatusTooManyRequests || r.Status == http.StatusRequestEntityTooLarge
}

func (e endpoint) run(w http.ResponseWriter, r *http.Request) (refusal *Refusal) {
	defer func() {
		if bug := recover(); bug != nil {
			refusal = Unavailable(fmt.Errorf("panic: %v\n%s", bug, debug.Stack()))
		}
	}()
	err := e.handle(w, r)
	if err != nil && !errors.As(err, &refusal) {
		return Unavailable(err)
	}
	return refusal
}
