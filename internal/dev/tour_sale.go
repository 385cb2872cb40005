package dev

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

var tokenPattern = regexp.MustCompile(`\b[2-9A-Z]{4}-[2-9A-Z]{4}-[2-9A-Z]{4}\b`)

var saleSteps = []step{
	{"See what is on sale", (*tour).seeOffer},
	{"Ask to buy a licence, with a double click", (*tour).checkOutLicense},
	{"Pay on the simulator's page", (*tour).pay},
	{"Get the token by mail", (*tour).readToken},
	{"Activate the app", (*tour).activate},
	{"Have Stripe repeat the webhook", (*tour).redeliver},
	{"Try to buy the licence again", func(t *tour, ctx context.Context) (string, error) {
		return t.refused(ctx, "/api/checkout", buyer{Email: t.buyer.Email, Product: t.product}, "already_owned")
	}},
}

var otherProductSteps = []step{
	{"Try the token in another product's app", func(t *tour, ctx context.Context) (string, error) {
		return t.refused(ctx, "/api/license/validate", buyer{Email: t.buyer.Email, Token: t.buyer.Token, Product: t.otherProduct}, "no_license")
	}},
}

var upgradeSteps = []step{
	{"Try to buy the upgrade with a wrong token", func(t *tour, ctx context.Context) (string, error) {
		return t.refused(ctx, "/api/checkout/upgrade", buyer{Email: t.buyer.Email, Token: "2222-2222-2222", Feature: t.feature}, "no_license")
	}},
	{"Ask to buy the upgrade from the app", (*tour).checkOutUpgrade},
	{"Pay for the upgrade", (*tour).pay},
	{"See the feature turn on", (*tour).seeFeature},
	{"Have Stripe repeat that webhook too", (*tour).redeliver},
}

var countSteps = []step{{"Count everything", (*tour).count}}

func (t *tour) seeOffer(ctx context.Context) (string, error) {
	name := t.catalog.Products[t.product].Name
	if t.product != catalog.DefaultProduct { // Requests must name it, so find its key as a vendor's site would.
		listed, err := t.send(ctx, http.MethodGet, "/api/catalog", "", nil)
		return fmt.Sprintf("/api/catalog lists %q as the product %s", name, t.product),
			cmp.Or(err, expect(listed.Products[t.product].Name == name, "/api/catalog lists %+v", listed.Products))
	}
	page, _, err := visit(ctx, t.PublicURL+"/pricing", nil)
	return fmt.Sprintf("/pricing offers %q", name), cmp.Or(err, expect(strings.Contains(html.UnescapeString(page), name), "the page does not offer %q", name))
}

func (t *tour) checkOutLicense(ctx context.Context) (string, error) {
	request := buyer{Email: t.buyer.Email, Product: t.buyer.Product}
	first, firstErr := t.call(ctx, "/api/checkout", request)
	second, secondErr := t.call(ctx, "/api/checkout", request)
	t.payURL, t.licenseSession = first.URL, path.Base(first.URL)
	return "Both clicks got the same Checkout Session",
		cmp.Or(firstErr, secondErr, expect(first.URL == second.URL, "the clicks got %s and %s", first.URL, second.URL))
}

// buy asks a route for a checkout, pays it, and waits for the work that follows.
func (t *tour) buy(ctx context.Context, route string, request buyer) error {
	session, err := t.call(ctx, route, request)
	if err != nil {
		return err
	}
	t.payURL = session.URL
	if _, err := t.pay(ctx); err != nil {
		return err
	}
	return t.awaitIdle(ctx)
}

func (t *tour) pay(ctx context.Context) (string, error) {
	_, at, err := visit(ctx, t.payURL, url.Values{"action": {"paid"}, "webhook": {"deliver"}})
	if err != nil {
		return "", err
	}
	var deliveries []stripesim.Delivery
	if err := await(ctx, "the webhook's answer", func() (bool, error) {
		events := t.stripe.Events()
		paid := slices.IndexFunc(events, func(e stripesim.Event) bool { return e.ObjectID == path.Base(t.payURL) })
		deliveries = events[paid].Deliveries
		return len(deliveries) > 0, nil
	}); err != nil {
		return "", err
	}
	session, err := t.stripe.Session(t.payURL)
	return "The signed webhook was accepted, and the buyer is on /success", cmp.Or(err,
		expect(at.Path == "/success" || session.PaymentLink != "", "the buyer landed on %s", at.Path),
		expect(deliveries[0].Status == http.StatusOK, "the webhook was answered with %d", deliveries[0].Status))
}

func (t *tour) lastEvent() stripesim.Event {
	events := t.stripe.Events()
	return events[len(events)-1]
}

func (t *tour) readToken(ctx context.Context) (string, error) {
	err := t.awaitIdle(ctx)
	mails := withoutReminders(t.mail.To(t.buyer.Email))
	if err := cmp.Or(err, expect(len(mails) > 0, "no mail reached %s", t.buyer.Email)); err != nil {
		return "", err
	}
	mail := mails[len(mails)-1]
	t.buyer.Token = tokenPattern.FindString(mail.Text)
	return fmt.Sprintf("%q reached %s", mail.Subject, mail.To),
		expect(t.buyer.Token != "" && strings.Contains(mail.HTML, t.buyer.Token), "the mail lacks a token in its text or its HTML")
}

func (t *tour) validate(ctx context.Context) (answer, error) {
	return t.call(ctx, "/api/license/validate", t.credentials(t.buyer))
}

func (t *tour) activate(ctx context.Context) (string, error) {
	license, err := t.validate(ctx)
	t.licenseID = license.LicenseID
	saw := "The licence is valid"
	if !t.catalog.RequireEmail {
		saw += " by its token alone"
	}
	if t.feature != "" {
		saw += ", with " + t.feature + ": false"
	}
	on, listed := license.Features[t.feature]
	return saw, cmp.Or(err, expect(listed == (t.feature != "") && !on && t.licenseID != "", "the licence reads %+v", license))
}

func (t *tour) redeliver(ctx context.Context) (string, error) {
	event := t.lastEvent()
	twin, err := t.stripe.Twin(event)
	if err := cmp.Or(err, t.awaitIdle(ctx)); err != nil {
		return "", err
	}
	mails := len(withoutReminders(t.mail.Messages()))
	for _, repeat := range []stripesim.Event{event, twin} {
		status, err := t.stripe.Deliver(ctx, repeat)
		if err := cmp.Or(err, expect(status == http.StatusOK, "a repeat was answered with %d", status), t.awaitIdle(ctx)); err != nil {
			return "", err
		}
	}
	license, err := t.validate(ctx)
	return "Sent again under the same event id and a new one: accepted, and nothing changed", cmp.Or(err,
		expect(license.LicenseID == t.licenseID, "the licence changed from %s to %s", t.licenseID, license.LicenseID),
		expect(len(withoutReminders(t.mail.Messages())) == mails, "a repeat sent more mail"))
}

func (t *tour) checkOutUpgrade(ctx context.Context) (string, error) {
	request := t.credentials(t.buyer)
	request.Feature = t.feature
	answer, err := t.call(ctx, "/api/checkout/upgrade", request)
	if err != nil {
		return "", err
	}
	t.payURL = answer.URL
	session, err := t.stripe.Session(t.payURL)
	return "The session is tagged kind=upgrade and names the licence", cmp.Or(err,
		expect(session.Metadata["kind"] == "upgrade" && session.Metadata["licenseId"] == t.licenseID, "the session is tagged %v", session.Metadata))
}

func (t *tour) seeFeature(ctx context.Context) (string, error) {
	return "The same token now gives " + t.feature + ": true", await(ctx, t.feature, func() (bool, error) {
		license, err := t.validate(ctx)
		return license.Features[t.feature], err
	})
}

func (t *tour) count(context.Context) (string, error) {
	sessions, deliveries, mails, tokens := len(t.stripe.Sessions()), 0, withoutReminders(t.mail.Messages()), 0
	for _, event := range t.stripe.Events() {
		deliveries += len(event.Deliveries)
	}
	for _, mail := range mails {
		if tokenPattern.MatchString(mail.Text) {
			tokens++
		}
	}
	bought := 1
	if t.feature != "" {
		bought++
	}
	saw := fmt.Sprintf("Payments: %d. Webhook deliveries: %d. Mails: %d, and %d with a token", sessions, deliveries, len(mails), tokens)
	return saw, expect(sessions == bought && len(mails) == bought && tokens == 1, "want a payment and a mail for each of %d things, and 1 token. %s", bought, saw)
}
