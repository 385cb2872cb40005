package dev

import (
	"errors"
	"io"
	"net/url"
	"testing"
)

// payAndWait pays on a pay page, and waits for the work that follows.
func payAndWait(t *testing.T, run *tour, payPage page) {
	t.Helper()
	run.payURL = payPage.has("Pay by card").url
	must(t, run.walk(t.Context(), io.Discard, []step{{"Pay", (*tour).pay}}))
	must(t, run.awaitIdle(t.Context()))
}

func TestTheStartPageTakesATrialToItsEndAndThenATerm(t *testing.T) {
	t.Parallel()
	run, v := newTour(start(t, "")), newVisitor(t)
	app := func(action string) page {
		return v.open(run.StartURL, "", url.Values{"product": {"pro"}, "action": {action}})
	}
	end := func(action string) page { return v.open(run.StartURL+"/ends/pro", "", url.Values{"action": {action}}) }
	end("now").has("There is no end to move")
	app("trial").has("400 invalid_email")
	v.open(run.StartURL, "", url.Values{"product": {"other"}}).has("No such product")

	v.open(run.StartURL, "", url.Values{"product": {"pro"}, "action": {"trial"}, "email": {run.buyer.Email}}).has("its trial token is in the", `value="ada@example.com"`)
	must(t, run.walk(t.Context(), io.Discard, []step{{"Read", (*tour).readToken}}))
	activation := url.Values{"email": {run.buyer.Email}, "token": {run.buyer.Token}}
	v.open(run.StartURL, "", activation).has("403 no_license")
	activation.Set("product", "pro")
	v.open(run.StartURL, "", activation).has(">Trial<", "expiresAt: ", `href="/buy/pro?email=ada%40example.com"`).lacks("Renew for")

	run.buyer.Product = "pro"
	end("near").has("two days away", ">Trial<")
	must(t, run.walk(t.Context(), io.Discard, []step{{"Remind", (*tour).readReminder}}))
	end("now").has(">Expired<", "403 expired", "Buy for £49.00").lacks("Renew for", ">End it now<")
	app("renew").has("400 not_renewable")

	payAndWait(t, run, v.open(run.StartURL+"/buy/pro", "", url.Values{"email": {run.buyer.Email}}))
	app("check").has(">Licensed<", "Renew for £29.00").lacks("Buy for £49.00")
	end("now").has(">Expired<", "Renew for £29.00").lacks("Buy for £49.00")
	payAndWait(t, run, app("renew").has("£29.00"))
	app("check").has(">Licensed<", "cause <code>expired</code>")

	v.open(run.StartURL+"/buy/pro", "", url.Values{"email": {run.buyer.Email}}).has("409 already_owned")
	v.open(run.StartURL+"/buy/pro", "", url.Values{"email": {run.buyer.Email}, "additional": {"on"}}).has("Pay by card")
	v.open(run.StartURL+"/buy/pro", "", url.Values{"email": {run.buyer.Email}, "quantity": {"21"}}).has("from 1 to 20")
	v.open(run.StartURL+"/buy/pro", "", url.Values{"email": {run.buyer.Email}, "quantity": {"5"}}).has("5 × Rentwatch Pro", "£49.00 each")
}

func TestAnAppWithNoAddressOutlivesItsUpdates(t *testing.T) {
	t.Parallel()
	opts := selling(t, "require_email = false\n[products.a]\nname = 'Old'\namount = 100\ntrial = '7d'\nretired = true\n"+
		"[products.cli]\nname = 'CLI'\namount = 900\nupdates_for = '1y'\n[upgrades.json]\nname = 'JSON'\namount = 100\nproduct = 'cli'\n")
	run, v := newTour(startWith(t, opts)), newVisitor(t)
	v.open(run.StartURL, "", nil).has("Buy Own", "Old for desktop", "CLI for desktop", "Enter it in").lacks(">Email", "Try it for", "or a pack")
	must(t, run.walk(t.Context(), io.Discard, saleSteps[:4]))
	v.open(run.StartURL, "", url.Values{"product": {"cli"}, "token": {run.buyer.Token}}).has(">Licensed<", "json: false", "Updates are included until")
	v.open(run.StartURL+"/ends/cli", "", url.Values{"action": {"now"}}).has(">Licensed<", "updates ended on")

	pay := v.open(run.StartURL, "", url.Values{"product": {"cli"}, "action": {"renew"}}).has(`name="email"`)
	pay.lacks(run.buyer.Email)
	v.open(pay.url, "", url.Values{"action": {"paid"}, "webhook": {"drop"}, "email": {"payer@example.com"}})
	_, err := run.stripe.Deliver(t.Context(), run.lastEvent())
	must(t, errors.Join(err, run.awaitIdle(t.Context())))
	v.open(run.StartURL+"/payments", "", nil).has("payer@example.com")
	v.open(run.StartURL, "", nil).has("Updates are included until")
}

func TestTheSimplestShopsStartPageHasNothingAboutTerms(t *testing.T) {
	t.Parallel()
	s := startWith(t, selling(t, licenseTables))
	newVisitor(t).open(s.StartURL, "", nil).has("Enter both in the desktop app").lacks("trial", "Renew", "a term", "a pack")
}
