package migrations_test

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/alert"
	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

// The files of a release's folder in testdata.
const (
	databaseFile = "database.sql"
	stripeFile   = "stripe.gob" // the simulator's side, which queued jobs will ask about
	tokensFile   = "tokens.json"
)

var operator = audit.Actor{Name: "operator", Reason: "for the upgrade test"}

// shopOn returns a shop whose simulator keeps its state in a file.
func shopOn(t *testing.T, stateFile string) (*shoptest.Shop, *shoptest.Endpoint) {
	s := shoptest.New(t, "")
	vendor := s.NewEndpoint("app")
	s.SetCatalog(counted + studio + crew + vendor.Table + shoptest.Credits)
	s.Stripe = shoptest.Must(stripesim.Start(stripesim.Options{StateFile: stateFile}))
	t.Cleanup(s.Stripe.Close)
	s.Settings["STRIPE_API_BASE"] = s.Stripe.URL()
	return s, vendor
}

// writeRelease trades with today's code, stops with work half done, and saves
// what is left. It replaces a format of that name, unless that has been released.
func writeRelease(t *testing.T, name string) {
	released := "\n" + string(shoptest.Must(os.ReadFile("../internal/dev/rollout/releases.txt")))
	if !regexp.MustCompile(`^\w+$`).MatchString(name) || strings.Contains(released, "\n"+name+" ") {
		t.Fatalf("%q must be one word, and not the name of a release in releases.txt", name)
	}
	folder := filepath.Join("testdata", name)
	ok(t, os.RemoveAll(folder))
	ok(t, os.Mkdir(folder, 0o755))
	s, vendor := shopOn(t, filepath.Join(folder, stripeFile))
	s.Settings["ONCEPAID_SIGNING_KEY"], _ = certificate.Generate()
	s.Start(app.RoleAll)
	tokens := finishSomeWork(s)
	leaveMessagesWaiting(s, vendor)
	leaveWorkUndone(s, tokens)
	s.Stop()
	s.Exec(`update river_job set attempted_by = '{replica}' where attempted_by is not null`) // It names the host.

	dump := exec.CommandContext(t.Context(), "pg_dump", "--column-inserts", "--rows-per-insert=1000",
		"--no-owner", "--no-privileges", "--no-toast-compression", s.Settings["DATABASE_URL"])
	dump.Stderr = t.Output()
	sql, err := dump.Output()
	ok(t, err)
	sql = regexp.MustCompile(`(?m)^(\\|--|SET ).*\n+`).ReplaceAll(sql, nil) // for psql, or for one version of Postgres
	ok(t, os.WriteFile(filepath.Join(folder, databaseFile), append([]byte("SET check_function_bodies = false;\n"), sql...), 0o644))
	ok(t, os.WriteFile(filepath.Join(folder, tokensFile), shoptest.Must(json.MarshalIndent(tokens, "", "  ")), 0o644))
}

func at(name string) string { return name + "@example.com" }

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// finishSomeWork returns each buyer's token, as they were told it, and also one link's secret and one device's ref.
func finishSomeWork(s *shoptest.Shop) map[string]string {
	ctx, service := s.T.Context(), s.Server.Ops()
	tokens, sessions := map[string]string{"imported": "old-key-0001"}, map[string]string{}
	for _, name := range []string{"upgraded", "refunded", "disputed", "revoked", "erased", "twice", "upgrading", "refunding", "forgetful"} {
		session, token := s.Buy(at(name))
		tokens[name], sessions[name] = token, session.ID
	}
	s.Upgrade(at("upgraded"), tokens["upgraded"])
	s.Deliver(shoptest.Must(s.Stripe.Refund(sessions["refunded"], 0)).Events...)
	s.Deliver(shoptest.Must(s.Stripe.Dispute(sessions["disputed"], stripesim.Chargeback)).Events...)
	ok(s.T, service.Revoke(ctx, operator, at("revoked")))
	shoptest.Must(service.Erase(ctx, operator, at("erased")))
	shoptest.Must(service.ImportLicenses(ctx, operator, strings.NewReader(importedCSV), ops.Mapping{}, false))

	s.Deliver(s.Pay(s.SideSession(at("imported"), ""))) // Held, because no payment funds the imported licence.
	s.Deliver(s.Pay(s.SideSession(at("upgraded"), "teleport")))
	s.Deliver(shoptest.Must(s.Stripe.Pay(s.SideSession(at("clearing"), "").ID, stripesim.Delayed)))
	s.Checkout("/api/checkout", shoptest.Credentials(at("browsing"), ""))
	sellProducts(s, tokens)
	takePlaces(s, tokens)
	sellInGermanAndBySeat(s, tokens)
	s.Subscribe("steady", "team")
	s.Subscribe("leaving", "team")

	s.Mail.Refuse(550, "No such user")
	s.Deliver(s.Pay(s.SideSession(at("bounced"), "")))
	return tokens
}

const importedCSV = "email,token,auto_reply\nimported@example.com,old-key-0001,true\n"

// leaveWorkUndone leaves jobs of every kind queued, retrying or cut off.
func leaveWorkUndone(s *shoptest.Shop, tokens map[string]string) {
	s.Mail.Refuse(451, "Try again later")
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Path: "/v1/refunds", Status: http.StatusInternalServerError})
	s.Send(s.Pay(s.SideSession(at("unmailed"), "")), s.Pay(s.SideSession(at("twice"), "")))
	s.Send(shoptest.Must(s.Stripe.Fail(debit(s, "declined"))))
	shoptest.Eventually(s.T, "two mails and a refund have each failed", func() bool {
		return s.Count(`river_job where finalized_at is null and errors is not null and kind <> 'notify'`) == 3
	})
	s.Stop()

	s.Start(app.RoleWeb)
	ctx, service := s.T.Context(), s.Server.Ops()
	crashed := s.Pay(s.SideSession(at("crashed"), ""))
	s.Send(crashed, s.Pay(s.SideSession(at("paid"), "")))
	s.Exec(`update river_job set state = 'running', attempt = 1, attempted_at = now() - interval '1 minute' where args->>'event' = $1`, crashed.ID)
	s.Send(s.Pay(s.Checkout("/api/checkout/upgrade", shoptest.Credentials(at("upgrading"), tokens["upgrading"]))))
	s.Send(shoptest.Must(s.Stripe.Refund(sessionOf(s, "refunding"), 0)).Events...)
	s.Send(shoptest.Must(s.Stripe.Cancel(shoptest.Query[string](s, `select id from subscriptions where tenant_id = 'leaving'`))))
	reviewed := debit(s, "reviewed")
	s.Send(shoptest.Must(s.Stripe.SetPaymentStatus(reviewed, "under_review")), shoptest.Must(s.Stripe.Clear(reviewed)))
	ok(s.T, service.Resend(ctx, operator, at("forgetful")))
	leaveProductsUnmailed(s)
	leaveAccountsUnmailed(s, tokens)
	leaveGermanUnmailed(s)
	shoptest.Must(service.Issue(ctx, operator, at("gifted"), ops.Gift{}))

	adopted := tenant.Link{Tenant: "adopted", Customer: s.Stripe.NewCustomer()}
	shoptest.Must(s.Stripe.NewSubscription(stripesim.SubscriptionSpec{Customer: adopted.Customer, Price: "price_team"}))
	shoptest.Must(service.ImportTenants(ctx, operator, strings.NewReader("tenant_id,customer_id\nadopted,"+adopted.Customer), false))
	ok(s.T, postgres.InTx(ctx, s.DB, func(tx *postgres.Tx) error {
		s.Server.Queue.Add(tx, queue.AlertEmail{Alert: string(alert.MissedSales), DedupeKey: uuid.New()})
		return nil
	}))
}

// debit starts to pay for a licence by bank debit, and delivers nothing.
func debit(s *shoptest.Shop, name string) (session string) {
	session = s.SideSession(at(name), "").ID
	shoptest.Must(s.Stripe.Pay(session, stripesim.Delayed))
	return session
}

// sessionOf returns a buyer's first session.
func sessionOf(s *shoptest.Shop, name string) string {
	for _, session := range s.Stripe.Sessions() {
		if session.Metadata["email"] == at(name) {
			return session.ID
		}
	}
	panic(name + " has no session")
}
