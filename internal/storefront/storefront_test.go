package storefront_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestPricingShowsWhatIsOnSale(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	for _, path := range []string{"/pricing", "/"} {
		s.get(path).says(t, 200, "Rentwatch lifetime licence", "Buy for £20.00", "Auto-reply", "£12.50", "inside Rentwatch").
			omits(t, "Fax", `name="token"`, "promotion code")
	}
}

func TestPricingFollowsTheCatalogue(t *testing.T) {
	t.Parallel()
	catalogue := strings.NewReplacer("gbp", "jpy", "Rentwatch", "<b>R&D</b>").Replace(rentwatch)
	openShop(t, catalogue+"[checkout]\npromotion_codes = true").get("/pricing").
		says(t, 200, "Buy for ¥2,000<", "&lt;b&gt;R&amp;D", "promotion code").omits(t, "<b>")
}

func TestARetiredLicenceCannotBeBought(t *testing.T) {
	t.Parallel()
	openShop(t, rentwatch+"retired = true").get("/pricing").
		says(t, 200, "no longer on sale", "Auto-reply", `href="recover"`).omits(t, "<form", "£20.00")
}

func TestPlansAloneGetAPageToComeBackToAndNothingToBuy(t *testing.T) {
	t.Parallel()
	s := openShop(t, "app = 'a'\nname = 'Teamwatch'\n[plans.team]\nprice = 'price_1'")
	s.get("/").says(t, 200, "You can close this tab", "Teamwatch")
	s.get("/assets/style.css").says(t, 200, "prefers-color-scheme")
	s.get("/pricing").says(t, 200, "nothing to buy on this page", "To choose a plan, go back to Teamwatch").omits(t, "<form", "licence", "recover")
	for _, path := range []string{"/recover", "/success"} {
		s.get(path).says(t, 404, "not_found")
	}
	s.browse("/recover").says(t, 404, "Page not found").omits(t, "pricing", "token")
}

func TestPagesAreStrictAndTheirLinksWorkUnderAPrefix(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	links := regexp.MustCompile(`(?:href|src)="([^":?][^":]*)"`)
	for _, path := range []string{"/pricing", "/recover", "/success", orderPath} {
		page := s.get(path)
		page.says(t, 200, `href="mailto:help@rentwatch.example"`).omits(t, "<style", " style=", "<script>", `="/`, "://")
		policy := page.header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
			page.header.Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s has the headers %v", path, page.header)
		}
		for _, link := range links.FindAllStringSubmatch(page.body, -1) {
			got := s.get("/" + link[1])
			kept := strings.Contains(got.header.Get("Cache-Control"), "immutable")
			if got.status != 200 || kept != strings.HasPrefix(link[1], "assets/") {
				t.Errorf("%s links to %s, which gives %d with %v", path, link[1], got.status, got.header)
			}
		}
	}
	if got := s.get("/assets/style.css?v=another").header.Get("Cache-Control"); got != "no-store" {
		t.Errorf("another version's address is cached: %s", got)
	}
}

func TestSuccessSaysOnlyWhatIsTrue(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	ids := regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f]{4}`)
	const (
		mailJob = `; insert into river_job (kind, args, max_attempts, state, errors, finalized_at)
			select 'mail', jsonb_build_object('license', id, 'letter', '%s'), 9, %s from licenses`
		queued, retrying, bounced = `'available', null, null`, `'retryable', array['{}'::jsonb], null`, `'cancelled', array['{}'::jsonb], now()`
		sent                      = `; insert into sent_emails select id, 'token.1' from licenses`
		later                     = "; update river_job set created_at = now() + '1s'"
		upgrade                   = "kind = 'upgrade', feature = 'auto_reply'; insert into grants select id, 'auto_reply', null, %t from licenses"
	)
	mail := func(kind, state string) string { return fmt.Sprintf(mailJob, kind, state) }
	for _, c := range []struct {
		changes, says string
		polls         bool
	}{
		{"kind = 'license'", "Your token is on its way", false},
		{"kind = 'license'", "Mistyped your address?", false},
		{"kind = 'license'" + mail("token", queued), "Your token is on its way", true},
		{"kind = 'license'" + mail("token", retrying), "Your email is delayed", true},
		{"kind = 'license'" + mail("token", bounced), "could not email your token", false},
		{"kind = 'license'" + mail("token", bounced) + mail("token_issued", queued), "Your token is on its way", true},
		{"kind = 'license'" + mail("token", bounced) + sent, "Your token is on its way", false},
		{"kind = 'license'" + sent + mail("token_again", bounced) + later, "Your token is on its way", false},
		{"kind = 'license'" + sent + mail("token_issued", bounced) + later, "could not email your token", false},
		{fmt.Sprintf(upgrade, false), "nothing else to pay", false},
		{fmt.Sprintf(upgrade, true), "This upgrade is turned off", false},
		{"payment = 'pending', unconfirmed = 'why'", "could not deliver", true},
		{"duplicate = true; update licenses set revoked_at = now()", "not active at present", true},
		{"kind = 'license'; update licenses set revoked_at = now()", "not active", false},
		{"kind = 'upgrade'; update licenses set revoked_at = now()", "not active", false},
		{"payment = 'pending'", "still clearing", true},
		{"payment = 'failed'", `href="pricing">try again`, false},
		{"payment = 'failed', kind = 'upgrade'", "try again from inside Rentwatch", false},
		{"duplicate = true", "already bought", true},
		{"problem = 'pat@example.com has no licence'", "could not deliver", true},
		{"refunded = true", "was refunded", false},
		{"chargeback = 'open'", "was disputed", false},
	} {
		s.record(c.changes)
		page := s.get(orderPath+"&upgrade=1").says(t, 200, c.says, "<code>"+session) // The ledger outranks the hint.
		page.omits(t, "example.com", "20.00", "ABCD")
		if ids.MatchString(page.body) || strings.Count(page.body, "<h1>") != 1 || strings.Contains(page.body, "progress.js") != c.polls {
			t.Errorf("with %s, want no id, one heading and polling %v:\n%s", c.changes, c.polls, page.body)
		}
	}
}

func TestSuccessClaimsNothingBeforeWeHaveHeard(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	s.get(orderPath).says(t, 200, "waiting to hear", "we email your token", "progress.js").omits(t, "Thank", "seconds")
	s.get(orderPath+"&since=1").says(t, 200, "longer than usual", "do not pay again", "help@rentwatch.example", "progress.js")
	s.get("/success?session_id=Call+0800").says(t, 200, "with your receipt").omits(t, "Call 0800")
	s.get(orderPath+"&upgrade=1").says(t, 200, "your upgrade turns on").omits(t, "token", "unlocked")
	s.get("/success?session_id=%00%ff%3Cb%3E").says(t, 200, "waiting to hear").omits(t, "<b>")
	s.get("/success").says(t, 200, "no order to show").omits(t, "progress.js")
}

func TestPagesOutliveTheDatabase(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	s.db.Close()
	s.get("/pricing").says(t, 200, "Buy for")
	if page := s.get(orderPath).says(t, 503, "cannot check your order", "progress.js"); page.header.Get("Retry-After") == "" {
		t.Error("Retry-After is missing")
	}
}

func TestABrowserGetsPagesWhereAProgramGetsJSON(t *testing.T) {
	t.Parallel()
	s := openShop(t, rentwatch)
	s.browse("/no/such/page").says(t, 404, "<h1>Page not found", `href="../../assets/style.css`, `href="../../pricing"`, "help@rentwatch.example")
	s.get("/no/such/page").says(t, 404, `"code":"not_found"`)
	s.browse("/api/nothing").says(t, 404, `"code":"not_found"`)
	s.browse("/pricing/").says(t, 200, "Buy for")
	s.browse("/success/?session_id="+session).says(t, 200, "<code>"+session)

	s.limited.Store(true)
	if page := s.browse(orderPath).says(t, 429, "<h1>Please wait", "do not pay again"); page.header.Get("Retry-After") != "1" {
		t.Error("Retry-After is missing")
	}
	s.get("/pricing").says(t, 429, `"code":"rate_limited"`)
}
