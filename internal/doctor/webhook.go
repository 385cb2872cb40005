package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/ingest"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

const runSetup = `Run "oncepaid stripe setup".`

func (a account) endpointURL() string { return a.PublicURL + "/webhooks/stripe" }

// endpoints returns those that deliver the account's own events to us, the
// soundest first.
func (a account) endpoints(ctx context.Context) ([]stripeapi.Endpoint, error) {
	all, err := stripeapi.Collect(a.client.Endpoints(ctx))
	ours := slices.DeleteFunc(all, func(e stripeapi.Endpoint) bool { return e.URL != a.endpointURL() || e.Application != "" })
	slices.SortStableFunc(ours, func(x, y stripeapi.Endpoint) int {
		return cmp.Or(trueFirst(x.Enabled(), y.Enabled()), len(missingEvents(x))-len(missingEvents(y)),
			trueFirst(x.APIVersion == stripeapi.Version, y.APIVersion == stripeapi.Version))
	})
	return ours, err
}

func trueFirst(x, y bool) int {
	switch {
	case x == y:
		return 0
	case x:
		return -1
	default:
		return 1
	}
}

func missingEvents(e stripeapi.Endpoint) []string {
	return slices.DeleteFunc(ingest.EventTypes(), func(event string) bool {
		return slices.Contains(e.Events, event) || slices.Contains(e.Events, "*")
	})
}

func (a account) checkEndpoint(ctx context.Context) []Finding {
	const endpoint, events check = "webhook endpoint", "webhook events"
	if a.PublicURL == "" {
		return []Finding{endpoint.blocked("ONCEPAID_PUBLIC_URL")}
	}
	ours, err := a.endpoints(ctx)
	if err != nil {
		return []Finding{endpoint.unread(err, "Webhook Endpoints")}
	}
	if len(ours) == 0 {
		return []Finding{endpoint.fail(fmt.Sprintf("Stripe has no endpoint for %s in %s mode.", a.endpointURL(), a.StripeKey.Mode()), runSetup)}
	}
	e := ours[0]
	enabled := endpoint.ok(e.ID + " delivers to " + e.URL + ".")
	if !e.Enabled() {
		enabled = endpoint.fail(e.ID+" is disabled, so Stripe delivers nothing.", runSetup)
	}
	complete := events.ok("It is sent every type of event that Oncepaid handles.")
	if missing := missingEvents(e); len(missing) > 0 {
		complete = events.fail("It is not sent "+strings.Join(missing, ", ")+".", runSetup)
	}
	return append([]Finding{enabled, complete}, beyondSetup(ours)...)
}

// beyondSetup checks what an update cannot correct. Neither fault loses a payment:
// the webhook takes any API version, and an event that comes twice counts once.
func beyondSetup(ours []stripeapi.Endpoint) []Finding {
	const version, twins check = "webhook version", "webhook twins"
	e := ours[0]
	findings := []Finding{version.ok("Its events are in API version " + stripeapi.Version + ".")}
	if e.APIVersion != stripeapi.Version {
		findings[0] = version.warn(
			fmt.Sprintf("%s sends events in %s API version, and Oncepaid is built for %s. It accepts them, but Stripe cannot change an endpoint's version in place.",
				e.ID, "the "+cmp.Or(e.APIVersion, "account's default"), stripeapi.Version),
			`To change it, delete the endpoint in Stripe's Dashboard, run "oncepaid stripe setup", restart with the new secret, and run "oncepaid reconcile".`)
	}
	for _, twin := range ours[1:] {
		if twin.Enabled() {
			findings = append(findings, twins.warn(twin.ID+" delivers to the same URL as "+e.ID+", with a secret of its own.",
				"Delete one in Stripe's Dashboard, and keep the other's secret in STRIPE_WEBHOOK_SECRET."))
		}
	}
	return findings
}
