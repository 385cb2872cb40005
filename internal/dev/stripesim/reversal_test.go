package stripesim_test

import (
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func paidIntent(t *testing.T, sim *stripesim.Sim) (session, intent string) {
	t.Helper()
	event, err := sim.Pay(sim.NewSession(stripesim.SessionSpec{Metadata: stripesim.Metadata{"kind": "license"}}).ID, stripesim.Paid)
	must(t, err)
	paid, err := sim.Session(event.ObjectID)
	must(t, err)
	return paid.ID, string(paid.PaymentIntent)
}

// emits checks the types of a change's events, and returns its id.
func emits(t *testing.T, want string) func(stripesim.Change, error) string {
	return func(change stripesim.Change, err error) string {
		t.Helper()
		must(t, err)
		var types []string
		for _, event := range change.Events {
			types = append(types, strings.TrimPrefix(event.Type, "charge.dispute"))
		}
		if got := strings.Join(types, " "); got != want {
			t.Fatalf("got the events %q, want %q", got, want)
		}
		return change.ID
	}
}

func TestRefundsStopAtThePaymentAndAtAChargeback(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	session, intent := paidIntent(t, sim)
	refund := func(form url.Values, status int, code string) {
		t.Helper()
		form.Set("payment_intent", intent)
		if got := call(t, sim, "/v1/refunds", form); got.Code != status || got.Error.Code != code {
			t.Fatalf("refunding %v gave %+v, want %d %s", form, got, status, code)
		}
	}
	part := emits(t, "refund.created charge.refunded")(sim.Refund(session, 500))
	refund(url.Values{"amount": {"1501"}}, 400, "")
	refund(url.Values{"metadata[by]": {"us"}}, 200, "")
	refund(url.Values{}, 400, "charge_already_refunded")
	emits(t, "refund.failed refund.updated charge.refund.updated")(sim.FailRefund(part))

	dispute := emits(t, ".created")(sim.Dispute(intent, stripesim.Inquiry))
	refund(url.Values{"amount": {"100"}}, 200, "")
	emits(t, ".updated .funds_withdrawn")(sim.MoveDispute(dispute, stripesim.Chargeback))
	emits(t, ".closed")(sim.MoveDispute(dispute, stripesim.Lost))
	refund(url.Values{}, 400, "charge_disputed")
	emits(t, ".closed .funds_reinstated")(sim.MoveDispute(dispute, stripesim.Won))
	refund(url.Values{}, 200, "")

	if got := sim.Refunds(session); len(got) != 4 || got[1].Amount != 1500 || got[1].Metadata["by"] != "us" || got[3].Amount != 400 {
		t.Fatalf("the refunds are %+v", got)
	}
	if got := call(t, sim, "/v1/disputes/"+dispute, nil); got.Status != "won" {
		t.Fatalf("the dispute is %+v", got)
	}
}

func TestReversalsAreListedByAgeAndPaymentInTheNextRun(t *testing.T) {
	t.Parallel()
	opts := stripesim.Options{StateFile: filepath.Join(t.TempDir(), "state")}
	sim := start(t, opts)
	_, intent := paidIntent(t, sim)
	_, other := paidIntent(t, sim)
	ids := map[string][]string{}
	for _, payment := range []string{other, intent, intent} {
		ids["refunds"] = append(ids["refunds"], emits(t, "refund.created charge.refunded")(sim.Refund(payment, 1)))
		ids["disputes"] = append(ids["disputes"], emits(t, ".created")(sim.Dispute(payment, stripesim.Inquiry)))
	}
	for _, made := range ids {
		must(t, sim.Backdate(made[2], time.Unix(1000, 0)))
	}
	sim = start(t, opts)
	for list, made := range ids {
		for query, want := range map[string][]string{
			"created[gte]=1001":                 {made[1], made[0]},
			"payment_intent=" + intent:          {made[1], made[2]},
			"limit=1&starting_after=" + made[0]: {made[2]},
		} {
			var got []string
			for _, row := range call(t, sim, "/v1/"+list+"?"+query, nil).Data {
				got = append(got, row.ID)
			}
			if strings.Join(got, " ") != strings.Join(want, " ") {
				t.Errorf("%s?%s gave %v, want %v", list, query, got, want)
			}
		}
	}
}

func TestThePaymentsPageReversesAndRepeatsAPayment(t *testing.T) {
	t.Parallel()
	endpoint, bodies := shop(t)
	sim := start(t, stripesim.Options{Endpoint: endpoint})
	session, _ := paidIntent(t, sim)
	press := func(id, action string, form url.Values, status, delivered int) string {
		t.Helper()
		page := browse(sim, "POST", "/payments/"+id+"/"+action, form)
		if page.Code != status || len(bodies) != delivered {
			t.Fatalf("%s gave %d with %d webhooks so far: %s", action, page.Code, len(bodies), page.Body)
		}
		return page.Header().Get("Location")
	}
	press(session, "refund-half", nil, http.StatusSeeOther, 2)
	press(sim.Refunds(session)[0].ID, "fail", url.Values{"drop": {"on"}}, http.StatusSeeOther, 2)
	press(session, "chargeback", nil, http.StatusSeeOther, 4)
	press(session, "refund", nil, http.StatusConflict, 4)
	press(sim.Disputes(session)[0].ID, "lost", nil, http.StatusSeeOther, 5)
	if page := browse(sim, "GET", "/payments", nil).Body.String(); !strings.Contains(page, "Win late") || !strings.Contains(page, "Refund of £10") {
		t.Fatalf("the page: %s", page)
	}
	second, err := sim.Session(press(session, "again", nil, http.StatusSeeOther, 5))
	if err != nil || second.ID == session || second.Status != "open" || second.Metadata["kind"] != "license" {
		t.Fatalf("the second session is %+v (%v)", second, err)
	}
}
