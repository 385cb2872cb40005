package app_test

import (
	"log/slog"
	"maps"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestASettingAtFaultIsNamedAndNoSecretQuoted(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.NewWithCredits(t, shoptest.Products)
	s.Settings["ONCEPAID_PUBLIC_URL"] = " https://buy.example.com/\n"
	good := shoptest.Must(app.ReadSettings(s.Env, app.NeedAll))
	shoptest.Equal(t, "the public URL", good.PublicURL, "https://buy.example.com")
	shoptest.Equal(t, "the listeners", good.Listen+" "+good.AdminListen, ":8080 127.0.0.1:8081")
	shoptest.Equal(t, "the connections", good.DBConnections, 12)

	for name, values := range map[string][]string{
		"DATABASE_URL":                 {"", "postgres://user:hunter2@[host"},
		"STRIPE_SECRET_KEY":            {" ", "pk_test_hunter2"},
		"STRIPE_WEBHOOK_SECRET":        {"", "whsec_hunter2,", "whsec_hunter2, ,whsec_b"},
		"STRIPE_API_BASE":              {"example.com"},
		"SMTP_URL":                     {"", "http://user:hunter2@example.com"},
		"MAIL_FROM":                    {"", "Rentwatch"},
		"ONCEPAID_CONFIG":              {"missing.toml"},
		"ONCEPAID_CATALOG":             {"oncepaid.toml", shoptest.Head + "typo = 1"},
		"ONCEPAID_CLIENT_IP_HEADER":    {"Fly-Client-IP:", "X-Real-IP, Fly-Client-IP"},
		"ONCEPAID_PUBLIC_URL":          {"", "https://example.com/?a=b"},
		"ONCEPAID_STUCK_AFTER":         {"15", "0s", "-1m"},
		"ONCEPAID_DB_CONNECTIONS":      {"5", "-12", "many", "4294967308"},
		"ONCEPAID_ALERT_EMAIL":         {"ops@example..com"},
		"ONCEPAID_ENDPOINT_SECRET_APP": {"", "hunter2", "whsec_hunter2A"},
		"ONCEPAID_LISTEN":              {"8080"},
		"ONCEPAID_ADMIN_LISTEN":        {":99999"},
		"ONCEPAID_TRUSTED_PROXIES":     {"everyone", "10.0.0.0/8,"},
	} {
		for _, value := range values {
			env := maps.Clone(s.Settings)
			env[name] = value
			_, err := app.ReadSettings(func(name string) string { return env[name] }, app.NeedAll)
			if err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%s=%q: got %v", name, value, err)
			}
		}
	}
}

func TestBuyersWriteToTheSenderUnlessTheCatalogueNamesSupport(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Head+shoptest.Products)
	supportOfWebReplica := func() string {
		return shoptest.Must(app.ReadSettings(s.Env, app.NeedCatalog|app.NeedWeb)).Catalog.SupportEmail
	}
	shoptest.Equal(t, "by default", supportOfWebReplica(), "licences@example.com")
	s.Settings["MAIL_FROM"] = ""
	shoptest.Equal(t, "with no sender", supportOfWebReplica(), "")
	s.SetCatalog(shoptest.Head + "support_email = 'Help@example.com'\n" + shoptest.Products)
	shoptest.Equal(t, "from the catalogue", supportOfWebReplica(), "help@example.com")
}

func TestTheCataloguesTextTakesPrecedenceOverItsFile(t *testing.T) {
	t.Parallel()
	s := shoptest.New(t, shoptest.Head+shoptest.Products)
	s.Settings["ONCEPAID_CATALOG"] = shoptest.Head + "support_email = 'text@example.com'\r\n" + shoptest.Products
	for _, file := range []string{s.Settings["ONCEPAID_CONFIG"], "missing.toml", ""} {
		s.Settings["ONCEPAID_CONFIG"] = file
		shoptest.Equal(t, "the address", shoptest.Must(app.ReadSettings(s.Env, app.NeedCatalog)).Catalog.SupportEmail, "text@example.com")
	}
}

func TestLogLevel(t *testing.T) {
	t.Parallel()
	for value, want := range map[string]slog.Level{"": slog.LevelInfo, "debug": slog.LevelDebug, "WARN": slog.LevelWarn} {
		shoptest.Equal(t, value, shoptest.Must(app.LogLevel(func(string) string { return value })), want)
	}
}

func TestADatabaseKeepsTheModeOfItsFirstKey(t *testing.T) {
	t.Parallel()
	s := shoptest.Open(t, "")
	s.Settings["STRIPE_SECRET_KEY"] = "sk_live_simulator"
	_, err := app.Open(t.Context(), s.Env, app.NeedStripe, slog.New(slog.DiscardHandler))
	if err == nil || !strings.Contains(err.Error(), "STRIPE_SECRET_KEY: it is a live key") {
		t.Errorf("got %v", err)
	}
}
