package stripesim_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const sessions = "/v1/checkout/sessions"

type result struct {
	Code          int // The HTTP status, or 0 if the reply was cut off.
	ID, URL       string
	Status        string
	PaymentStatus string          `json:"payment_status"`
	PaymentIntent json.RawMessage `json:"payment_intent"`
	HasMore       bool            `json:"has_more"`
	Data          []result
	Error         struct{ Param, Code string }
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, opts stripesim.Options) *stripesim.Sim {
	t.Helper()
	sim, err := stripesim.Start(opts)
	must(t, err)
	t.Cleanup(sim.Close)
	return sim
}

// order is a valid request for a session, with pairs of names and values set over it.
func order(pairs ...string) url.Values {
	form := url.Values{
		"mode": {"payment"}, "success_url": {"http://127.0.0.1/success?session_id={CHECKOUT_SESSION_ID}"},
		"line_items[0][quantity]": {"1"}, "line_items[0][price_data][currency]": {"jpy"},
		"line_items[0][price_data][unit_amount]": {"2000"}, "line_items[0][price_data][product_data][name]": {"A <b> licence"},
	}
	for pair := range slices.Chunk(pairs, 2) {
		form.Set(pair[0], pair[1])
	}
	return form
}

// call posts a form, or gets if there is none. headers are pairs of names and values.
func call(t *testing.T, sim *stripesim.Sim, path string, form url.Values, headers ...string) (r result) {
	t.Helper()
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, sim.URL()+path, strings.NewReader(form.Encode()))
	if form != nil {
		req.Method = http.MethodPost
	}
	headers = append([]string{"Authorization", "Bearer " + stripesim.Key, "Stripe-Version", stripesim.APIVersion,
		"Content-Type", "application/x-www-form-urlencoded"}, headers...)
	for pair := range slices.Chunk(headers, 2) {
		req.Header.Set(pair[0], pair[1])
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Error(err)
		return r
	}
	defer resp.Body.Close()
	if body, err := io.ReadAll(resp.Body); err == nil && json.Unmarshal(body, &r) == nil {
		r.Code = resp.StatusCode
	}
	return r
}

func TestBadRequestsMakeNothing(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	for param, form := range map[string]url.Values{
		"mood":          order("mood", "x"),
		"success_url":   order("success_url", ""),
		"expires_at":    order("expires_at", strconv.FormatInt(time.Now().Unix()+60, 10)),
		"metadata[a]":   order("metadata[a]", strings.Repeat("x", 501)),
		"automatic_tax": order("managed_payments[enabled]", "true", "automatic_tax[enabled]", "true"),

		"line_items[0][price_data][product_data][tax_code]": order("managed_payments[enabled]", "true"),
	} {
		if got := call(t, sim, sessions, form); got.Code != 400 || got.Error.Param != param {
			t.Errorf("%s: got %+v", param, got)
		}
	}
	key, version := call(t, sim, sessions, order(), "Authorization", "Bearer sk_test_other"), call(t, sim, sessions, order(), "Stripe-Version", "2023-10-16")
	if key.Code != 401 || version.Code != 400 || len(sim.Sessions()) != 0 || len(sim.CallsTo("POST", sessions)) != 8 {
		t.Errorf("key %d, version %d, %d sessions, %d calls", key.Code, version.Code, len(sim.Sessions()), len(sim.Calls()))
	}
}

func TestIdempotencyKeysUnderFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault               stripesim.Fault
		first, second, made int
	}{
		"a success is replayed":       {stripesim.Fault{}, 200, 200, 1},
		"a 500 is replayed":           {stripesim.Fault{Status: 500}, 500, 500, 0},
		"a 500 may hide work":         {stripesim.Fault{Status: 500, AfterWork: true}, 500, 500, 1},
		"a 429 is not stored":         {stripesim.Fault{Status: 429}, 429, 200, 1},
		"a dropped reply is replayed": {stripesim.Fault{DropReply: true}, 0, 200, 1},
	} {
		sim := start(t, stripesim.Options{})
		c.fault.Method, c.fault.Path, c.fault.Times = "POST", sessions, 1
		sim.Inject(c.fault)
		first, second := call(t, sim, sessions, order(), "Idempotency-Key", "k"), call(t, sim, sessions, order(), "Idempotency-Key", "k")
		changed := call(t, sim, sessions, order("locale", "fr"), "Idempotency-Key", "k")
		if first.Code != c.first || second.Code != c.second || changed.Code != 400 || len(sim.Sessions()) != c.made {
			t.Errorf("%s: got %d, %d, %d and %d sessions", name, first.Code, second.Code, changed.Code, len(sim.Sessions()))
		}
	}
}

func TestAKeyInFlightConflicts(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	stall, codes := make(chan struct{}), make(chan int, 2)
	sim.Inject(stripesim.Fault{Stall: stall})
	for range 2 {
		go func() { codes <- call(t, sim, sessions, order(), "Idempotency-Key", "k").Code }()
	}
	loser := <-codes
	close(stall)
	if winner := <-codes; loser != 409 || winner != 200 {
		t.Fatalf("got %d, then %d", loser, winner)
	}
}

func TestListsPageNewestFirst(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	var ids []string
	for _, second := range []int64{300, 100, 200, 200, 400} {
		ids = append(ids, sim.NewSession(stripesim.SessionSpec{Created: time.Unix(second, 0)}).ID)
	}
	_, err := sim.Pay(ids[2], stripesim.Paid)
	must(t, err)
	paid, err := sim.Session(ids[2])
	must(t, err)

	for query, want := range map[string][]string{
		"":                             {ids[4], ids[0], ids[3], ids[2], ids[1]},
		"created[gte]=200":             {ids[4], ids[0], ids[3], ids[2]},
		"status=open&created[lte]=200": {ids[3], ids[1]},
		"payment_intent=pi_unknown":    nil,

		"payment_intent=" + string(paid.PaymentIntent): {ids[2]},
	} {
		var got []string
		for after, more := "", true; more; {
			page := call(t, sim, sessions+"?limit=2&starting_after="+after+"&"+query, nil)
			for _, session := range page.Data {
				got, after = append(got, session.ID), session.ID
			}
			more = page.HasMore
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", query, got, want)
		}
	}
}

func TestPaymentsShowInTheAPI(t *testing.T) {
	t.Parallel()
	sim := start(t, stripesim.Options{})
	for _, c := range []struct {
		method         stripesim.Method
		then           func(string) (stripesim.Event, error)
		status, intent string
	}{
		{stripesim.Paid, nil, "paid", `"status":"succeeded"`},
		{stripesim.Free, nil, "no_payment_required", `null`},
		{stripesim.Delayed, nil, "unpaid", `"status":"processing"`},
		{stripesim.Delayed, sim.Clear, "paid", `"status":"succeeded"`},
		{stripesim.Delayed, sim.Fail, "unpaid", `"status":"requires_payment_method"`},
	} {
		session := call(t, sim, sessions, order())
		_, err := sim.Pay(session.URL, c.method)
		if must(t, err); c.then != nil {
			_, err = c.then(session.ID)
			must(t, err)
		}
		got := call(t, sim, sessions+"/"+session.ID+"?expand[0]=payment_intent", nil)
		if got.Status != "complete" || got.PaymentStatus != c.status || !strings.Contains(string(got.PaymentIntent), c.intent) {
			t.Errorf("%s: got %s, %s, %s", c.method, got.Status, got.PaymentStatus, got.PaymentIntent)
		}
		if _, err := sim.Pay(session.URL, c.method); err == nil || call(t, sim, sessions+"/"+session.ID+"/expire", url.Values{}).Code != 400 {
			t.Errorf("%s: a complete session was paid again or expired", c.method)
		}
	}
	open := call(t, sim, sessions, order())
	if got := call(t, sim, sessions+"/"+open.ID+"/expire", url.Values{}); got.Status != "expired" {
		t.Errorf("expire gave %+v", got)
	}
}

func TestStateOutlivesARun(t *testing.T) {
	t.Parallel()
	opts := stripesim.Options{StateFile: filepath.Join(t.TempDir(), "state")}
	first := start(t, opts)
	session := call(t, first, sessions, order("metadata[kind]", "license"))
	_, err := first.Pay(session.ID, stripesim.Delayed)
	must(t, err)
	first.Close()

	second := start(t, opts)
	event, err := second.Clear(session.ID)
	if must(t, err); !strings.Contains(string(event.Body), `"kind": "license"`) || len(second.Events()) != 2 {
		t.Fatalf("%d events, the last %s", len(second.Events()), event.Body)
	}
}
