package ledger

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// Account is a licence with its grants and the payments made for them. Without a
// licence it is only payments that belong to none.
type Account struct {
	License   license.License
	Grants    map[string]license.Grant // by feature
	Purchases []*purchase.Purchase
	// Pack is the payment that funds the licence as one of its units. It is not among Purchases.
	Pack *purchase.Purchase
}

// Licensed reports whether the account has a licence.
func (a *Account) Licensed() bool { return a.License.ID != uuid.Nil }

// Purchase returns one of the account's purchases, or nil.
func (a *Account) Purchase(id uuid.UUID) *purchase.Purchase {
	if i := slices.IndexFunc(a.Purchases, func(p *purchase.Purchase) bool { return p.ID == id }); i >= 0 {
		return a.Purchases[i]
	}
	return nil
}

// Granted returns the features that have a grant, license.Itself first.
func (a *Account) Granted() []string { return slices.Sorted(maps.Keys(a.Grants)) }

// FundedBy returns the payment that funds the grant of a feature or of license.Itself, or nil.
func (a *Account) FundedBy(feature string) *purchase.Purchase {
	id := a.Grants[feature].PurchaseID.UUID
	if a.Pack != nil && a.Pack.ID == id {
		return a.Pack
	}
	return a.Purchase(id)
}

// Entitlements says what the account's holder owns.
func (a *Account) Entitlements() license.Entitlements {
	e := license.Entitlements{License: a.License}
	for feature, grant := range a.Grants {
		funded := license.FundedGrant{Feature: grant.Feature, Withheld: grant.Withheld}
		if p := a.FundedBy(feature); p != nil {
			funded.Funds = new(p.Funds())
		}
		e.Grants = append(e.Grants, funded)
	}
	return e
}

// attach makes a payment count towards the account's licence.
func (a *Account) attach(p *purchase.Purchase) {
	p.LicenseID, p.Problem, p.AwaitsLicense = audit.ID(a.License.ID), "", false
}

// grant gives a feature or license.Itself anew, funded by p. For nil it is a gift.
func (a *Account) grant(feature string, p *purchase.Purchase) {
	grant := license.Grant{Feature: feature, Unit: 1}
	if p != nil {
		grant.PurchaseID = audit.ID(p.ID)
	}
	a.Grants[feature] = grant
	if feature == license.Itself {
		a.Pack = nil
		a.endTrial()
	}
}

// draft is a locked account that is being changed, beside what is stored.
type draft struct {
	Account
	stored Account
	units  []*draft // the accounts that are saved with it, because its purchase is their Pack
}

func newDraft() *draft {
	return &draft{Account: Account{Grants: map[string]license.Grant{}}}
}

// include brings a stored purchase into the account and returns the copy to change.
func (d *draft) include(stored purchase.Purchase) *purchase.Purchase {
	if p := d.Purchase(stored.ID); p != nil {
		return p
	}
	working := stored
	d.stored.Purchases = append(d.stored.Purchases, &stored)
	d.Purchases = append(d.Purchases, &working)
	return &working
}

// moveTo gives another account a purchase that funds no grant.
func (d *draft) moveTo(to *draft, p *purchase.Purchase) {
	if stored := d.stored.Purchase(p.ID); stored != nil {
		to.stored.Purchases = append(to.stored.Purchases, stored)
	}
	to.Purchases = append(to.Purchases, p)
	d.Purchases = slices.DeleteFunc(d.Purchases, func(other *purchase.Purchase) bool { return other == p })
}
