package app_test

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func scrape(s *shoptest.Shop) string {
	s.T.Helper()
	reply := s.Do(http.MethodGet, s.AdminURL+"/metrics", "")
	shoptest.Equal(s.T, "/metrics", reply.Status, http.StatusOK)
	return reply.Body
}

func TestMetricsTellWhatHappenedAndNameNobody(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithCredits(t, shoptest.Products)
	session, _ := s.Buy("pat@example.com")
	s.Post("/api/checkout", shoptest.Credentials("pat@example.com", ""))
	s.Post("/api/checkout", "{")
	s.Post("/webhooks/stripe", "{}", "Stripe-Signature", stripesim.Signature("whsec_other", time.Now(), []byte("{}")))
	for _, tag := range []stripesim.Metadata{{"app": "another"}, {"app": "rentwatch", "kind": "gift"}} {
		s.Deliver(s.Pay(s.Stripe.NewSession(stripesim.SessionSpec{Metadata: tag})))
	}
	s.Exec(`insert into river_job (kind, args, queue, max_attempts, created_at) values ('mail', '{}', 'unworked', 1, now() - interval '1 hour')`)

	text := scrape(s)
	shoptest.Contains(t, "the metrics", text,
		"oncepaid_deliveries_total{outcome=\"accepted\"} 2\n",
		"oncepaid_deliveries_total{outcome=\"ignored\"} 1\n",
		"oncepaid_deliveries_total{outcome=\"bad_signature\"} 1\n",
		"oncepaid_event_to_grant_seconds_count 1\n",
		"oncepaid_oldest_job_age_seconds 36",
		"oncepaid_attention_items{kind=\"undeliverable\"} 1\n",
		"oncepaid_attention_items{kind=\"held\"} 0\n",
		"oncepaid_refusals_total{code=\"already_owned\",route=\"/api/checkout\",rung=\"ownership\"} 1\n",
		"oncepaid_refusals_total{code=\"invalid_body\",route=\"/api/checkout\",rung=\"parse\"} 1\n",
		"oncepaid_stripe_calls_total{lane=\"anonymous\",status=\"200\"} 1\n")
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") && (!strings.HasPrefix(line, "oncepaid_") || strings.Contains(line, "@") || strings.Contains(line, session.ID)) {
			t.Errorf("unprefixed or personal: %s", line)
		}
	}
	shoptest.Equal(t, "on the public listener", s.Get("/metrics").Status, http.StatusNotFound)

	rules := string(shoptest.Must(os.ReadFile("../../deploy/alerts.yml")))
	for _, used := range regexp.MustCompile(`oncepaid_\w+|(outcome|rung|status)="\w+"`).FindAllString(rules, -1) {
		if used != `rung="shared_bucket"` { // Not provoked here.
			shoptest.Contains(t, "the metrics that the alert rules use", text, used)
		}
	}
}

func TestAFailingDatabaseIsNotReportedAsAllWell(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	s.Exec(`alter table reconciliation rename to gone`)
	text := scrape(s)
	shoptest.Contains(t, "the metrics", text, "oncepaid_database_up 0\n")
	shoptest.Equal(t, "attention is reported", strings.Contains(text, "oncepaid_attention_items"), false)
}
