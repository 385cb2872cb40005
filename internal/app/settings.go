package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/redis/go-redis/v9"
	"golang.org/x/net/http/httpguts"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/ratelimit"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Env looks a setting up, as os.Getenv does.
type Env func(name string) string

// Needs names the groups of settings that a command uses. Every command needs
// the database.
type Needs uint8

// The groups.
const (
	NeedCatalog Needs = 1 << iota
	NeedStripe        // and so the catalogue, which holds the budget
	NeedPublicURL
	NeedMail
	NeedWeb
	NeedListeners
	NeedSecrets // of the endpoints, and so the catalogue
	NeedSigningKeys

	NeedAll = NeedCatalog | NeedStripe | NeedPublicURL | NeedMail | NeedWeb | NeedListeners | NeedSecrets | NeedSigningKeys
)

// Settings is the checked environment. Groups that were not needed are zero.
type Settings struct {
	Database      postgres.Config
	DBConnections int // the most that this process opens, all pools and LISTEN together
	Attention     attention.Rules
	Catalog       *catalog.Catalog

	StripeKey  stripeapi.Key
	StripeBase string
	Redis      *redis.Options // nil when counters are kept in Postgres

	PublicURL string

	SMTP       *mail.Server // nil when nothing is mailed
	MailFrom   mail.From
	AlertEmail string // empty when alerts go only to the log

	EndpointSecrets map[string]endpoint.Secrets // by endpoint

	SigningKeys certificate.Keys // empty when no certificates are issued

	WebhookSecrets []string
	AdminToken     string // empty when the console is off
	TenantSecrets  []string
	TenantJWKS     string

	Listen         string
	AdminListen    string
	Proxies        web.Proxies
	ClientIPHeader string // empty for X-Forwarded-For
}

// ReadSettings reads the groups in needs. Its error names every setting at
// fault, and never quotes a secret.
func ReadSettings(env Env, needs Needs) (Settings, error) {
	r := &reader{env: env}
	var s Settings
	s.Database = required(r, "DATABASE_URL", postgres.ParseURL)
	s.DBConnections = withDefault(r, "ONCEPAID_DB_CONNECTIONS", "12", connectionCount)
	s.Attention.StuckAfter = withDefault(r, "ONCEPAID_STUCK_AFTER", "15m", duration)
	if needs&(NeedCatalog|NeedStripe|NeedSecrets) != 0 {
		s.Catalog = readCatalog(r)
	}
	if needs&NeedStripe != 0 {
		s.StripeKey = required(r, "STRIPE_SECRET_KEY", stripeapi.ParseKey)
		s.StripeBase = optional(r, "STRIPE_API_BASE", baseURL)
		s.Redis = optional(r, "REDIS_URL", ratelimit.ParseRedisURL)
	}
	if needs&NeedPublicURL != 0 {
		s.PublicURL = required(r, "ONCEPAID_PUBLIC_URL", baseURL)
	}
	if needs&(NeedMail|NeedWeb) != 0 {
		s.AlertEmail = optional(r, "ONCEPAID_ALERT_EMAIL", emailAddress)
	}
	// A replica that sends no mail needs no MAIL_FROM, but shows it to buyers if it has one.
	if from, err := mail.ParseFrom(r.get("MAIL_FROM")); err == nil && s.Catalog != nil {
		s.Catalog.SupportEmail = cmp.Or(s.Catalog.SupportEmail, from.Address())
	}
	if needs&NeedMail != 0 {
		s.readMail(r)
	}
	if needs&(NeedSecrets|NeedWeb) != 0 && s.Catalog != nil {
		s.readEndpointSecrets(r, needs)
	}
	if needs&NeedWeb != 0 {
		s.WebhookSecrets = required(r, "STRIPE_WEBHOOK_SECRET", secrets(1))
		s.AdminToken = optional(r, "ONCEPAID_ADMIN_TOKEN", adminToken)
		s.readTenantKeys(r)
	}
	if needs&NeedSigningKeys != 0 {
		s.SigningKeys = optional(r, "ONCEPAID_SIGNING_KEY", certificate.ParseKeys)
	}
	if needs&NeedListeners != 0 {
		s.Listen = withDefault(r, "ONCEPAID_LISTEN", ":8080", listenAddress)
		s.AdminListen = withDefault(r, "ONCEPAID_ADMIN_LISTEN", "127.0.0.1:8081", listenAddress)
		s.Proxies = optional(r, "ONCEPAID_TRUSTED_PROXIES", web.ParseProxies)
		s.ClientIPHeader = optional(r, "ONCEPAID_CLIENT_IP_HEADER", headerName)
	}
	return s, errors.Join(r.problems...)
}

func readCatalog(r *reader) *catalog.Catalog {
	if r.get("ONCEPAID_CATALOG") != "" {
		return required(r, "ONCEPAID_CATALOG", catalogText)
	}
	return withDefault(r, "ONCEPAID_CONFIG", "oncepaid.toml", catalogFile)
}

func catalogText(text string) (*catalog.Catalog, error) {
	if !strings.Contains(text, "=") {
		return nil, errors.New("it must be the catalogue's text; a file's name goes in ONCEPAID_CONFIG")
	}
	return catalog.Parse(text)
}

func catalogFile(path string) (*catalog.Catalog, error) {
	c, err := catalog.Load(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; name the catalogue's file here, or put its text in ONCEPAID_CATALOG", err)
	}
	return c, err
}

func (s *Settings) readMail(r *reader) {
	sellsLicenses := s.Catalog != nil && s.Catalog.SellsLicenses()
	if sellsLicenses || r.get("SMTP_URL")+s.AlertEmail != "" {
		s.SMTP = new(required(r, "SMTP_URL", mail.ParseURL))
		s.MailFrom = required(r, "MAIL_FROM", func(text string) (mail.From, error) {
			from, err := mail.ParseFrom(text)
			if err != nil || s.Catalog == nil {
				return from, err
			}
			return from.WithReplyTo(s.Catalog.SupportEmail)
		})
	}
}

// readEndpointSecrets does not require them of a replica that works no jobs. Its console uses them if it has them.
func (s *Settings) readEndpointSecrets(r *reader, needs Needs) {
	read := optional[endpoint.Secrets]
	if needs&NeedSecrets != 0 {
		read = required
	}
	s.EndpointSecrets = map[string]endpoint.Secrets{}
	for _, name := range s.Catalog.EndpointNames() {
		s.EndpointSecrets[name] = read(r, catalog.SecretSetting(name), endpoint.ParseSecrets)
	}
}

func (s *Settings) readTenantKeys(r *reader) {
	const secret, jwks = "ONCEPAID_TENANT_JWT_SECRET", "ONCEPAID_TENANT_JWKS_URL"
	s.TenantSecrets = optional(r, secret, secrets(32))
	s.TenantJWKS = optional(r, jwks, func(url string) (string, error) {
		if !catalog.IsWebURL(url) {
			return "", errors.New("it must be an http or https URL")
		}
		return url, nil
	})
	if s.Catalog != nil && len(s.Catalog.Plans) > 0 && r.get(secret)+r.get(jwks) == "" {
		r.problems = append(r.problems, fmt.Errorf("%s or %s must be set, because the catalogue sells plans", secret, jwks))
	}
}

// LogLevel reads ONCEPAID_LOG_LEVEL.
func LogLevel(env Env) (slog.Level, error) {
	r := &reader{env: env}
	level := withDefault(r, "ONCEPAID_LOG_LEVEL", "info", func(s string) (level slog.Level, err error) {
		if level.UnmarshalText([]byte(s)) != nil {
			err = errors.New("it must be debug, info, warn or error")
		}
		return level, err
	})
	return level, errors.Join(r.problems...)
}

type reader struct {
	env      Env
	problems []error
}

func (r *reader) get(name string) string { return strings.TrimSpace(r.env(name)) }

func withDefault[T any](r *reader, name, fallback string, parse func(string) (T, error)) (value T) {
	text := cmp.Or(r.get(name), fallback)
	if text == "" {
		return value
	}
	value, err := parse(text)
	if err != nil {
		r.problems = append(r.problems, fmt.Errorf("%s: %w", name, err))
	}
	return value
}

func optional[T any](r *reader, name string, parse func(string) (T, error)) T {
	return withDefault(r, name, "", parse)
}

func required[T any](r *reader, name string, parse func(string) (T, error)) T {
	if r.get(name) == "" {
		r.problems = append(r.problems, fmt.Errorf("%s is not set", name))
	}
	return optional(r, name, parse)
}

func baseURL(s string) (string, error) {
	if !catalog.IsWebURL(s) || strings.ContainsAny(s, "?#") {
		return "", errors.New("it must be an http or https URL with no query, such as https://buy.example.com")
	}
	return strings.TrimRight(s, "/"), nil
}

func listenAddress(s string) (string, error) {
	_, port, err := net.SplitHostPort(s)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", fmt.Errorf("%q is not an address to listen on, such as :8080 or 127.0.0.1:8081", s)
	}
	return s, nil
}

func headerName(s string) (string, error) {
	if !httpguts.ValidHeaderFieldName(s) {
		return "", fmt.Errorf("%q is not the name of one header, such as Fly-Client-IP", s)
	}
	return s, nil
}

func duration(s string) (time.Duration, error) {
	d, err := time.ParseDuration(s)
	if err != nil || d <= 0 {
		return 0, fmt.Errorf("%q is not a length of time, such as 90s, 15m or 2h", s)
	}
	return d, nil
}

// MinDBConnections is the least that lets each kind of work have a connection of its own.
const MinDBConnections = 6

func connectionCount(s string) (int, error) {
	n, err := strconv.ParseInt(s, 10, 16)
	if err != nil || n < MinDBConnections {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", s, MinDBConnections, math.MaxInt16)
	}
	return int(n), nil
}

func adminToken(s string) (string, error) {
	if utf8.RuneCountInString(s) < 16 {
		return "", errors.New("it must be 16 characters or more")
	}
	return s, nil
}

func emailAddress(s string) (string, error) {
	email, ok := emailaddr.Parse(s)
	if !ok {
		return "", fmt.Errorf("%q is not one bare email address", s)
	}
	return email, nil
}

// secrets parses a list of secrets, each at least minBytes long.
func secrets(minBytes int) func(string) ([]string, error) {
	return func(s string) ([]string, error) {
		list := strings.Split(s, ",")
		for i := range list {
			list[i] = strings.TrimSpace(list[i])
		}
		if slices.Contains(list, "") {
			return nil, errors.New("the list has an empty entry, with which anyone could sign")
		}
		if slices.ContainsFunc(list, func(secret string) bool { return len(secret) < minBytes }) {
			return nil, fmt.Errorf("each secret must be %d bytes or more", minBytes)
		}
		return list, nil
	}
}
