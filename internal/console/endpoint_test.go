package console_test

import (
	"html"
	"net/http"
	"slices"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestMessagesAreFoundReplayedAndResent(t *testing.T) {
	o, vendor := signInWithCredits(t, shoptest.Products+"[plans.team]\nprice = \"price_team\"\n")
	o.Buy(pat)
	order := o.Order(sam, 1, "user-7")
	shoptest.Equal(t, "a search for its reference", o.post("/search", form("q", "user-7")).Header.Get("Location"), "/purchase?id="+order.ID)
	o.Subscribe("acme", "team")
	o.read("/", "<h2>Endpoints</h2>", ">ok<", "No message waiting")
	o.read("/buyer?id="+pat, "license.changed message", `"active": true`)
	o.read("/tenant?id=acme", "subscription.changed message", `"entitled": true`)
	shoptest.Equal(t, "orders among the payments", len(found(o.read("/purchases?for=orders"), `"/buyer\?id=(.+?)"`)), 1)

	ids := found(o.read("/endpoint?id=app", vendor.URL), `type="checkbox" name="id" value="(\w+)"`)
	shoptest.Equal(t, "the messages", len(ids), 3)
	for i, about := range []string{"/tenant?id=acme", "/purchase?id=cs_", "/buyer?id=pat"} {
		o.read(o.post("/search", form("q", ids[i])).Header.Get("Location"), ">delivered<", `<dd><a href="`+about, "it answered 200")
	}
	shoptest.Contains(t, "the notice", o.act("replay-messages", "id", ids[0], "id", ids[2], "id", ids[0]), "Replaying 2 messages.")
	shoptest.Equal(t, "posts after the replay", len(vendor.Messages()), 5)

	o.Exec(`update purchases set changed_at = now() - interval '2 days'`)
	shoptest.Contains(t, "a day's resend", o.act("resend-endpoint", "id", "app", "since", "24h"), "Queued 2 messages")
	shoptest.Contains(t, "a full resend", o.act("resend-endpoint", "id", "app"), "Queued 3 messages")
	o.read("/audit", "message replayed", "/message?id="+ids[0], "endpoint resent", "app: everything")
	shoptest.Contains(t, "a test", o.post("/ping", form("id", "app")).Body, "It took the signed ping")

	o.Exec(`insert into endpoint_messages (id, endpoint, type, subject, revision, cause, body, erased, created_at)
		select 'msg_z' || n, 'app', 'license.changed', n, 1, 'payment', '{}', false, now() from generate_series(1, 51) n`)
	var waiting []string
	for next := []string{"/endpoint?id=app&show=waiting"}; len(next) > 0; {
		page := o.read(next[0])
		waiting, next = append(waiting, found(page, `"/message\?id=(\w+)"`)...), found(page, `rel="next" href="(.+?)"`)
	}
	shoptest.Equal(t, "waiting messages over two pages", len(slices.Compact(waiting)), 51)

	for path, want := range map[string]int{
		"/endpoint": 404, "/endpoint?id=other": 404, "/endpoint?id=app&show=x": 400, "/endpoint?id=app&before=x": 400, "/message?id=msg_x": 404,
		"/actions/replay-messages": 400, "/actions/replay-messages?id=x": 404, "/actions/dismiss?id=" + ids[0]: 404, "/purchases?for=x": 400,
	} {
		shoptest.Equal(t, path, o.get(path).Status, want)
	}
	shoptest.Equal(t, "a resend since no known time", o.post("/actions/resend-endpoint", form("id", "app", "since", "x")).Status, http.StatusBadRequest)
}

func TestAnEndpointInTroubleSaysWhatCanBeDone(t *testing.T) {
	o, vendor := signInWithCredits(t, "")
	order, message := o.refusedOrder(vendor, pat)
	o.Exec(`update river_job set state = 'pending' where kind = 'notify'; update endpoint_health set failures = 5, probe_at = now() + interval '1 hour'`)
	o.read("/", "Messages are delayed", "Failures: 1 in")
	o.Exec(`update river_job set state = 'retryable' where kind = 'notify'; update endpoint_health set failures = 1`)
	o.read("/endpoint?id=app", ">failing<", "1 message", "It answered 500.", "none yet")
	shoptest.Contains(t, "a test", html.UnescapeString(o.post("/ping", form("id", "app")).Body), "It did not take the signed ping", foreign)

	o.Exec(`update river_job set state = 'discarded', finalized_at = now() where kind = 'notify'`)
	item := found(o.read("/", "A message did not reach its endpoint", "/message?id="+message), `href="(/actions/dismiss.+?)"`)
	o.read(item[0], "It is not sent again")
	o.read("/jobs?kind=notify", "/endpoint?id=app")

	o.Exec(`update endpoint_messages set created_at = now() - interval '1 hour'; update endpoint_health set failing_since = now() - interval '1 hour', failures = 5`)
	o.read("/", "1 thing needs attention", "An endpoint takes no messages", `action="/actions/replay-endpoint"`)
	o.read("/endpoint?id=app", ">down<", "Dismiss all waiting…")
	o.read("/actions/dismiss?id=endpoint:app", "Their retries go on", "Dismiss 1 message")
	vendor.Answer(nil)
	shoptest.Contains(t, "the home page", o.act("replay-endpoint", "id", "app"), "Replaying 1 waiting message", "Nothing needs attention")
	shoptest.Equal(t, "what the endpoint knows", vendor.Latest("order.changed")[order.ID].Status, "paid")

	_, message = o.refusedOrder(vendor, sam)
	o.Restart(shoptest.Head + shoptest.Products)
	o.read("/", "An endpoint has left the catalogue", ">missing<")
	o.read("/actions/dismiss?id=endpoint:app", "is given up", "Give up 1 message")
	shoptest.Equal(t, "a replay to nowhere", o.post("/actions/replay-messages", form("id", message)).Status, http.StatusConflict)
	o.crawl(`replay-endpoint|resend-endpoint|id="ping"`)
	shoptest.Contains(t, "the endpoint's page", o.act("dismiss", "id", "endpoint:app", "back", "/endpoint?id=app"), "0 messages", ">dismissed<")
	o.read("/", "Nothing needs attention")
}
