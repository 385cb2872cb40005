package storefront_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/storefront"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/migrations"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const rentwatch = `
app = "rentwatch"
name = "Rentwatch"
currency = "gbp"
support_email = "help@rentwatch.example"
[upgrades.auto_reply]
name = "Auto-reply"
amount = 1250
[upgrades.fax]
name = "Fax"
amount = 500
retired = true
[license]
name = "Rentwatch lifetime licence"
amount = 2000
`

const (
	session   = "cs_test_a1B2c3"
	orderPath = "/success?session_id=" + session
)

// shop is the storefront under a path prefix, as a proxy might mount it.
type shop struct {
	t       *testing.T
	url     string
	db      *pgxpool.Pool
	limited atomic.Bool // refuses every page while set
}

func openShop(t *testing.T, catalogue string, extra ...web.Route) *shop {
	t.Helper()
	c, err := catalog.Parse(catalogue)
	must(t, err)
	s := &shop{t: t}
	s.db, err = pgxpool.New(t.Context(), pgtest.URL(t))
	must(t, err)
	t.Cleanup(s.db.Close)
	_, err = migrations.Apply(t.Context(), s.db)
	must(t, err)

	pages := web.NewLimit("pages", func(next web.Handler) web.Handler {
		return func(w http.ResponseWriter, r *http.Request) error {
			if s.limited.Load() {
				return web.RateLimited(time.Second)
			}
			return next(w, r)
		}
	})
	account := storefront.AccountRoutes(storefront.AccountConfig{Catalog: c, DB: s.db, Counters: ratelimit.New(ratelimit.NewMemory(), nil), Pages: pages})
	router := web.NewRouter(web.Config{Log: slog.New(slog.DiscardHandler), Preflight: pages, Texts: c.Texts, ErrorPage: storefront.ErrorPage(c)},
		slices.Concat(storefront.Routes(c, s.db, pages), account, extra)...)
	server := httptest.NewServer(http.StripPrefix("/shop", router))
	t.Cleanup(server.Close)
	s.url = server.URL + "/shop"
	return s
}

// record makes the ledger hold one granted licence purchase, with some of its
// columns changed.
func (s *shop) record(changes string) {
	s.t.Helper()
	s.exec(`
		delete from river_job; delete from sent_emails; delete from grants; delete from purchases; delete from licenses;
		insert into licenses (id, email, token) values (gen_random_uuid(), 'pat@example.com', 'ABCDEFGH2345');
		insert into purchases (id, session_id, kind, feature, email, license_id, amount, currency, payment,
			refunded, awaits_license, duplicate, refundable, imported, erased)
		select id, '` + session + `', 'license', '', email, id, 2000, 'gbp', 'paid',
			false, false, false, false, false, false from licenses;
		insert into grants (license_id, feature, purchase_id) select id, '', id from licenses;
		update purchases set ` + changes)
}

func (s *shop) exec(sql string) {
	s.t.Helper()
	_, err := s.db.Exec(s.t.Context(), sql)
	must(s.t, err)
}

type reply struct {
	status int
	header http.Header
	body   string
}

// get asks as a program does.
func (s *shop) get(path string) reply { return s.request(path, "*/*") }

// browse asks as a browser does.
func (s *shop) browse(path string) reply { return s.request(path, "text/html,*/*;q=0.8") }

func (s *shop) request(path, accept string) reply {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	must(s.t, err)
	request.Header.Set("Accept", accept)
	response, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(s.t, err)
	return reply{response.StatusCode, response.Header, string(body)}
}

func (r reply) says(t *testing.T, status int, texts ...string) reply {
	t.Helper()
	for _, text := range texts {
		if r.status != status || !strings.Contains(r.body, text) {
			t.Errorf("want %d with %q, got %d:\n%s", status, text, r.status, r.body)
		}
	}
	return r
}

func (r reply) omits(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(r.body, text) {
			t.Errorf("%q must not be in:\n%s", text, r.body)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
