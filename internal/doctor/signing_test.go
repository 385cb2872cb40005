package doctor_test

import (
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestTheSigningKeyIsCheckedAndNeverShown(t *testing.T) {
	t.Parallel()
	s := soundShop(t)
	shoptest.Equal(t, "a shop with no use for a key hears of it", strings.Contains(examine(t, s, ""), "signing key"), false)

	s.SetCatalog(shoptest.Head + shoptest.CountedProducts + plan + tail)
	private, public := certificate.Generate()
	older, olderPublic := certificate.Generate()
	secret := strings.TrimPrefix(private, "oncepaid_sk_")[:20]
	for _, c := range []struct{ setting, faults, says string }{
		{"", "", "signing key not_applicable Devices are counted"},
		{private + "," + older, "", "your app: " + public + " (it signs). Also published: " + olderPublic},
		{private + ", " + olderPublic, "settings: failure", "looks like a public key"},
		{private[:43], "settings: failure", "Make a new one only if"},
	} {
		s.Settings["ONCEPAID_SIGNING_KEY"] = c.setting
		said := examine(t, s, c.faults)
		shoptest.Contains(t, "the findings", said, c.says)
		shoptest.Equal(t, "the private key in "+said, strings.Contains(said, secret), false)
	}

	s.Settings["ONCEPAID_SIGNING_KEY"], s.Settings["ONCEPAID_TRUSTED_PROXIES"] = "", private
	shoptest.Equal(t, "a key in the wrong setting is shown", strings.Contains(examine(t, s, "settings: failure"), secret), false)
}
