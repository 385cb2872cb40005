package app_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/web"
)

const plan = "[plans.team]\nprice = \"price_team\"\n"

// limitsOf returns the name of each route's limit, by "METHOD /path".
func limitsOf(t *testing.T, router *web.Router) map[string]string {
	t.Helper()
	limits := map[string]string{}
	shoptest.Equal(t, "walk the router", router.Walk(func(method, path, limit string) { limits[method+" "+path] = limit }), nil)
	return limits
}

func TestEveryRouteHasALimit(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.NewWithCredits(t, shoptest.Products+plan)
	server := s.Start(app.RoleAll).Server
	for known, router := range map[string]*web.Router{"POST /api/checkout": server.Public, "GET /readyz": server.Admin} {
		limits := limitsOf(t, router)
		shoptest.Equal(t, "the walk found "+known, limits[known] != "", true)
		for route, limit := range limits {
			if limit == "" {
				t.Errorf("%s has no limit", route)
			}
		}
	}
}

func TestOpenAPIDescribesThePublicRouter(t *testing.T) {
	t.Parallel()
	var spec struct {
		Paths map[string]map[string]struct{ Responses map[string]json.RawMessage }
	}
	shoptest.Equal(t, "decode it", json.Unmarshal(shoptest.Must(os.ReadFile(root+"/docs/openapi.json")), &spec), nil)
	s, _ := shoptest.NewWithCredits(t, shoptest.Products+plan)
	routes := limitsOf(t, s.Start(app.RoleAll).Server.Public)
	// Preflights and the pages' assets are for browsers alone.
	maps.DeleteFunc(routes, func(route, _ string) bool {
		return strings.HasPrefix(route, http.MethodOptions) || strings.HasPrefix(route, "GET /assets/")
	})

	for path, operations := range spec.Paths {
		for method, operation := range operations {
			method = strings.ToUpper(method)
			if _, served := routes[method+" "+path]; !served {
				t.Errorf("%s %s is described and not served", method, path)
			}
			delete(routes, method+" "+path)
			for _, body := range []string{"{", shoptest.Credentials("pat@example.com", ""), strings.Repeat(" ", 17<<10)} {
				if status := s.Do(method, s.URL+path, body).Status; operation.Responses[strconv.Itoa(status)] == nil {
					t.Errorf("%s %s answers %d, which is not described", method, path, status)
				}
			}
		}
	}
	if len(routes) > 0 {
		t.Errorf("served and not described: %q", slices.Sorted(maps.Keys(routes)))
	}
}
