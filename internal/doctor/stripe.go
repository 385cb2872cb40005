package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// account is the Stripe account of a key that Stripe knows.
type account struct {
	*deployment
	client *stripeapi.Client
}

func (d *deployment) checkStripe(ctx context.Context, sharedBudget bool, options Options) []Finding {
	const key check = "Stripe key"
	// With a malformed base, the key would go to Stripe itself and not where it was meant to.
	if name := d.faulty("STRIPE_SECRET_KEY", "STRIPE_API_BASE"); name != "" {
		return []Finding{key.blocked(name)}
	}
	a := account{d, d.InspectStripe(sharedBudget)}
	bounded, cancel := context.WithTimeout(ctx, stripeTimeout)
	defer cancel()
	if err := a.client.Try(bounded, stripeapi.ReadSessions); err != nil && !stripeapi.IsForbidden(err) {
		return []Finding{key.unanswered(err), check("Stripe account").skip("Nothing else at Stripe is checked until it takes the key.")}
	}
	findings := []Finding{key.ok("Stripe knows this " + d.StripeKey.Mode() + " key.")}
	for _, need := range d.needs() {
		findings = append(findings, a.checkPermission(bounded, need))
	}
	findings = slices.Concat(findings, a.checkEndpoint(bounded), a.checkPlans(bounded), a.checkStripeTax(bounded))
	if !options.Checkout {
		return append(findings, check("checkout").skip("Add --checkout to open and expire a session for each thing on sale."))
	}
	return append(findings, a.checkCheckouts(ctx)...)
}

// unanswered is the finding for a call that did not tell what it was to find out.
func (c check) unanswered(err error) Finding {
	remedy := "Check that this machine can reach Stripe and that STRIPE_API_BASE is unset or right, then try again."
	if _, busy := errors.AsType[*stripeapi.BusyError](err); busy {
		remedy = "Try again at a quieter time, or raise limits.stripe_calls in the catalogue."
	} else if answer, ok := errors.AsType[*stripeapi.Error](err); ok && answer.Credentials() {
		remedy = "Copy a current key from the API keys page of Stripe's Dashboard into STRIPE_SECRET_KEY."
	}
	return c.fail(err.Error(), remedy)
}

// unread is unanswered for a resource that only doctor reads, and that a key may do without.
func (c check) unread(err error, resource string) Finding {
	if stripeapi.IsForbidden(err) {
		return c.warn("The key may not read "+resource+", so this was not checked.",
			"Give the restricted key read access to "+resource+", or check by hand in Stripe's Dashboard.")
	}
	return c.unanswered(err)
}

// need is a permission, and what it is for.
type need struct {
	stripeapi.Permission
	purpose string
}

// needs lists what the catalogue needs. If that cannot be read, it is what every catalogue does.
func (d *deployment) needs() []need {
	c := cmp.Or(d.Catalog, &catalog.Catalog{})
	all := []need{
		{stripeapi.WriteSessions, "open checkouts"},
		{stripeapi.ReadRefunds, "see refunds"},
		{stripeapi.ReadDisputes, "see chargebacks"},
	}
	if c.SellsLicenses() || len(c.Kinds) > 0 {
		all = append(all, need{stripeapi.ReadPayments, "follow payments"}, need{stripeapi.WriteRefunds, "refund payments"})
	}
	tenantsOrder := len(c.KindsOnSale()) > 0 && (d.TenantSecrets != nil || d.TenantJWKS != "")
	if len(c.Plans) > 0 || tenantsOrder {
		all = append(all, need{stripeapi.WriteCustomers, "make a tenant's Customer"})
	}
	if len(c.Plans) > 0 {
		all = append(all,
			need{stripeapi.ReadSubscriptions, "follow subscriptions"}, need{stripeapi.WritePortal, "open the billing portal"},
			need{stripeapi.ReadInvoices, "find a failed first debit whose webhook was lost"})
	} else if c.Tax.Invoices {
		all = append(all, need{stripeapi.ReadInvoices, "open a buyer's invoice"})
	}
	return all
}

func (a account) checkPermission(ctx context.Context, n need) Finding {
	permission := check(n.String())
	switch err := a.client.Try(ctx, n.Permission); {
	case err == nil:
		return permission.ok("The key may " + n.purpose + ".")
	case stripeapi.IsForbidden(err):
		report := permission.fail
		if n.Permission == stripeapi.ReadInvoices { // Everything else works without it.
			report = permission.warn
		}
		// Stripe's own words name the permission as its Dashboard does today.
		return report(fmt.Sprintf("The key may not %s. %v", n.purpose, err),
			"Edit the restricted key on the API keys page of Stripe's Dashboard, and let it "+n.String()+".")
	case stripeapi.IsPermanent(err):
		return permission.warn(err.Error(), "That says nothing of the permission: check in Stripe's Dashboard that the key may "+n.String()+".")
	default:
		return permission.unanswered(err)
	}
}
