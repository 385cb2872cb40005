package storefront_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestFormsAreRefusedFromOtherSitesLinksAndBuyers(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	const kim = "kim@example.com"
	s.Buy(kim)
	other := signIn(s, kim)
	othersToken, forms := other.page("").form(t, "sign-out").fields.Get("form"), b.forms(t)
	for _, f := range append(forms, b.page("").form(t, "sign-out")) {
		for _, headers := range [][]string{
			{"Sec-Fetch-Site", "cross-site", "Origin", "null"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "https://other.example"},
		} {
			b.send(f, headers...).says(t, 403, "came from another site")
		}
		for _, wrong := range []string{"", "x" + f.fields.Get("form"), othersToken} {
			b.send(f.with("form", wrong), "Origin", "null").says(t, 403, "not from the link that you opened last")
		}
	}
	for _, f := range forms {
		other.send(f.with("form", othersToken)).says(t, 403, "not at your address").omits(t, token)
		b.send(f.with("license", "\x00")).says(t, 403, "not at your address")
	}
	other.page("?license="+s.License(token).ID.String()).says(t, 200, kim).omits(t, token, "Laptop a")

	review := b.page("").form(t, "review-gift").with("to", sam)
	for _, own := range [][]string{{"Sec-Fetch-Site", "same-origin", "Origin", "null"}, {"Origin", "null"}, {"Origin", s.URL}} {
		b.send(review, own...).says(t, 200, "Give this licence away?")
	}
	s.Exec(`update licenses set revoked_at = now()`)
	for _, f := range forms {
		b.send(f).says(t, 403, "turned off").omits(t, token)
	}
	shoptest.Equal(t, "what was done", buyersEntries(s), "")
}

func TestEachFormActsOnceAcrossReplicasAndLeavesNoSecret(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	replicas := []string{s.URL, s.Start(app.RoleWeb).URL}
	race := func(f form) reply {
		t.Helper()
		outcome := func(status int, h http.Header) string {
			return fmt.Sprint(status, h.Get("Location"), h.Get("Refresh"), cookieIn(h))
		}
		replies := shoptest.Race(4, func(i int) string {
			got := s.Do(http.MethodPost, replicas[i%2]+f.action, f.fields.Encode(), "Cookie", b.cookie)
			return outcome(got.Status, got.Header)
		})
		resent := b.send(f)
		shoptest.Equal(t, "replies to "+f.action+" that are like a later one", replies[outcome(resent.status, resent.header)], 4)
		return resent
	}
	page := b.page("")
	b.follow(race(page.form(t, "free"))).says(t, 200, "The device was freed", "0 of 3 in use").omits(t, "Laptop a")
	b.page("?notice=freed").says(t, 200, token).omits(t, "was freed")
	b.follow(b.send(page.form(t, "free").with("device", "dev_unknown"))).says(t, 200, "free already")

	viaAPI := s.Post("/api/checkout/renewal", shoptest.Credentials(pat, token)).URL
	for _, name := range []string{"renew", "upgrade"} {
		sent := race(page.form(t, name))
		url := strings.TrimPrefix(sent.header.Get("Refresh"), "0; url=")
		sent.says(t, 200, `<a href="`+url+`">Continue`)
		shoptest.Equal(t, "whether "+name+" has the API's session for a renewal", url == viaAPI, name == "renew")
		s.Deliver(s.Pay(shoptest.Must(s.Stripe.Session(url))))
		b.send(page.form(t, name)).says(t, 200, url)
	}
	shoptest.Equal(t, "sessions", len(s.Stripe.Sessions()), 3)
	b.page("").says(t, 200, "<li>Includes Auto-reply</li>").omits(t, "account/upgrade")

	theirs := s.Mailed(sam, func() {
		b.follow(race(b.gift(t, " Sam@Example.com"))).says(t, 200, "was given away", "no licence now").omits(t, token)
	})
	shoptest.Equal(t, "tokens mailed", len(theirs), 1)
	shoptest.Equal(t, "the new and the old token work", fmt.Sprint(s.Active(sam, theirs[0]), s.Active(pat, token)), "true false")
	shoptest.Equal(t, "the audit log", buyersEntries(s), "device.freed renewal.checkout_opened upgrade.checkout_opened license.transferred")
	shoptest.Equal(t, "checkout entries with an address", s.Count(`audit a where action like '%checkout_opened' and a::text like '%@%'`), 0)

	stored := shoptest.Query[string](s, `select string_agg(f::text, ' ') from console_forms f`)
	reply{body: stored}.omits(t, "@", "Laptop")
	reply{body: stored + s.Log()}.omits(t, b.secret(), token, strings.ReplaceAll(token, "-", ""), theirs[0], page.form(t, "free").fields.Get("form"))
}

func TestThePageSaysWhatAGiftDid(t *testing.T) {
	t.Parallel()
	_, b, token := shopWithDevice(t, "")
	b.follow(b.send(b.gift(t, pat))).says(t, 200, "has a new token").omits(t, "given away", token)
	review := b.page("").form(t, "review-gift").with("to", sam)
	b.follow(b.send(b.gift(t, sam))).says(t, 200, "was given away")
	b.send(review).says(t, 403, "If you have just given it away, that has worked").omits(t, "did not work")
}

func TestGivingIsConfirmedAndAStaleFormGivesNothing(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	review := b.page("").form(t, "review-gift")
	b.send(review.with("to", `"><b>`)).says(t, 400, "does not look like", `value="&#34;&gt;&lt;b&gt;"`).omits(t, "account/give")
	b.send(review.with("to", "PAT@example.com")).says(t, 200, "your own address")
	confirm := b.send(review.with("to", "o'b&lt@example.com")).says(t, 200, "<strong>o&#39;b&amp;lt@example.com", token,
		"new token", "devices are freed", "cannot undo", "stays yours", "refunded").form(t, "give")
	b.send(confirm.with("to", "pat@")).says(t, 400, "does not look like")

	token = s.Transfer(s.Transfer(token, sam), pat)
	b.send(confirm).says(t, 409, "has had a new token", "nothing was done")
	b.send(review.with("to", sam)).says(t, 409, "has had a new token")

	confirm = b.gift(t, sam)
	s.Exec(`update licenses set end_kind = 'valid_for', ends_at = now() - interval '1 day'`)
	b.send(confirm).says(t, 409, "Only an active licence")
	shoptest.Equal(t, "its holder", s.License(token).Email, pat)
}

func TestFormsShareTheAPIsLimitsAndOnlyActingSpendsThem(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "[limits]\nrecover = '1/1h'\nupgrade_checkout = '1/1h'\n")
	spent, fresh := []string{"X-Forwarded-For", "198.51.100.7"}, []string{"X-Forwarded-For", "198.51.100.8"}
	s.Post("/api/license/recover", shoptest.Credentials(sam, ""), spent...)
	s.Post("/api/checkout/renewal", "{}", spent...)
	page := b.page("")
	for _, f := range []form{page.form(t, "renew"), page.form(t, "upgrade"), b.gift(t, sam)} {
		refused := b.send(f, spent...).says(t, 429, "nothing was done")
		shoptest.Equal(t, "Retry-After is set", refused.header.Get("Retry-After") != "", true)
	}
	shoptest.Equal(t, "what was done", buyersEntries(s), "")

	for range 2 {
		b.send(page.form(t, "renew"), fresh...).says(t, 200, "Continue to checkout")
	}
	give := b.send(page.form(t, "review-gift").with("to", sam), fresh...).form(t, "give")
	for range 2 {
		b.follow(b.send(give, fresh...)).says(t, 200, "was given away").omits(t, token)
	}
}

func TestRefusalsOfFormsSayWhatIsTrue(t *testing.T) {
	t.Parallel()
	s, b, token := shopWithDevice(t, "")
	page := b.page("")
	free, renew, upgrade := page.form(t, "free"), page.form(t, "renew"), page.form(t, "upgrade")

	lift := s.Stripe.Inject(stripesim.Fault{Status: http.StatusBadRequest})
	b.send(renew).says(t, 502, "Nothing was charged", "Back to your account")
	lift()
	b.send(renew).says(t, 200, "Continue to checkout")
	b.send(upgrade.with("feature", "")).says(t, 400, "no longer for sale")
	session := s.Checkout("/api/checkout/upgrade", shoptest.Credentials(pat, token))
	s.Deliver(shoptest.Must(s.Stripe.Pay(session.ID, stripesim.Delayed)))
	b.send(upgrade).says(t, 409, "still clearing")
	s.Deliver(shoptest.Must(s.Stripe.Clear(session.ID)))
	b.send(upgrade).says(t, 409, "already has that upgrade")

	s.Exec(`update license_devices set certified_until = now() + interval '1 day'`)
	b.page("").says(t, 200, "offline certificate until").omits(t, `name="device"`)
	b.send(free).says(t, 409, "only the seller can free it")
	s.Exec(`update license_devices set certified_until = null;
		insert into license_device_changes select id, gen_random_uuid(), now() from licenses, generate_series(1, 2)`)
	b.page("").says(t, 200, "no device changes left", "You can free another on").omits(t, `name="device"`)
	b.send(free).says(t, 409, "changed devices too often")

	give := b.gift(t, sam)
	s.Exec(`delete from license_device_changes; alter table audit rename to away`)
	for _, f := range []form{free, give} {
		b.send(f).says(t, 503, "we cannot tell whether").omits(t, "nothing was", "did not work")
	}
	s.Exec(`alter table buyer_page_links rename to gone`)
	b.page("").says(t, 503, "unavailable", "Try again").omits(t, "link does not work")
	b.page("?link="+b.secret()).says(t, 503, "unavailable")
	b.send(free).says(t, 503, "unavailable", "Back to your account")
	reply{body: s.Log()}.omits(t, b.secret(), token)
}
