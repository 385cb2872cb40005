package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/ops"
)

const readTimeout = 3 * time.Second

var (
	databaseUp    = prometheus.NewDesc("database_up", "Whether the database answered this scrape.", nil, nil)
	readOnly      = prometheus.NewDesc("database_read_only", "Whether the database refuses writes.", nil, nil)
	waitingJobs   = prometheus.NewDesc("jobs", "Unfinished jobs.", []string{"state"}, nil)
	oldestJob     = prometheus.NewDesc("oldest_job_age_seconds", "Age of the oldest unfinished job, or 0.", nil, nil)
	items         = prometheus.NewDesc("attention_items", "Items that need an operator.", []string{"kind"}, nil)
	messages      = prometheus.NewDesc("messages_waiting", "Messages that are neither delivered nor dismissed.", []string{"endpoint"}, nil)
	endpointUp    = prometheus.NewDesc("endpoint_up", "Whether no new message has failed since the endpoint last took one.", []string{"endpoint"}, nil)
	lastReconcile = prometheus.NewDesc("last_reconcile_timestamp_seconds", "When the last good reconcile began.", nil, nil)
)

// databaseCollector collects the figures that live in the database, and so are the same on
// every replica.
type databaseCollector struct{ service *ops.Service }

func (databaseCollector) Describe(descs chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{databaseUp, readOnly, waitingJobs, oldestJob, items, messages, endpointUp, lastReconcile} {
		descs <- desc
	}
}

// Collect leaves out what it cannot read. A zero would say that all is well.
func (c databaseCollector) Collect(metrics chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, value float64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), readTimeout)
	defer cancel()
	health, err := c.service.Health(ctx)
	var counts map[attention.Kind]int
	if err == nil {
		counts, err = c.service.Attention.Count(ctx, c.service.DB)
	}
	var endpoints []ops.Endpoint
	if err == nil {
		endpoints, err = c.service.Endpoints(ctx)
	}
	if err != nil {
		gauge(databaseUp, 0)
		return
	}
	gauge(databaseUp, 1)
	gauge(readOnly, oneIf(health.ReadOnly))
	gauge(waitingJobs, float64(health.Queued+health.Running+health.Retrying-health.FailedBefore), "queued")
	gauge(waitingJobs, float64(health.FailedBefore), "retrying")
	var age time.Duration
	if health.OldestJob != nil {
		age = max(0, time.Since(*health.OldestJob))
	}
	gauge(oldestJob, age.Seconds())
	gauge(lastReconcile, float64(health.LastReconcile.Unix()))
	for kind, n := range counts {
		gauge(items, float64(n), string(kind))
	}
	for _, e := range endpoints {
		gauge(messages, float64(e.Waiting), e.Name)
		gauge(endpointUp, oneIf(e.State == ops.EndpointOK), e.Name)
	}
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
