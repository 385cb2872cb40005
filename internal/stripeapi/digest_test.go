package stripeapi_test

import (
	"reflect"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// Earlier releases have stored these digests in claims, so they must never change.
func TestDigestsAreThoseOfEarlierReleases(t *testing.T) {
	t.Parallel()
	for want, params := range map[string]stripeapi.SessionParams{
		"6d7514ed8aefb7e5c1c5111a5dd3e627": {
			Metadata:   catalog.Metadata{Kind: catalog.KindUpgrade, App: "rentwatch", Email: "zoë@example.com", LicenseID: "0199", Feature: "auto_reply"},
			SuccessURL: "https://example.com/success?a=\"b\"", CancelURL: "https://example.com/", PromotionCodes: true,
			Name: "Auto-reply", Price: catalog.Money{Amount: 1500, Currency: "gbp"}, TaxCode: "txcd_10202000",
		},
		"5bc43a30af7426807e83d1041255ba72": {
			Metadata: catalog.Metadata{Kind: catalog.KindSubscription, TenantID: "acme"}, Managed: true, Customer: "cus_1", PriceID: "price_team",
		},
	} {
		if got := params.Digest(); got != want {
			t.Errorf("%#v: got %s, want %s", params, got, want)
		}
	}
}

// A field that the digest leaves out would let a buyer reuse a session that differs in it.
func TestEveryFieldChangesTheDigest(t *testing.T) {
	t.Parallel()
	var params stripeapi.SessionParams
	var change func(name string, field reflect.Value)
	change = func(name string, field reflect.Value) {
		before := params.Digest()
		switch field.Kind() {
		case reflect.Struct:
			for inner, value := range field.Fields() {
				change(inner.Name, value)
			}
		case reflect.Bool:
			field.SetBool(true)
		case reflect.String:
			field.SetString("set")
		default:
			field.SetInt(1)
		}
		if params.Digest() == before {
			t.Errorf("%s is not in the digest", name)
		}
	}
	change("SessionParams", reflect.ValueOf(&params).Elem())
}
