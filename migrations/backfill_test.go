package migrations_test

import (
	"cmp"
	"path/filepath"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/migrations"
)

// oddLicenses could be stored by v1, which only trimmed and lower-cased an address.
var oddLicenses = []struct{ email, token, typed string }{
	{"\u200fpat@example.com", "MARKED0001", "marked-0001"},
	{"pat@example.com", "PLAIN00001", "plain-00001"},
	{"zoe@bücher.example", "UNICODE001", "unicode-001"},
	{"zoe@xn--bcher-kva.example", "PUNYCODE01", "punycode-01"},
	{"ｋｉｍ@example.com", "ＷＩＤＥ００００１", "ｗｉｄｅ-００００１"},
	{"kim\u200b@example.com", "SQUARE0001", "square²0001"},
	{"sam@example..com", "TYPO000001", "typo-000001"},
}

func TestWhatV1StoredGetsItsNewFacts(t *testing.T) {
	t.Parallel()
	s, _, tokens := restore(t, filepath.Join("testdata", "v1"))
	for _, l := range oddLicenses {
		s.Exec(`with l as (insert into licenses (id, email, token) values (gen_random_uuid(), $1, $2) returning id)
			insert into grants (license_id, feature) select id, '' from l`, l.email, l.token)
	}
	s.Exec(`insert into audit (actor, action, license_id, ref, detail, reason)
		select 'console', 'license.moved', id, '', 'from ｏｌｄ@example.com to ' || email, '' from licenses where email = $1`, at("upgraded"))
	s.Exec(`insert into audit (actor, action, ref, detail, reason)
		select 'console', 'job.replayed', id, '', 'for Bo Unced' from river_job where kind = 'mail' and state = 'cancelled'`)
	s.Exec(`update events set body = convert_to(replace(convert_from(body, 'UTF8'), '"paid"', '"unpaid"'), 'UTF8') where subject like 'cus%'`)
	s.Exec(`insert into events (id, type, subject, source, outcome, body)
		select 'evt_debit', 'checkout.session.async_payment_failed', e.subject, source, outcome, body from events e
		join tenants t on t.customer_id = e.subject where t.id = 'steady' and type = 'checkout.session.completed'`)
	// A gift that was withheld for a payment which is refunded, and a dismissed upgrade of a revoked licence.
	s.Exec(`insert into grants select id, 'auto_reply', null, true from licenses where email = $1`, at("forgetful"))
	s.Exec(`insert into purchases (id, session_id, kind, feature, license_id, currency, payment, refunded, awaits_license, duplicate, refundable, imported, erased)
		select gen_random_uuid(), 'cs_gift', 'upgrade', 'auto_reply', id, 'gbp', 'paid', true, false, true, false, false, false
		from licenses where email = $1`, at("forgetful"))
	s.Exec(`with l as (update licenses set revoked_at = now() where email = $1)
		insert into dismissals select 'upgrade:' || session_id, now() from purchases where email = $1 and feature = 'auto_reply'`, at("upgraded"))

	s.Exec(`with p as (update purchases set email = 'given@example.com' where email = $1 returning id)
		insert into audit (actor, action, purchase_id, ref, detail, reason) select 'console', 'purchase.assigned', id, '', '', '' from p`, at("disputed"))

	migrate(s)
	// As if the third migration had been cut off at its very end, and then each from the fifth on.
	s.Exec(`delete from oncepaid_migrations where version_id >= 3;
		drop table sent_emails, endpoint_messages, endpoint_health; drop index purchases_tenant_id, purchases_reference`)
	s.Exec(`drop index licenses_to_remind, licenses_to_expire, licenses_one_plain, licenses_one_plain_spelling, purchases_packs_with_refunds, grants_one_for_each_unit;
		drop function check_grant_unit, note_refund, refuse_earlier_release, free_license_devices cascade;
		drop table license_devices, license_device_changes, buyer_page_links`)
	shoptest.Equal(t, "migrations repeated", shoptest.Must(migrations.Apply(t.Context(), s.DB)), 7)
	for _, version := range []int{5, 6, 7, 8, 9} {
		s.Exec(`delete from oncepaid_migrations where version_id = $1`, version)
		shoptest.Equal(t, "migrations repeated", shoptest.Must(migrations.Apply(t.Context(), s.DB)), 1)
	}
	s.Start(app.RoleWeb)
	ctx, service := t.Context(), s.Server.Ops()
	for _, l := range oddLicenses {
		shoptest.Contains(t, "the licence of "+l.email, s.Validate(l.email, l.typed).Body, `"email":"`+l.email+`"`)
		shoptest.Equal(t, "what an operator finds", shoptest.Must(service.License(ctx, l.email)).Email, l.email)
	}
	shoptest.Equal(t, "buying as another spelling", s.Post("/api/checkout", shoptest.Credentials("kim@example.com", "")).Outcome(), "409 already_owned")
	shoptest.Equal(t, "buying the gift", s.Post("/api/checkout/upgrade", shoptest.Credentials(at("forgetful"), tokens["forgetful"])).Outcome(), "200")

	session := shoptest.Query[string](s, `select id from subscription_sessions where payment = 'failed'`)
	for typed, want := range map[string]ops.Hit{"old@example.com": {Page: ops.OfBuyer, ID: at("upgraded")}, session: {Page: ops.OfTenant, ID: "steady"}} {
		shoptest.Equal(t, "a search for "+typed, *cmp.Or(shoptest.Must(service.Search(ctx, typed)), &ops.Hit{}), want)
	}
	shoptest.Equal(t, "who paid for what was assigned", shoptest.Must(service.Purchase(ctx, sessionOf(s, "disputed"))).PaidBy(), at("disputed"))
	counts := shoptest.Must(service.Attention.Count(ctx, s.DB))
	shoptest.Equal(t, "failed debits and stranded upgrades", [2]int{counts[attention.FailedDebit], counts[attention.StrandedUpgrade]}, [2]int{1, 0})
	shoptest.Must(service.Erase(ctx, operator, at("bounced")))
	shoptest.Equal(t, "reasons that name an erased buyer", s.Count("audit where reason like '%Unced'"), 0)
}

// These statements are what a v1 replica sends during a rollout. It knows no new column.
func TestAnOlderReplicasWritesDoNoHarm(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	const moved, left = "pat@müller.example", "sam@bücher.example"
	checkout := func(email string) string { return s.Post("/api/checkout", shoptest.Credentials(email, "")).Outcome() }
	first, _ := s.Buy(left)
	s.Exec(`update licenses set email = $1`, moved)
	shoptest.Equal(t, "buying as the address that it left", checkout("sam@xn--bcher-kva.example"), "200")
	s.Maintenance = true
	s.Restart(shoptest.Head + shoptest.Products)
	shoptest.Eventually(t, "the new address has its key", func() bool { return s.Count("licenses where email_key is not null") == 1 })
	shoptest.Equal(t, "buying as another spelling of the new one", checkout("pat@xn--mller-kva.example"), "409 already_owned")

	s.Exec(`insert into held_sessions values ($1)`, first.ID)
	s.Exec(`update purchases set duplicate = true, refund_order = 'duplicate', refund_key = gen_random_uuid()`)
	shoptest.Equal(t, "refunds ordered for a held session", s.Count("purchases where refund_order is not null"), 0)
}

func TestEmailsThatAnEarlierReleaseSentAreNotSentAgain(t *testing.T) {
	t.Parallel()
	s, _, _ := restore(t, filepath.Join("testdata", "v2"))
	s.Exec(`delete from river_job where kind <> 'mail' or state <> 'completed'`)
	s.Exec(`update river_job set state = 'available', finalized_at = null`)
	shoptest.Equal(t, "whether any email is queued again", s.Count("river_job") > 0, true)
	migrate(s)
	s.Start(app.RoleAll)
	s.Settle()
	shoptest.Equal(t, "emails sent twice", s.Count(`(select from audit where action = 'mail.sent' group by license_id, ref having count(*) > 1) repeats`), 0)
}
