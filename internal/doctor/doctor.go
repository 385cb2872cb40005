// Package doctor checks a deployment without changing it, and registers its
// webhook endpoint at Stripe.
package doctor

import (
	"context"
	"fmt"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
)

const (
	// serviceTimeout bounds the checks of each service but Stripe.
	serviceTimeout = 10 * time.Second
	// stripeTimeout bounds all of Stripe's but the checkouts. They also wait for the budget.
	stripeTimeout = 45 * time.Second
)

// Status is how a check came out.
type Status string

// The statuses. A check that an earlier failure prevents is NotApplicable too.
const (
	OK            Status = "ok"
	Warning       Status = "warning"
	Failure       Status = "failure"
	NotApplicable Status = "not_applicable"
)

// Finding is the result of one check. A warning or a failure has a Remedy.
type Finding struct {
	Check  string `json:"check"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
	Remedy string `json:"remedy,omitempty"`
}

// check is a check's name, from which its findings are made.
type check string

func (c check) ok(detail string) Finding { return Finding{string(c), OK, detail, ""} }
func (c check) skip(why string) Finding  { return Finding{string(c), NotApplicable, why, ""} }
func (c check) warn(detail, remedy string) Finding {
	return Finding{string(c), Warning, detail, remedy}
}
func (c check) fail(detail, remedy string) Finding {
	return Finding{string(c), Failure, detail, remedy}
}

func (c check) blocked(by string) Finding {
	return c.skip(fmt.Sprintf("Not checked until %s is fixed.", by))
}

// deployment is what could be read of the settings, and what is wrong with the rest.
type deployment struct {
	*app.App
	env      app.Env
	problems []error
}

func read(env app.Env, needs app.Needs) *deployment {
	settings, err := app.ReadSettings(env, needs)
	d := &deployment{App: &app.App{Settings: settings, Log: slog.New(slog.DiscardHandler)}, env: env}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		d.problems = joined.Unwrap()
	}
	return d
}

func (d *deployment) setting(name string) string { return strings.TrimSpace(d.env(name)) }

// catalogSetting names the setting from which the catalogue is read.
func (d *deployment) catalogSetting() string {
	if d.setting("ONCEPAID_CATALOG") != "" {
		return "ONCEPAID_CATALOG"
	}
	return "ONCEPAID_CONFIG"
}

// faulty returns the first of the settings that has a problem, or "".
func (d *deployment) faulty(names ...string) string {
	for _, name := range names {
		if slices.ContainsFunc(d.problems, func(problem error) bool { return settingOf(problem) == name }) {
			return name
		}
	}
	return ""
}

// Options chooses the checks that are not run by default.
type Options struct {
	// Checkout opens and expires a Checkout Session for each thing on sale.
	Checkout bool
}

// Examine runs every check that can be run. Services are asked side by side, so
// one that is silent holds up no other.
func Examine(ctx context.Context, env app.Env, options Options) []Finding {
	d := read(env, app.NeedAll)
	defer d.Close()
	if _, err := app.LogLevel(env); err != nil {
		d.problems = append(d.problems, err)
	}

	var others sync.WaitGroup
	services := append([]func(context.Context) Finding{d.checkRedis, d.checkJWKS, d.checkSMTP}, d.endpointChecks()...)
	answers := make([]Finding, len(services))
	for i, service := range services {
		others.Go(func() {
			ctx, cancel := context.WithTimeout(ctx, serviceTimeout)
			defer cancel()
			answers[i] = service(ctx)
		})
	}
	db, err := d.readDatabase(ctx)
	findings := slices.Concat(d.checkSettings(), d.checkInlinePrices(), d.checkTaxKeys(), d.checkBrand(),
		d.checkDatabase(db, err), d.checkStripe(ctx, d.usable(db, err), options))
	others.Wait()

	findings = slices.Concat(findings, answers, d.checkTokenScope(), d.checkSigningKey())
	if d.usable(db, err) {
		findings = append(findings, d.checkMessages(ctx)...)
	}
	for i := range findings {
		findings[i].Detail = tidy(findings[i].Detail)
	}
	return findings
}

// Stripe quotes both ends of a key that it refuses, and a setting's error may
// quote a secret that was pasted into the wrong variable.
var quotedSecret = regexp.MustCompile(`\b([sr]k_(?:test|live)_|whsec_)[\w*]+|(oncepaid_sk_)[\w-]+`)

// tidy makes one line of what a service said, with none of Stripe's secrets and no signing key.
func tidy(text string) string {
	return quotedSecret.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2…")
}
