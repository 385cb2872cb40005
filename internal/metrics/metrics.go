// Package metrics counts what happens, for Prometheus. Every label comes from a
// short fixed list or from the catalogue, so none can hold personal data.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
	"github.com/oncepaid/oncepaid/webhook"
)

// Metrics is one process's metrics.
type Metrics struct {
	registry     *prometheus.Registry
	prefixed     prometheus.Registerer
	deliveries   *prometheus.CounterVec
	refusals     *prometheus.CounterVec
	stripeCalls  *prometheus.CounterVec
	attempts     *prometheus.CounterVec
	eventToGrant prometheus.Histogram
}

// New returns metrics at zero.
func New() *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	m.prefixed = prometheus.WrapRegistererWithPrefix("oncepaid_", m.registry)
	m.prefixed.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(m.prefixed).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m.deliveries = counter("deliveries_total", "Webhook deliveries, by outcome.", "outcome")
	m.refusals = counter("refusals_total", "Refused requests, by the rung of the ladder that refused them.", "route", "rung", "code")
	m.stripeCalls = counter("stripe_calls_total", `Calls to Stripe, by lane and HTTP status, which is "0" for no answer.`, "lane", "status")
	m.attempts = counter("message_attempts_total", "Attempts to deliver a message, by endpoint and outcome.", "endpoint", "outcome")
	m.eventToGrant = promauto.With(m.prefixed).NewHistogram(prometheus.HistogramOpts{
		Name: "event_to_grant_seconds", Help: "Time from storing a paid event to committing its grant.",
		Buckets: []float64{.025, .05, .1, .25, .5, 1, 2.5, 10, 60, 600, 3600},
	})
	// A series that first appears at 1 shows no increase, so alerts would miss it.
	for _, outcome := range webhook.Outcomes() {
		m.deliveries.WithLabelValues(string(outcome))
	}
	for _, lane := range []stripeapi.Lane{stripeapi.Anonymous, stripeapi.Known, stripeapi.Background} {
		for _, status := range []string{"200", "401", "403", "429"} {
			m.stripeCalls.WithLabelValues(string(lane), status)
		}
	}
	return m
}

// Route returns /metrics, which also reads the service's figures on each request.
func (m *Metrics) Route(service *ops.Service, limit web.Limit) web.Route {
	m.prefixed.MustRegister(databaseCollector{service})
	for name := range service.Catalog.Endpoints {
		m.attempts.WithLabelValues(name, "delivered")
		m.attempts.WithLabelValues(name, "failed")
	}
	handler := promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
	return web.Get("/metrics", limit, func(w http.ResponseWriter, r *http.Request) error {
		handler.ServeHTTP(w, r)
		return nil
	})
}

// Delivery counts a webhook delivery.
func (m *Metrics) Delivery(outcome webhook.Outcome) {
	m.deliveries.WithLabelValues(string(outcome)).Inc()
}

// StripeCall counts a call to Stripe.
func (m *Metrics) StripeCall(lane stripeapi.Lane, status int) {
	m.stripeCalls.WithLabelValues(string(lane), strconv.Itoa(status)).Inc()
}

// Attempt counts an attempt to deliver a message.
func (m *Metrics) Attempt(endpoint string, delivered bool) {
	outcome := "failed"
	if delivered {
		outcome = "delivered"
	}
	m.attempts.WithLabelValues(endpoint, outcome).Inc()
}

// Grant notes how long a grant took.
func (m *Metrics) Grant(took time.Duration) { m.eventToGrant.Observe(took.Seconds()) }

// Refusal counts a refused request.
func (m *Metrics) Refusal(route, code string) {
	m.refusals.WithLabelValues(route, rungOf(code), code).Inc()
}

func rungOf(code string) string {
	switch code {
	case "rate_limited":
		return "own_bucket"
	case "unauthorized", "no_tenant", "no_license", "expired", "invalid_signature":
		return "identity"
	case "already_owned", "payment_pending", "already_subscribed", "no_customer", "not_renewable", "not_transferable", "device_limit", "too_many_changes":
		return "ownership"
	case "busy":
		return "shared_bucket"
	case "stripe_unavailable", "unavailable":
		return "outage"
	default:
		return "parse"
	}
}
