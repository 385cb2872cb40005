package web

import (
	"net/http"
	"slices"
	"strings"
)

// allowOrigin lets the listed origins' pages read replies, refusals included.
func allowOrigin(origins []string, w http.ResponseWriter, r *http.Request) {
	w.Header().Add("Vary", "Origin")
	origin := r.Header.Get("Origin")
	listed := func(allowed string) bool { return allowed == "*" || strings.EqualFold(allowed, origin) }
	if origin != "" && slices.ContainsFunc(origins, listed) {
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
	}
}

// preflight is the OPTIONS route for an API route. It has a limit of its own,
// or a browser's every checkout would count twice.
func preflight(of Route, limit Limit) Route {
	return Route{http.MethodOptions, of.path, limit, func(w http.ResponseWriter, _ *http.Request) error {
		if w.Header().Get("Access-Control-Allow-Origin") != "" {
			w.Header().Set("Access-Control-Allow-Methods", of.method)
			w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
			w.Header().Set("Access-Control-Max-Age", "7200")
		}
		w.WriteHeader(http.StatusNoContent)
		return nil
	}}
}
