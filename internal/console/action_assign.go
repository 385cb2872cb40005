package console

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// goal is something that a payment can be assigned to pay for.
type goal struct {
	choice
	item catalog.Item
}

// goals lists what a payment could pay for. A pack keeps its size, so it cannot become a plain licence.
func goals(c *catalog.Catalog, p ops.Purchase) (all []goal) {
	for _, key := range c.ProductKeys() {
		pack := catalog.LicenseItem(key, max(p.Licenses, 1))
		if p.Licenses == 0 {
			all = append(all, goal{choice{"product:" + key, productName(c, key)}, catalog.LicenseItem(key, 0)})
		}
		if p.Licenses > 1 {
			all = append(all, goal{choice{"additional:" + key, bought(c, pack)}, pack})
		} else {
			all = append(all, goal{choice{"additional:" + key, productName(c, key) + ", additional"}, pack})
		}
	}
	for _, feature := range c.Features() {
		item := catalog.ItemFor(c.Upgrades[feature].Product, feature)
		all = append(all, goal{choice{"feature:" + feature, "Upgrade: " + bought(c, item)}, item})
	}
	if slices.ContainsFunc(c.ProductKeys(), func(key string) bool { return c.Products[key].HasTerm() }) {
		all = append(all, goal{choice{"renewal", "A renewal"}, catalog.Item{Kind: catalog.KindRenewal}})
	}
	return all
}

// chosenGoal is the goal that the form has, or else what the payment was made for. It is zero if that would be a guess.
func chosenGoal(req *request, c *catalog.Catalog, p ops.Purchase) goal {
	all, product := goals(c, p), p.Product
	if keys := c.ProductKeys(); len(keys) == 1 {
		product = keys[0]
	}
	var value string
	switch {
	case req.Has("for"):
		value = req.Get("for")
	case req.Get("feature") != "" || p.Kind == catalog.KindUpgrade:
		value = "feature:" + cmp.Or(req.Get("feature"), p.Feature)
	case p.Kind == catalog.KindRenewal:
		value = "renewal"
	case p.Licenses > 0:
		value = "additional:" + product
	default:
		value = "product:" + product
	}
	if i := slices.IndexFunc(all, func(g goal) bool { return g.Value == value }); i >= 0 {
		return all[i]
	}
	return goal{}
}

// candidates returns the licences that could have an item, if the operator must choose one.
func candidates(holder ops.Holder, item catalog.Item) (fit []ops.HeldLicense, mustChoose bool) {
	if holder.Named != nil || !holder.Several() || item.IsPack() || item.Kind == "" {
		return nil, false
	}
	fit = slices.DeleteFunc(slices.Clone(holder.Licenses), func(l ops.HeldLicense) bool {
		if item.Kind == catalog.KindRenewal {
			return !l.Owned() || l.Trial || endsAt(l.License) == 0
		}
		return l.Product != item.Product || (!item.IsLicense() && (l.Trial || l.Revoked))
	})
	return fit, !item.IsLicense() || len(fit) > 1
}

func (c *console) askAssign(req *request) (confirmation, error) {
	cat := c.Ops.Catalog
	if !cat.SellsLicenses() {
		return confirmation{}, ledger.Refusef("a payment can be assigned only to a licence or its upgrade, and this shop has none: replay or refund it")
	}
	q, err := c.askOfPurchase(req, confirmation{Title: "Assign this payment", Button: "Assign it",
		Effect: "It pays for what you choose, which is granted and mailed to them. " +
			"If they have paid for that themselves, you are told first."})
	if err != nil {
		return q, err
	}
	if q.Purchase.Order != nil {
		q.Effect += " It stops being an order, and its endpoint never hears of it."
	}
	chosen := chosenGoal(req, cat, *q.Purchase)
	gives := field{Name: "for", Label: "For", Value: chosen.Value}
	if chosen.Value == "" {
		gives.Choices = []choice{{"", "Choose…"}}
	}
	for _, g := range goals(cat, *q.Purchase) {
		gives.Choices = append(gives.Choices, g.choice)
	}
	q.Fields = []field{{Name: "email", Label: "To the address, or a licence's id", Value: q.Subject}, gives}

	holder, err := c.Ops.Holder(req.ctx(), cmp.Or(req.Get("email"), q.Subject))
	if _, mistyped := errors.AsType[ledger.Refusal](err); mistyped {
		return q, nil
	}
	if fit, mustChoose := candidates(holder, chosen.item); mustChoose && len(fit) > 0 {
		q.Fields = append(q.Fields, licenseMenu(cat, fit))
	}
	return q, err
}

func licenseMenu(c *catalog.Catalog, licenses []ops.HeldLicense) field {
	menu := field{Name: "license", Label: "Which of their licences", Choices: []choice{{"", "Choose…"}}}
	for _, l := range licenses {
		row := newLicenseRow(c, l, nil)
		facts := append([]string{idTail(l.ID) + " " + row.Name, row.Status}, row.FeaturesOn...)
		menu.Choices = append(menu.Choices, choice{l.Key(), strings.Join(facts, ", ") + ". " + endOf(l.License)})
	}
	return menu
}

func (c *console) assign(req *request, by audit.Actor) (string, error) {
	as, err := c.assignment(req)
	if err == nil {
		err = c.Ops.Assign(req.ctx(), by, req.Get("id"), as)
	}
	if displaces, warned := errors.AsType[*ledger.DisplacesError](err); warned {
		return "", &warning{"Nothing is assigned yet. " + sentence(displaces.Error()), "Assign it anyway", "displaces", displaces.Ref}
	}
	if err != nil {
		return "", err
	}
	s, _ := c.Ops.Purchase(req.ctx(), req.Get("id")) // Without it, the notice says less.
	return "The payment is assigned." + c.paidFor(req, s.Purchase), nil
}

// assignment reads the form, and refuses one that leaves a choice open.
func (c *console) assignment(req *request) (as ops.Assignment, err error) {
	s, err := c.Ops.Purchase(req.ctx(), req.Get("id"))
	if err != nil {
		return as, err
	}
	holder, err := c.Ops.Holder(req.ctx(), req.Get("email"))
	if err != nil {
		return as, err
	}
	item := chosenGoal(req, c.Ops.Catalog, s.Purchase).item
	if item.Kind == "" && c.Ops.Catalog.SellsLicenses() {
		return as, ledger.Refusef("choose what the payment is for")
	}
	as = ops.Assignment{To: req.Get("email"), Feature: item.Feature, Renewal: item.Kind == catalog.KindRenewal, Additional: item.IsPack(), Displaces: req.Get("displaces")}
	if item.IsLicense() {
		as.Product = item.Product
	}
	fit, mustChoose := candidates(holder, item)
	several := fmt.Sprintf("%s has %d licences", holder.Email, len(holder.Licenses))
	switch {
	case !mustChoose:
	case len(fit) == 0:
		err = ledger.Refusef("%s, and none of them can have that: choose something else, or refund the payment", several)
	case !slices.ContainsFunc(fit, func(l ops.HeldLicense) bool { return l.Key() == req.Get("license") }):
		err = ledger.Refusef("%s: choose below which one this is for", several)
	default:
		as.To = req.Get("license")
	}
	return as, err
}
