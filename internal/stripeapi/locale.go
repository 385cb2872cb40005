package stripeapi

import (
	"slices"
	"strings"
)

// checkoutLocales are the languages of Stripe's Checkout page. It refuses a session with any other.
var checkoutLocales = strings.Fields(`bg cs da de el en en-GB es es-419 et fi fil fr fr-CA hr hu id it ja ko lt lv ms mt nb nl
	pl pt pt-BR ro ru sk sl sv th tr vi zh zh-HK zh-TW`)

// checkoutLocale returns Stripe's name for a language, or nothing to let it go by the browser. It does
// that for English too, which is also what we answer a buyer whose language Stripe has and we lack.
func checkoutLocale(tag string) string {
	base, _, _ := strings.Cut(tag, "-")
	for _, name := range []string{tag, base} {
		if name != "en" && slices.Contains(checkoutLocales, name) {
			return name
		}
	}
	return ""
}
