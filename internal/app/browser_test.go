//go:build integration

package app_test

import (
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/browsertest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestAWholePurchaseInChromium(t *testing.T) {
	t.Parallel()
	const email = "pat@example.com"
	s := shoptest.Open(t, "")
	b := browsertest.Start(t)
	pay := func(thenShown string) {
		b.WaitFor("Pay by card")
		b.Click("button[value=paid]")
		b.WaitFor(thenShown)
	}
	buy := func() {
		b.Open(s.URL + "/pricing")
		b.Fill("#email", email)
		b.Click("form button")
	}

	buy()
	pay("Your token is on its way")
	token := s.Token(email)

	b.Open(s.Post("/api/checkout/upgrade", shoptest.Credentials(email, token)).URL)
	pay("Your upgrade is unlocked")
	shoptest.Equal(t, "auto_reply", s.Validate(email, token).Features["auto_reply"], true)

	buy()
	b.WaitFor("already has a licence")
}
