package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

func (a account) checkPlans(ctx context.Context) []Finding {
	const plans check = "prices and portal"
	if a.Catalog == nil {
		return []Finding{plans.blocked(a.catalogSetting())}
	}
	if len(a.Catalog.Plans) == 0 {
		return []Finding{plans.skip("The catalogue sells no plans.")}
	}
	var findings []Finding
	for _, key := range a.Catalog.PlanKeys() {
		plan := a.Catalog.Plans[key]
		findings = append(findings, a.checkPrice(ctx, "plans."+key+".price", plan.Price, !plan.Retired))
		for _, old := range plan.OldPrices {
			findings = append(findings, a.checkPrice(ctx, "plans."+key+".old_prices", old, false))
		}
	}
	if a.Catalog.SellsLicenses() && a.Catalog.Tenants.ReturnURL == "" {
		findings = append(findings, check("tenants.return_url").warn(
			"It is not set, so tenants come back from Stripe to the page that sells the licence.", "Set it to your application's billing page."))
	}
	return append(findings, a.checkPortal(ctx)...)
}

const (
	replacePrice  = "name it in the catalogue, and move this one to old_prices."
	meteredRemedy = "Add a flat-rate recurring price to the product at Stripe, " + replacePrice
)

// checkPrice asks no more of a price that is not on sale than that it exists.
func (a account) checkPrice(ctx context.Context, key, id string, onSale bool) Finding {
	name, managed := check(key), a.Catalog.ManagedPayments.Enabled
	automatic, wanted := a.Catalog.Tax.Automatic && a.Catalog.ManagedPayments.Possible(false), string(a.Catalog.Tax.Prices)
	switch price, err := a.client.Price(ctx, id); {
	case stripeapi.IsMissing(err):
		remedy := "Copy the price's id from Stripe's Dashboard; test and live prices have different ids."
		if strings.HasPrefix(id, "prod_") {
			remedy = "That is a product's id: use that of its price, which starts with price_."
		}
		return name.fail(fmt.Sprintf("Stripe has no price %s in %s mode.", id, a.StripeKey.Mode()), remedy)
	case err != nil:
		return name.unread(err, "Prices")
	case !onSale:
		return name.ok(id + " exists.")
	case !price.Recurring():
		return name.fail(id+" is paid once, so it cannot start a subscription.", "Add a recurring price to the product at Stripe, and name that one.")
	case !price.Active:
		return name.fail(id+" is archived.", "Unarchive it at Stripe, or name an active price and move this one to old_prices.")
	case price.Metered():
		return name.fail(id+" is metered, so Stripe refuses every checkout for it.", meteredRemedy)
	case managed && price.TaxBehavior == stripeapi.TaxExclusive:
		return name.fail(id+" has tax_behavior exclusive, so Managed Payments adds tax on top of it.",
			"Stripe cannot change that. Add a price with tax_behavior inclusive to the product, "+replacePrice)
	case managed && price.TaxBehavior != stripeapi.TaxInclusive:
		return name.fail(id+" has no tax_behavior, so Managed Payments adds tax on top of it unless the account's default includes tax.",
			"Edit the price at Stripe, and set its tax_behavior to inclusive.")
	case automatic && price.TaxBehavior != stripeapi.TaxInclusive && price.TaxBehavior != stripeapi.TaxExclusive:
		return name.warn(id+" has no tax_behavior, so Stripe Tax goes by the account's default and not by tax.prices, and refuses the checkout if there is none.",
			"Edit the price at Stripe, and set its tax_behavior to "+wanted+".")
	case automatic && price.TaxBehavior != wanted:
		return name.warn(id+" has tax_behavior "+price.TaxBehavior+", and tax.prices is "+wanted+". A plan goes by its price.",
			"If you do not mean that, add a price with tax_behavior "+wanted+" to the product, "+replacePrice)
	default:
		return name.ok(id + " is active and recurring.")
	}
}

const portalSettings = "In Stripe's Dashboard, open Settings, Billing, Customer portal, and "

func (a account) checkPortal(ctx context.Context) []Finding {
	const portal check = "portal"
	config, err := a.client.DefaultPortal(ctx)
	switch {
	case err != nil:
		return []Finding{portal.unread(err, "Customer portal")}
	case config == nil:
		return []Finding{portal.fail("The billing portal has no default configuration in "+a.StripeKey.Mode()+" mode, so tenants cannot open it.",
			portalSettings+"save it.")}
	}
	findings := []Finding{portal.ok("The billing portal has a default configuration."), a.checkPlanSwitching(config)}
	return slices.Concat(findings, a.checkSeatChanges(config), a.checkPrivatePrices(config))
}

// checkSeatChanges matters because the portal is a tenant's only way to change its seats.
func (a account) checkSeatChanges(portal *stripeapi.PortalConfiguration) []Finding {
	sellsSeats := slices.ContainsFunc(a.Catalog.PlansOnSale(), func(key string) bool { return a.Catalog.Plans[key].SeatLimit() > 1 })
	if update := portal.Features.SubscriptionUpdate; !sellsSeats || (update.Enabled && slices.Contains(update.AllowedUpdates, "quantity")) {
		return nil
	}
	return []Finding{check("seats").warn("The portal does not let a tenant change the quantity, so it keeps the seats that it first bought.",
		portalSettings+"let customers change the quantity of their plan.")}
}

// checkPrivatePrices matters because the portal is the same for every tenant, and knows nothing of a plan's tenants.
func (a account) checkPrivatePrices(portal *stripeapi.PortalConfiguration) (findings []Finding) {
	for _, key := range a.Catalog.PlanKeys() {
		if plan := a.Catalog.Plans[key]; plan.Tenants != nil && portal.SwitchesPlans() && slices.Contains(portal.Prices(), plan.Price) {
			findings = append(findings, check("plans."+key+".tenants").warn("The portal offers "+plan.Price+", so any tenant can see it and switch to it.",
				portalSettings+"remove that price from the plans that customers can switch to."))
		}
	}
	return findings
}

// checkPlanSwitching matters because checkout refuses a tenant who has a
// subscription, and sends them to the portal to change it.
func (a account) checkPlanSwitching(portal *stripeapi.PortalConfiguration) Finding {
	const switching check = "plan switching"
	var onSale []string
	for _, key := range a.Catalog.PlansOnSale() {
		onSale = append(onSale, a.Catalog.Plans[key].Price)
	}
	if len(a.Catalog.Plans) == 1 || len(onSale) == 0 {
		return switching.skip("There is no other plan to switch to.")
	}
	offered := portal.Prices()
	missing := slices.DeleteFunc(slices.Clone(onSale), func(price string) bool { return slices.Contains(offered, price) })
	remedy := portalSettings + "let customers switch plans, to " + strings.Join(onSale, ", ") + "."
	switch {
	case !portal.SwitchesPlans() && len(onSale) == 1:
		return switching.warn("The portal's plan switching is off, so a tenant on a retired plan, or on one for named tenants, cannot move to the one on sale.", remedy)
	case !portal.SwitchesPlans():
		return switching.fail("The portal's plan switching is off, so a tenant who has subscribed cannot change plan.", remedy)
	case len(missing) > 0:
		return switching.warn("The portal does not offer "+strings.Join(missing, ", ")+", so a tenant who has subscribed cannot change to that.", remedy)
	default:
		return switching.ok("The portal lets a tenant switch to each plan on sale.")
	}
}
