package doctor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// checkTaxKeys says who is charged tax, and finds the keys of [tax] that do nothing.
func (d *deployment) checkTaxKeys() []Finding {
	if d.Catalog == nil {
		return nil
	}
	const name check = "tax"
	tax, managed := d.Catalog.Tax, d.Catalog.ManagedPayments
	switch {
	case !managed.Possible(false) && tax != catalog.Tax{}:
		return []Finding{name.warn("[tax] does nothing, because every sale is under Managed Payments, where Stripe handles tax and invoices.",
			"Remove [tax], or list the countries for Managed Payments in managed_payments.countries.")}
	case !managed.Possible(false):
		return []Finding{name.ok("Stripe is the merchant of record for every sale, and handles its tax.")}
	case tax.Automatic && managed.Enabled:
		return []Finding{name.ok("Stripe handles tax in managed_payments.countries. Elsewhere Stripe Tax calculates it, and you file it.")}
	case tax.Automatic:
		return []Finding{name.ok("Stripe Tax calculates tax, and you file it.")}
	}
	untaxed := "No tax is charged on any sale."
	if managed.Enabled {
		untaxed = "No tax is charged to a buyer outside managed_payments.countries."
	}
	findings := []Finding{name.skip(untaxed + " If you must collect it, set tax.automatic in the catalogue.")}
	if tax.Prices == catalog.TaxExclusive {
		findings = append(findings, check("tax.prices").warn(`"exclusive" adds nothing to a price while tax.automatic is off.`,
			"Set tax.automatic to true, or remove tax.prices."))
	}
	if tax.Code != "" {
		findings = append(findings, check("tax.code").warn("It does nothing while tax.automatic is off.", "Set tax.automatic to true, or remove tax.code."))
	}
	return findings
}

// checkStripeTax asks Stripe only if some buyer's session will have automatic tax.
func (a account) checkStripeTax(ctx context.Context) []Finding {
	if a.Catalog == nil || !a.Catalog.Tax.Automatic || !a.Catalog.ManagedPayments.Possible(false) {
		return nil
	}
	return []Finding{a.checkTaxSettings(ctx), a.checkTaxRegistrations(ctx)}
}

func (a account) checkTaxSettings(ctx context.Context) Finding {
	const name check = "Stripe Tax"
	settings, err := a.client.TaxSettings(ctx)
	preset := settings.Defaults.TaxCode
	switch {
	case err != nil:
		return name.unread(err, "Tax Settings")
	case !settings.Active():
		missing := cmp.Or(strings.Join(settings.StatusDetails.Pending.MissingFields, ", "), "a setting")
		return name.fail("It lacks "+missing+", so Stripe cannot calculate tax for a checkout.",
			"Fill that in under Settings, Tax, in Stripe's Dashboard. Test mode and live mode each have their own settings.")
	case preset != "":
		return name.ok("It is set up. What has no tax code of its own gets " + preset + ".")
	case a.Catalog.Tax.Code == "" && len(a.Catalog.ItemsOnSale()) > 0:
		return name.fail("Neither the catalogue nor the Stripe account has a tax code, so Stripe cannot tell which rate applies.",
			`Set tax.code in the catalogue, such as "txcd_10202000" for downloaded software, or a preset tax code in Stripe's Dashboard.`)
	case len(a.Catalog.Plans) > 0:
		return name.warn("The account has no preset tax code, and tax.code does not apply to plans.",
			"Set a preset tax code in Stripe's Dashboard, or check there that each plan's product has a tax code.")
	default:
		return name.ok("It is set up.")
	}
}

func (a account) checkTaxRegistrations(ctx context.Context) Finding {
	const name check = "tax registrations"
	registrations, err := stripeapi.Collect(a.client.ActiveTaxRegistrations(ctx))
	if err != nil {
		return name.unread(err, "Tax Registrations")
	}
	if len(registrations) == 0 {
		return name.warn("None is active, so Stripe Tax collects no tax from anybody.",
			"Add each place where you are registered for tax under Tax in Stripe's Dashboard.")
	}
	var countries []string
	for _, registration := range registrations {
		countries = append(countries, registration.Country)
	}
	slices.Sort(countries)
	return name.ok("You have registrations in " + strings.Join(slices.Compact(countries), ", ") + ". Stripe collects no tax where none applies.")
}
