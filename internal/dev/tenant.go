package dev

import (
	"cmp"
	"context"
	"crypto/rand"
	_ "embed" // For the page.
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/tenant"
)

const (
	demoTenant = "acme"
	// floodSize is how many checkouts the noisy neighbour asks for at once.
	floodSize = 60
)

//go:embed tenant.html
var tenantHTML string

type tenantView struct {
	tenant.Entitlement
	Name       string
	Page       string // Where "Check again" leads.
	Plans      []string
	SellsSeats bool
	Problem    error
	// Unanswered is why the last answer, if any, is shown in place of a new one.
	Unanswered error
}

// lastAnswers keeps each tenant's last answer, so that an outage locks out nobody who pays.
type lastAnswers struct {
	mu   sync.Mutex
	byID map[string]tenant.Entitlement
}

// remember keeps an answer unless its request failed, and returns the latest that is known.
func (l *lastAnswers) remember(id string, answer tenant.Entitlement, err error) tenant.Entitlement {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.byID == nil {
		l.byID = map[string]tenant.Entitlement{}
	}
	if err == nil {
		l.byID[id] = answer
	}
	return cmp.Or(l.byID[id], tenant.Entitlement{TenantID: id})
}

// bill calls a billing route for a tenant, as the vendor's backend would.
func (s *Stack) bill(ctx context.Context, method, route, id string, body []byte) (answer, error) {
	config := s.catalog.Tenants
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{
		config.Claim: id, "iss": config.Issuer, "aud": config.Audience, "exp": time.Now().Add(time.Minute).Unix(),
	}).SignedString([]byte(s.env["ONCEPAID_TENANT_JWT_SECRET"]))
	if err != nil {
		return answer{}, err
	}
	return s.send(ctx, method, "/api/billing/"+route, token, body)
}

func (s *Stack) checkOutPlan(ctx context.Context, id, plan string) (answer, error) {
	return s.checkOutSeats(ctx, id, plan, 1)
}

func (s *Stack) checkOutSeats(ctx context.Context, id, plan string, seats int64) (answer, error) {
	body, _ := json.Marshal(struct { // Its fields always encode.
		Plan  string `json:"plan"`
		Seats int64  `json:"seats"`
	}{plan, seats})
	return s.bill(ctx, http.MethodPost, "checkout", id, body)
}

func (s *Stack) openPortal(ctx context.Context, id string) (answer, error) {
	return s.bill(ctx, http.MethodPost, "portal", id, nil)
}

func (s *Stack) subscription(ctx context.Context, id string) (tenant.Entitlement, error) {
	reply, err := s.bill(ctx, http.MethodGet, "subscription", id, nil)
	return reply.Entitlement, err
}

func (s *Stack) plansOnSale() []string { return s.catalog.PlansOnSale() }

// plansFor includes the plans that name the tenant.
func (s *Stack) plansFor(id string) []string {
	return slices.DeleteFunc(s.catalog.PlanKeys(), func(key string) bool {
		return s.catalog.Plans[key].Retired || !s.catalog.Plans[key].OfferedTo(id)
	})
}

// tenantOf is the tenant that a page or a form is about.
func tenantOf(r *http.Request) string { return cmp.Or(r.FormValue("tenant"), demoTenant) }

func (s *Stack) checkTenant(r *http.Request, view *tenantView) {
	current, err := s.subscription(r.Context(), tenantOf(r))
	view.Name, view.Plans = s.catalog.Name, s.plansFor(tenantOf(r))
	view.SellsSeats = slices.ContainsFunc(view.Plans, func(key string) bool { return s.catalog.Plans[key].SeatLimit() > 1 })
	view.Entitlement, view.Unanswered = s.tenants.remember(tenantOf(r), current, err), err
}

// submitTenant starts a checkout if the form names a plan, and otherwise opens the portal.
func (s *Stack) submitTenant(w http.ResponseWriter, r *http.Request) {
	var session answer
	var err error
	if plan := r.FormValue("plan"); plan != "" {
		seats, _ := strconv.ParseInt(cmp.Or(r.FormValue("seats"), "1"), 10, 64) // The API refuses the 0 of what is no number.
		session, err = s.checkOutSeats(r.Context(), tenantOf(r), plan, seats)
	} else {
		session, err = s.openPortal(r.Context(), tenantOf(r))
	}
	if err != nil {
		s.renderStart(w, r, startView{Tenant: tenantView{Problem: err}})
		return
	}
	http.Redirect(w, r, session.URL, http.StatusSeeOther)
}

func (s *Stack) submitNeighbour(w http.ResponseWriter, r *http.Request) {
	said, err := s.flood(r.Context())
	if err != nil {
		said = "That went wrong: " + err.Error()
	}
	s.renderStart(w, r, startView{Noise: said})
}

// flood has one tenant ask for far more checkouts than it may, while another asks for one.
func (s *Stack) flood(ctx context.Context) (saw string, err error) {
	plans := s.plansOnSale()
	if len(plans) == 0 {
		return "", errors.New("the catalogue has no plan on sale")
	}
	run := strings.ToLower(rand.Text()[:6]) // New tenants have their whole allowance.
	results := make([]error, floodSize)
	var burst sync.WaitGroup
	for i := range results {
		burst.Go(func() { _, results[i] = s.checkOutPlan(ctx, "noisy-"+run, plans[0]) })
	}
	_, err = s.checkOutPlan(ctx, "quiet-"+run, plans[0])
	burst.Wait()
	if err != nil {
		return "", fmt.Errorf("the quiet tenant's checkout: %w", err)
	}
	refused := 0
	for _, err := range results {
		if r, ok := errors.AsType[*refusal](err); ok && r.HTTPStatus == http.StatusTooManyRequests {
			refused++
		} else if err != nil {
			return "", fmt.Errorf("the noisy tenant's checkout: %w", err)
		}
	}
	return fmt.Sprintf("The noisy tenant asked %d times and got 429 for %d; the quiet one got its checkout", floodSize, refused),
		expect(refused > 0, "none of %d checkouts was refused, so tenant_checkout allows them all", floodSize)
}
