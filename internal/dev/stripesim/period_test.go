package stripesim_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

var plans = []stripesim.Plan{
	{Name: "solo", Price: "price_1", OnSale: true},
	{Name: "team", Price: "price_2", OnSale: true},
	{Name: "legacy", Price: "price_3"},
}

// subscribe puts a new Customer of the tenant "<acme>" on price_1.
func subscribe(t *testing.T, sim *stripesim.Sim) stripesim.Subscription {
	t.Helper()
	customer := call(t, sim, "/v1/customers", url.Values{"metadata[tenantId]": {"<acme>"}}).ID
	form := planOrder(customer)
	form.Set("metadata[tenantId]", "<acme>")
	form.Set("subscription_data[metadata][tenantId]", "<acme>")
	_, err := sim.Subscribe(call(t, sim, sessions, form).ID)
	must(t, err)
	return sim.Subscriptions(customer)[0]
}

func portalOf(t *testing.T, sim *stripesim.Sim, sub stripesim.Subscription) string {
	t.Helper()
	return call(t, sim, "/v1/billing_portal/sessions", url.Values{"customer": {sub.Customer}}).URL
}

func TestEndingAPeriodRenewsOrCancels(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	for _, cancel := range []func(string) (stripesim.Event, error){sim.CancelInPortal, sim.CancelAtPeriodEnd} {
		first := subscribe(t, sim)
		event, err := sim.EndPeriod(first.ID)
		must(t, err)
		sub := sim.Subscriptions(first.Customer)[0]
		invoice := read[invoiceJSON](t, sim, "/v1/invoices/"+string(sub.LatestInvoice))
		if event.Type != "customer.subscription.updated" || sub.Status != "active" || sub.LatestInvoice == first.LatestInvoice ||
			invoice.Status != "paid" || sub.PeriodEnd() != stripesim.MonthAfter(first.PeriodEnd().Time(), time.Unix(first.Created, 0)) {
			t.Errorf("a renewal gave %s, %+v, %+v", event.Type, sub, invoice)
		}

		_, err = cancel(sub.ID)
		must(t, err)
		event, err = sim.EndPeriod(sub.ID)
		must(t, err)
		sub = sim.Subscriptions(first.Customer)[0]
		if event.Type != "customer.subscription.deleted" || sub.Status != "canceled" || max(sub.CancelAt, sub.PeriodEnd()) > sub.CanceledAt {
			t.Errorf("a cancellation gave %s, %+v", event.Type, sub)
		}
	}
}

func TestTimeRenewsUntilACancellationIsDue(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	sub := subscribe(t, sim)
	end := sub.PeriodEnd().Time().AddDate(0, 1, 10)
	_, err := sim.CancelAt(sub.ID, end)
	must(t, err)
	for _, c := range []struct {
		to   time.Time
		want string
	}{{time.Now(), "[]"}, {end.Add(-time.Second), "[updated updated]"}, {end, "[deleted]"}, {end.AddDate(1, 0, 0), "[]"}} {
		events, err := sim.AdvanceTo(c.to)
		must(t, err)
		var got []string
		for _, event := range events {
			got = append(got, strings.TrimPrefix(event.Type, "customer.subscription."))
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("by %s: got %v, want %s", c.to, got, c.want)
		}
	}
}

func TestACancellationThatFellDueBetweenRunsIsSent(t *testing.T) {
	t.Parallel()
	state := filepath.Join(t.TempDir(), "state")
	sim := start(t, stripesim.Options{StateFile: state})
	sub := subscribe(t, sim)
	_, err := sim.CancelAt(sub.ID, time.Now().Add(-time.Hour))
	must(t, err)

	endpoint, bodies := shop(t)
	sim = start(t, stripesim.Options{StateFile: state, Endpoint: endpoint, Clock: true})
	if body := <-bodies; !strings.Contains(body, "customer.subscription.deleted") || call(t, sim, "/v1/subscriptions/"+sub.ID, nil).Status != "canceled" {
		t.Errorf("got %s", body)
	}
}

func TestThePortalSwitchesOnlyToAnotherPlanOnSale(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{Plans: plans})
	sub := subscribe(t, sim)
	portal := portalOf(t, sim, sub)
	if page := browse(sim, "GET", portal, nil).Body.String(); strings.Count(page, "Switch to") != 1 || !strings.Contains(page, "Switch to team") {
		t.Errorf("the portal: %s", page)
	}
	for _, c := range []struct {
		to, want string
		status   int
	}{{"price_3", "price_1", http.StatusConflict}, {"price_x", "price_1", http.StatusConflict}, {"price_2", "price_2", http.StatusSeeOther}} {
		reply := browse(sim, "POST", portal, url.Values{"subscription": {sub.ID}, "action": {"switch:" + c.to}})
		if got := sim.Subscriptions(sub.Customer)[0].Price(); reply.Code != c.status || got != c.want {
			t.Errorf("switching to %s gave %d and %s", c.to, reply.Code, got)
		}
	}
	if page := browse(sim, "GET", "/events", nil).Body.String(); strings.Count(page, "to solo for") != 2 || strings.Count(page, "to team for") != 1 {
		t.Errorf("the events page: %s", page)
	}
}

func TestAPeriodEndsOnTheLastDayOfAShortMonth(t *testing.T) {
	created := time.Date(2027, time.December, 31, 9, 0, 0, 0, time.UTC)
	end := created
	for _, want := range []string{"2028-01-31", "2028-02-29", "2028-03-31", "2028-04-30", "2028-05-31"} {
		end = stripesim.MonthAfter(end, created).Time()
		if got := end.UTC().Format(time.DateTime); got != want+" 09:00:00" {
			t.Fatalf("a period ends at %s, and not on %s", got, want)
		}
	}
}
