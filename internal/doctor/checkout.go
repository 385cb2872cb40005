package doctor

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
)

// The buyer of doctor's sessions, by whom a later run knows one that was left open.
const (
	trialEmail  = "oncepaid_doctor@example.com"
	trialTenant = "oncepaid_doctor"
)

// Each step waits for the budget. Expiring waits longer, so that a budget which
// let a session be opened also lets it be expired.
const (
	openTimeout   = 30 * time.Second
	expireTimeout = 90 * time.Second
)

// trial is one Checkout Session to open, named for its table in the catalogue.
type trial struct {
	name   check
	params stripeapi.SessionParams
}

// trials lists each thing on sale, and one thing in each other currency, under each tax treatment that a buyer can get.
func (d *deployment) trials() []trial {
	var all []trial
	for _, managed := range []bool{false, true} {
		if !d.Catalog.ManagedPayments.Possible(managed) {
			continue
		}
		builder := stripeapi.ParamsBuilder{Catalog: d.Catalog, PublicURL: d.PublicURL, Managed: managed}
		add := func(table string, params stripeapi.SessionParams) {
			if managed {
				table += " (managed)"
			}
			all = append(all, trial{check("checkout " + table), params})
		}
		for _, key := range d.Catalog.ProductKeys() {
			product := d.Catalog.Products[key]
			if !product.Retired {
				add(catalog.Table(key), builder.License(catalog.LicenseItem(key, 0), trialEmail))
			}
			if !product.Retired && product.SellsPacks() {
				add(catalog.Table(key)+" (largest pack)", builder.License(catalog.LicenseItem(key, product.MaxQuantity), trialEmail))
			}
			if product.HasTerm() {
				add(catalog.Table(key)+" (renewal)", builder.Renewal(key, trialEmail, uuid.Nil.String()))
			}
		}
		for _, feature := range d.Catalog.Features() {
			if !d.Catalog.Upgrades[feature].Retired {
				add("upgrades."+feature, builder.Upgrade(feature, trialEmail, uuid.Nil.String()))
			}
		}
		for _, key := range d.Catalog.KindsOnSale() {
			add("kinds."+key, builder.Order(key, 1, trialEmail, ""))
		}
		for _, key := range d.Catalog.PlanKeys() {
			// With no Customer, Stripe would make one only on payment.
			if plan := d.Catalog.Plans[key]; !plan.Retired {
				add("plans."+key, builder.Plan(plan, trialTenant))
			}
		}
		for _, builder.Currency = range d.Catalog.Currencies()[1:] {
			add("in "+builder.Currency, cheapest(builder))
		}
	}
	return all
}

// cheapest is the session for the lowest price in the builder's currency, which is the likeliest to be refused.
func cheapest(b stripeapi.ParamsBuilder) stripeapi.SessionParams {
	var item catalog.Item
	var lowest int64
	for _, other := range b.Catalog.ItemsOnSale() {
		if price, ok := b.Catalog.PricesOf(other).In(b.Currency); ok && (lowest == 0 || price.Amount < lowest) {
			item, lowest = other, price.Amount
		}
	}
	switch {
	case b.Catalog.IsOrder(item.Kind):
		return b.Order(string(item.Kind), 1, trialEmail, "")
	case item.Kind == catalog.KindUpgrade:
		return b.Upgrade(item.Feature, trialEmail, uuid.Nil.String())
	case item.Kind == catalog.KindRenewal:
		return b.Renewal(item.Product, trialEmail, uuid.Nil.String())
	default:
		return b.License(item, trialEmail)
	}
}

// checkCheckouts opens and expires the trials' sessions, one at a time. When ctx
// ends it opens no more, but it still expires what it has opened.
func (a account) checkCheckouts(ctx context.Context) []Finding {
	const checkout check = "checkout"
	if name := a.faulty(a.catalogSetting(), "ONCEPAID_PUBLIC_URL"); name != "" {
		return []Finding{checkout.blocked(name)}
	}
	var findings []Finding
	uninterrupted := context.WithoutCancel(ctx)
	for _, t := range a.trials() {
		if ctx.Err() != nil {
			break
		}
		findings = append(findings, a.tryCheckout(uninterrupted, t))
	}
	return append(findings, a.expireLeftovers(uninterrupted))
}

func (a account) tryCheckout(ctx context.Context, t trial) Finding {
	openCtx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	session, err := a.client.CreateSession(openCtx, t.params, "doctor-"+rand.Text())
	if refusal, ok := errors.AsType[*stripeapi.Error](err); ok && stripeapi.IsPermanent(err) {
		return t.name.fail(err.Error(), remedyFor(refusal, t.params))
	} else if stripeapi.IsForbidden(err) {
		return t.name.blocked("the permission to " + stripeapi.WriteSessions.String())
	} else if err != nil {
		return t.name.unanswered(err)
	}
	_ = a.expire(ctx, session.ID) // If it fails, expireLeftovers tries again and reports.
	return t.name.ok("Stripe opened " + session.ID + ".")
}

func (a account) expire(ctx context.Context, sessionID string) error {
	ctx, cancel := context.WithTimeout(ctx, expireTimeout)
	defer cancel()
	_, err := a.client.CloseSession(ctx, sessionID)
	return err
}

// expireLeftovers finds a session whose reply was lost, whose expiry failed, or
// whose run was killed.
func (a account) expireLeftovers(ctx context.Context) Finding {
	const cleanup check = "checkout cleanup"
	const remedy = `Run "oncepaid doctor --checkout" again to expire it. Its URL was shown to nobody, and Stripe expires it within 24 hours.`
	listCtx, cancel := context.WithTimeout(ctx, expireTimeout)
	defer cancel()
	open, err := stripeapi.Collect(a.client.Sessions(listCtx, stripeapi.Filter{Status: stripeapi.SessionOpen}))
	if err != nil {
		return cleanup.fail("A session of doctor's may still be open. "+err.Error(), remedy)
	}
	var failures []error
	for _, session := range slices.DeleteFunc(open, func(s stripeapi.Session) bool { return !a.isTrial(s) }) {
		if err := a.expire(ctx, session.ID); err != nil {
			failures = append(failures, fmt.Errorf("%s is still open: %w", session.ID, err))
		}
	}
	if err := errors.Join(failures...); err != nil {
		return cleanup.fail(err.Error(), remedy)
	}
	return cleanup.ok("Every session that doctor opened is expired.")
}

// isTrial is false for a real tenant of the same name, whose session has a Customer.
func (d *deployment) isTrial(s stripeapi.Session) bool {
	return s.Metadata.App == d.Catalog.App && s.Customer == "" && (s.Metadata.Email == trialEmail || s.Metadata.TenantID == trialTenant)
}

// remedyFor also reads Stripe's message, because most of these refusals have no code.
func remedyFor(refusal *stripeapi.Error, params stripeapi.SessionParams) string {
	said := strings.ToLower(strings.ReplaceAll(refusal.Code+" "+refusal.Param+" "+refusal.Message, "_", " "))
	mentions := func(words string) bool { return strings.Contains(said, words) }
	isPlan := params.PriceID != ""
	switch {
	case mentions("metered"):
		return meteredRemedy
	case params.Tax.Automatic && (mentions("automatic tax") || mentions("stripe tax")):
		return "Finish setting up Stripe Tax in Stripe's Dashboard, or set tax.automatic to false in the catalogue."
	case mentions("tax code") && !params.Managed && !isPlan:
		return `Set tax.code to one of Stripe's tax codes, such as "txcd_10202000" for downloaded software.`
	case mentions("tax code") && isPlan:
		return "Give the product of " + params.PriceID + " at Stripe a tax code that is eligible for Managed Payments."
	case mentions("tax code"):
		return `Set managed_payments.tax_code to a code that is eligible for Managed Payments, such as "txcd_10202000" for downloaded software.`
	case mentions("managed payments"):
		return "Set up Managed Payments in Stripe's Dashboard, or set managed_payments.enabled to false in the catalogue."
	case isPlan:
		return "Nobody can subscribe until Stripe takes this. Correct " + params.PriceID + " or the account at Stripe as its message says, or name another price."
	case mentions("amount too small"):
		return "Raise the amount in the catalogue. It is in minor units, so it now means " + params.Price.String() + "."
	case mentions("amount too large"):
		return "Lower the amount in the catalogue. It is in minor units, so it now means " + params.Price.String() + "."
	case mentions("invalid currency"):
		return "Replace " + params.Price.Currency + " in the catalogue with a currency that your Stripe account takes."
	default:
		return "Nobody can buy this until Stripe takes it. Correct the catalogue or the Stripe account as Stripe's message says."
	}
}
