package migrations_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/jobs"
	"github.com/oncepaid/oncepaid/migrations"
)

var newRelease = flag.String("release", "", "first save today's database in this folder of testdata; needs pg_dump on PATH")

func TestEveryReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	if *newRelease != "" {
		writeRelease(t, *newRelease)
	}
	for _, release := range shoptest.Must(os.ReadDir("testdata")) {
		t.Run(release.Name(), func(t *testing.T) {
			t.Parallel()
			s, vendor, tokens := restore(t, filepath.Join("testdata", release.Name()))
			queued := shoptest.Query[[]int64](s, `select array_agg(id) from river_job where finalized_at is null`)
			migrate(s)
			waiting := waitingBodies(s)

			// Reconciling would make up for a job that was lost.
			s.Exec(`update reconciliation set succeeded_at = now(), reread_at = now()`)
			s.Exec(`update endpoint_health set probe_at = now()`) // The release may have been saved a moment ago.
			keepFromLapsing(s)
			s.Settings["ONCEPAID_ALERT_EMAIL"] = at("operator")
			s.Start(app.RoleAll)
			s.Settle()
			shoptest.Equal(t, "queued jobs that are done", s.Count(`river_job where id = any($1) and state = 'completed'`, queued), len(queued))
			checkLicenses(s, tokens)
			checkQueuedWork(s, tokens)
			checkMessages(s, vendor, waiting)
			checkProducts(s, tokens)
			checkDevices(s, tokens)
			checkGifts(s, tokens)
			checkLanguagesAndSeats(s, tokens)
			checkOpenMatters(s)
			checkReplaysChangeNothing(s)
		})
	}
}

func restore(t *testing.T, folder string) (s *shoptest.Shop, vendor *shoptest.Endpoint, tokens map[string]string) {
	scratch := t.TempDir() // The simulator writes to its file.
	ok(t, os.CopyFS(scratch, os.DirFS(folder)))
	s, vendor = shopOn(t, filepath.Join(scratch, stripeFile))
	conn := shoptest.Must(pgx.Connect(t.Context(), s.Settings["DATABASE_URL"])) // A dump empties its connection's search path.
	defer conn.Close(t.Context())
	shoptest.Must(conn.Exec(t.Context(), string(shoptest.Must(os.ReadFile(filepath.Join(folder, databaseFile))))))
	ok(t, json.Unmarshal(shoptest.Must(os.ReadFile(filepath.Join(folder, tokensFile))), &tokens))
	return s, vendor, tokens
}

// migrate checks that no row goes, and that the schema ends as a new database's
// does. The second fails if a released migration is edited.
func migrate(s *shoptest.Shop) {
	ctx, before := s.T.Context(), map[string]int{}
	for _, table := range shoptest.Query[[]string](s, `select array_agg(tablename::text) from pg_tables where schemaname = 'public'`) {
		before[table] = s.Count(table)
	}
	shoptest.Must(migrations.Apply(ctx, s.DB))
	for table, rows := range before {
		if now := s.Count(table); now < rows {
			s.T.Errorf("%s had %d rows, and has %d", table, rows, now)
		}
	}

	fresh := connect(s.T, pgtest.URL(s.T))
	shoptest.Must(migrations.Apply(ctx, fresh))
	upgraded, wanted := shoptest.Must(postgres.Values[string](ctx, s.DB, schema)), shoptest.Must(postgres.Values[string](ctx, fresh, schema))
	for _, part := range slices.Concat(upgraded, wanted) {
		if inUpgraded := slices.Contains(upgraded, part); inUpgraded != slices.Contains(wanted, part) {
			s.T.Errorf("the upgraded and a new schema differ; the upgraded one has this: %t\n%s", inUpgraded, part)
		}
	}
}

// schema lists the parts of our own tables. River answers for its own.
const schema = `
	with ours as (select oid, relkind from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v') and relname !~ '^river_')
	select concat_ws(' ', table_name, column_name, data_type, collation_name, is_nullable, column_default, generation_expression)
	from information_schema.columns where table_name in (select oid::regclass::text from ours)
	union all select conrelid::regclass || ' ' || pg_get_constraintdef(oid, true) from pg_constraint where conrelid in (select oid from ours)
	union all select pg_get_indexdef(indexrelid, 0, true) from pg_index where indrelid in (select oid from ours)
	union all select pg_get_triggerdef(oid, true) from pg_trigger where tgrelid in (select oid from ours) and not tgisinternal
	union all select pg_get_viewdef(oid, true) from ours where relkind = 'v'
	union all select pg_get_functiondef(oid) from pg_proc where pronamespace = 'public'::regnamespace and proname !~ '^river_'`

// owns says what a token unlocks.
func owns(s *shoptest.Shop, name, token string) string {
	switch {
	case !s.Active(at(name), token):
		return "nothing"
	case s.Validate(at(name), token).Features["auto_reply"]:
		return "both"
	default:
		return "the licence"
	}
}

func checkLicenses(s *shoptest.Shop, tokens map[string]string) {
	for name, want := range map[string]string{
		"upgraded": "both", "imported": "both", "upgrading": "both",
		"twice": "the licence", "forgetful": "the licence",
		"refunded": "nothing", "disputed": "nothing", "revoked": "nothing", "erased": "nothing", "refunding": "nothing",
	} {
		shoptest.Equal(s.T, name+" owns", owns(s, name, tokens[name]), want)
	}
}

func checkQueuedWork(s *shoptest.Shop, tokens map[string]string) {
	for _, name := range []string{"paid", "crashed", "unmailed", "gifted"} {
		shoptest.Equal(s.T, name+" owns", owns(s, name, s.Token(at(name))), "the licence")
	}
	shoptest.Equal(s.T, "the token mailed again", s.Token(at("forgetful")), tokens["forgetful"])
	shoptest.Equal(s.T, "mails about the upgrade", len(s.Mail.To(at("upgrading"))), 1)
	shoptest.Equal(s.T, "mails about the second payment", len(s.Mail.To(at("twice"))), 1)
	refunds := 0
	for _, session := range s.Stripe.Sessions() {
		if session.BuyerEmail == at("twice") {
			refunds += len(s.Stripe.Refunds(session.ID))
		}
	}
	shoptest.Equal(s.T, "refunds of the second payment", refunds, 1)
	title, _ := jobs.MissedSales.Words()
	alerted := slices.ContainsFunc(s.Mail.To(at("operator")), func(m mailbox.Message) bool { return strings.Contains(m.Subject, title) })
	shoptest.Equal(s.T, "the queued alert was mailed", alerted, true)
	s.WantSubscription("steady", "active team entitled")
	s.WantSubscription("adopted", "active team entitled")
	s.WantSubscription("leaving", "canceled team")
}

// checkOpenMatters takes up what the release left waiting on somebody else.
func checkOpenMatters(s *shoptest.Shop) {
	ctx, service := s.T.Context(), s.Server.Ops()
	var kinds []attention.Kind
	for _, item := range shoptest.Must(service.Attention.List(ctx, s.DB)) {
		kinds = append(kinds, item.Kind)
	}
	if slices.Sort(kinds); !slices.Equal(kinds, []attention.Kind{attention.FailedJob, attention.Held, attention.Undeliverable}) {
		s.T.Errorf("what needs attention is %v, want the bounced mail, the held payment and the undeliverable one", kinds)
	}
	s.Deliver(shoptest.Must(s.Stripe.Clear(sessionOf(s, "clearing"))))
	shoptest.Equal(s.T, "clearing owns", owns(s, "clearing", s.Token(at("clearing"))), "the licence")
	s.Deliver(shoptest.Must(s.Stripe.MoveDispute(s.Stripe.Disputes(sessionOf(s, "disputed"))[0].ID, stripesim.Won)).Events...)
	shoptest.Equal(s.T, "after a win", shoptest.Must(service.Purchase(ctx, sessionOf(s, "disputed"))).Status, "granted")
	shoptest.Equal(s.T, "rows that a repeated import knows", shoptest.Must(service.ImportLicenses(ctx, operator, strings.NewReader(importedCSV), ops.Mapping{}, false)).Unchanged, 1)
}

func checkReplaysChangeNothing(s *shoptest.Shop) {
	licenses, mails := s.Count("licenses"), len(s.Mail.Messages())-len(s.Mail.To(at("operator")))
	for _, name := range []string{"upgraded", "refunded", "erased"} {
		for _, event := range s.Stripe.Events() {
			if event.ObjectID == sessionOf(s, name) {
				s.Deliver(event, shoptest.Must(s.Stripe.Twin(event)))
			}
		}
	}
	shoptest.Equal(s.T, "licences", s.Count("licenses"), licenses)
	shoptest.Equal(s.T, "mails to buyers", len(s.Mail.Messages())-len(s.Mail.To(at("operator"))), mails)
}
