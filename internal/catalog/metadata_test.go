package catalog_test

import (
	"encoding/json"
	"testing"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

func TestMetadataKeysMatchExactly(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]catalog.Metadata{
		`{"kind":"upgrade","app":"a","email":"e","licenseId":"l","feature":"f","tenantId":"t"}`: {
			Kind: catalog.KindUpgrade, App: "a", Email: "e", LicenseID: "l", Feature: "f", TenantID: "t",
		},
		`{"Kind":"upgrade","App":"a","Email":"e","licenseID":"l","FEATURE":"f","tenantid":"t"}`: {},

		`{"App":"before","app":"ours","APP":"after"}`: {App: "ours"},
		`{"seats":3,"email":["e"],"kind":"license"}`:  {Kind: catalog.KindLicense},
		`null`: {},
	} {
		var got catalog.Metadata
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %+v and error %v, want %+v", text, got, err, want)
		}
	}
}
