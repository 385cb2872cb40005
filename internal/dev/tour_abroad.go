package dev

import (
	"cmp"
	"context"
	"fmt"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

var germanSteps = []step{{"Sell in German, for euros", (*tour).sellInGerman}}

func (s *Stack) euroPrice(product string) (_ catalog.Money, ok bool) {
	return s.catalog.PricesOf(catalog.LicenseItem(product, 0)).In("eur")
}

func (t *tour) sellInGerman(ctx context.Context) (string, error) {
	request := buyer{Email: "grete@example.com", Product: t.euroProduct, preferences: preferences{Currency: "eur", Locale: "de"}}
	if err := t.buy(ctx, "/api/checkout", request); err != nil {
		return "", err
	}
	session, err := t.stripe.Session(t.payURL)
	mails := withoutReminders(t.mail.To(request.Email))
	price, _ := t.euroPrice(t.euroProduct)
	if err := cmp.Or(err, expect(len(mails) > 0, "no mail reached %s", request.Email),
		expect(session.Currency == "eur" && session.AmountSubtotal == price.Amount, "the session is for %d %s", session.AmountSubtotal, session.Currency),
		expect(session.Locale == "de" && session.Metadata["locale"] == "de", "the session has the locale %q", session.Locale)); err != nil {
		return "", err
	}
	paid := catalog.Money{Amount: session.AmountTotal, Currency: "eur"}.String()
	if tax := session.TotalDetails.AmountTax; tax > 0 {
		paid += fmt.Sprintf(", of which %s is simulated tax", catalog.Money{Amount: tax, Currency: "eur"})
	}
	return fmt.Sprintf("Paid %s. %q reached %s", paid, mails[0].Subject, request.Email), nil
}
