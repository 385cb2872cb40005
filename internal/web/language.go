package web

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
)

type localeKey struct{}

// requestLocale is a pointer in a request's context, so that what a handler finds in the body also words its refusal.
type requestLocale struct {
	texts  *texts.Bundle
	chosen string
}

// SetLocale lets a locale from the request's body take the place of its header. An empty one changes nothing.
func SetLocale(r *http.Request, locale string) {
	if l, ok := r.Context().Value(localeKey{}).(*requestLocale); ok {
		l.chosen = locale
	}
}

// localeOf returns the shop's languages, and what the request says about its own.
func localeOf(r *http.Request) (_ *texts.Bundle, chosen, accepted string) {
	l, ok := r.Context().Value(localeKey{}).(*requestLocale)
	if !ok || l.texts == nil {
		return texts.Builtin(), "en", ""
	}
	return l.texts, cmp.Or(l.chosen, r.URL.Query().Get("locale")), r.Header.Get("Accept-Language")
}

// LanguageOf returns the language to answer in: that of the body's or the query's locale, or else of Accept-Language.
func LanguageOf(r *http.Request) *texts.Language {
	bundle, chosen, accepted := localeOf(r)
	return bundle.For(cmp.Or(chosen, accepted))
}

// StatedLocale is the tag of LanguageOf, or empty if the request named no language. An app that
// names none must not turn a buyer's mail back to English.
func StatedLocale(r *http.Request) string {
	if _, chosen, accepted := localeOf(r); chosen == "" && len(texts.Preferences(accepted)) == 0 {
		return ""
	}
	return LanguageOf(r).Tag()
}

// OverridesBrowser reports whether a request chose another language than its Accept-Language would get.
func OverridesBrowser(r *http.Request) bool {
	bundle, _, accepted := localeOf(r)
	return len(texts.Preferences(accepted)) > 0 && bundle.For(accepted) != LanguageOf(r)
}

// CountryOf returns the two-letter code of the caller's country as a trusted proxy gives it, or nothing if it is unknown.
func CountryOf(r *http.Request, c *catalog.Catalog) string {
	header := c.ManagedPayments.CountryHeader
	if header == "" || !ClientOf(r).ViaProxy {
		return ""
	}
	country := strings.ToUpper(strings.TrimSpace(r.Header.Get(header)))
	// Proxies write XX or ZZ when they cannot tell, and T1 for Tor.
	if len(country) != 2 || country == "XX" || country == "ZZ" || country == "T1" {
		return ""
	}
	return country
}

// Managed reports whether Stripe is the merchant of record for this caller.
func Managed(r *http.Request, c *catalog.Catalog) bool {
	return c.ManagedPayments.Covers(CountryOf(r, c))
}
