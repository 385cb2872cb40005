// Package web is the only router. Other packages hand it Route values, which
// cannot be made without a Limit, and return errors that it turns into replies.
package web

import (
	"net/http"

	"github.com/oncepaid/oncepaid/internal/ratelimit"
)

// Handler answers a request, or writes nothing and returns an error: a
// *Refusal, or anything else for a fault on our side.
type Handler func(w http.ResponseWriter, r *http.Request) error

// Route is a handler and its rate limit.
type Route struct {
	method, path string
	limit        Limit
	handle       Handler
}

// Get returns a route for GET and HEAD. The path may hold {name} parts, which
// the handler reads with Request.PathValue.
func Get(path string, limit Limit, handle Handler) Route {
	return Route{http.MethodGet, path, limit, handle}
}

// Post returns a route for POST.
func Post(path string, limit Limit, handle Handler) Route {
	return Route{http.MethodPost, path, limit, handle}
}

// Limit decides whether a request gets as far as its handler.
type Limit struct {
	name string
	wrap func(Handler) Handler
}

// NewLimit returns a limit that wrap enforces.
func NewLimit(name string, wrap func(next Handler) Handler) Limit { return Limit{name, wrap} }

// PerClient counts requests by client address, before their bodies are read.
func PerClient(limiter *ratelimit.Limiter) Limit {
	return NewLimit(limiter.Name(), func(next Handler) Handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			if wait := limiter.Take(r.Context(), ClientOf(r).Key()); wait > 0 {
				return RateLimited(wait)
			}
			return next(w, r)
		}
	})
}

// Bounded is the limit of a route that must never be refused for rate, and
// whose handler bounds its own cost. The name says how.
func Bounded(name string) Limit {
	return NewLimit(name, func(next Handler) Handler { return next })
}
