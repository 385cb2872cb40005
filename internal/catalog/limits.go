package catalog

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Rate admits at most N requests in any period of length Window.
type Rate struct {
	N      int
	Window time.Duration
}

// UnmarshalText reads a rate written as "5/1m".
func (r *Rate) UnmarshalText(text []byte) error {
	count, period, _ := strings.Cut(string(text), "/")
	n, countErr := strconv.ParseInt(count, 10, 32)
	window, periodErr := time.ParseDuration(period)
	if countErr != nil || periodErr != nil || n < 1 || window < time.Millisecond {
		return fmt.Errorf(`%q is not a limit: write a count of 1 or more and a window, such as "5/1m"`, text)
	}
	*r = Rate{N: int(n), Window: window}
	return nil
}

// Limits holds every rate limit.
type Limits struct {
	LicenseCheckout     Rate `toml:"license_checkout"`
	UpgradeCheckout     Rate `toml:"upgrade_checkout"`
	OrderCheckout       Rate `toml:"order_checkout"`
	Validate            Rate `toml:"validate"`
	Recover             Rate `toml:"recover"`
	Pages               Rate `toml:"pages"`
	AdminSignIn         Rate `toml:"admin_sign_in"`
	Invoices            Rate `toml:"invoices"`
	AddressInvoices     Rate `toml:"address_invoices"`
	TenantReads         Rate `toml:"tenant_reads"`
	TenantCheckout      Rate `toml:"tenant_checkout"`
	TenantPortal        Rate `toml:"tenant_portal"`
	AllLicenseCheckouts Rate `toml:"all_license_checkouts"`
	AllUpgradeCheckouts Rate `toml:"all_upgrade_checkouts"`
	AllOrderCheckouts   Rate `toml:"all_order_checkouts"`
	AllTenantCheckouts  Rate `toml:"all_tenant_checkouts"`
	AllTenantPortals    Rate `toml:"all_tenant_portals"`
	AllTrials           Rate `toml:"all_trials"`
	AllInvoices         Rate `toml:"all_invoices"`
	StripeCalls         Rate `toml:"stripe_calls"`
}

func defaultLimits() Limits {
	return Limits{
		LicenseCheckout:     Rate{5, time.Minute},
		UpgradeCheckout:     Rate{5, time.Minute},
		OrderCheckout:       Rate{5, time.Minute},
		Validate:            Rate{120, time.Minute},
		Recover:             Rate{5, time.Minute},
		Pages:               Rate{300, time.Minute},
		AdminSignIn:         Rate{5, time.Minute},
		Invoices:            Rate{10, time.Minute},
		AddressInvoices:     Rate{15, 24 * time.Hour}, // 450 in 30 days, and Stripe allows 500 reads for each payment
		TenantReads:         Rate{6000, time.Minute},
		TenantCheckout:      Rate{10, time.Minute},
		TenantPortal:        Rate{20, time.Minute},
		AllLicenseCheckouts: Rate{300, time.Minute},
		AllUpgradeCheckouts: Rate{300, time.Minute},
		AllOrderCheckouts:   Rate{300, time.Minute},
		AllTenantCheckouts:  Rate{300, time.Minute},
		AllTenantPortals:    Rate{600, time.Minute},
		AllTrials:           Rate{100, time.Minute},
		AllInvoices:         Rate{100, time.Hour},
		StripeCalls:         Rate{20, time.Second},
	}
}
