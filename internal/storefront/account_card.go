package storefront

import (
	"net/http"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// licenseForm is what each form about a licence sends back.
type licenseForm struct {
	FormToken string
	License   uuid.UUID
	Stamp     string // from tokenStamp
	Back      position
}

// licenseCard is what the page says of one licence, and what it offers to do with it.
// One that is Off has only its name.
type licenseCard struct {
	Name texts.Value
	Off  bool
	Form licenseForm

	Token, App, Download string
	term.End
	Trial, Expired bool
	UpdatesEnded   bool
	Upgrades       []string // the names of those that it has

	Places device.Places   // their Limit is zero if devices are not counted
	Listed []device.Device // those on this page

	Renewal    *renewalOffer
	Offers     []upgradeOffer
	Tax        catalog.TaxBehavior // of those prices
	Buyable    bool                // it is a trial of a product that is on sale
	KeepsToken bool                // buying turns this trial into the licence
	Givable    bool
}

type renewalOffer struct {
	Price catalog.Money
	Adds  term.Period
}

type upgradeOffer struct {
	Key, Name string
	Price     catalog.Money
}

// priceFor returns the price to show a buyer, which is then the one that their form asks for.
type priceFor func(catalog.Item) catalog.Money

// pricesIn prefers the currency that a licence was paid in, which is empty if it is unknown.
func pricesIn(c *catalog.Catalog, r *http.Request, paidIn string) priceFor {
	return func(item catalog.Item) catalog.Money {
		prices := c.PricesOf(item)
		if price, ok := prices.In(paidIn); ok && paidIn != "" {
			return price
		}
		return prices.Preferring(web.CurrencyOf(r, web.CountryOf(r, c), prices.Currencies()))
	}
}

// DeviceName is what the page calls a device.
func (licenseCard) DeviceName(d device.Device) texts.Value {
	if name := strings.TrimSpace(string(d.Name)); name != "" {
		return verbatim(name)
	}
	return texts.New("device.unnamed")
}

// CanFree reports whether freeing a device would succeed.
func (c licenseCard) CanFree(d device.Device) bool { return c.Places.MayFree(d) == nil }

func cardOf(c *catalog.Catalog, l license.Entitlements, places device.Places, price priceFor) licenseCard {
	if !l.Owned() {
		return licenseCard{Name: licenseName(c, l.Product), Off: true}
	}
	product := c.Products[l.Product]
	card := licenseCard{
		Name: licenseName(c, l.Product), Token: l.WrittenToken(), App: c.AppName(l.Product), Download: product.DownloadURL,
		End: l.End, Trial: l.Trial, Expired: !l.Active(), UpdatesEnded: l.UpdatesUntil() != 0 && l.UpdatesUntil() < term.Now(),
		Places: places, Listed: places.Devices[:min(devicesInList, len(places.Devices))],
		Offers:  upgradesFor(c, l, price),
		Buyable: l.Trial && c.OnSale(catalog.LicenseItem(l.Product, 0)), KeepsToken: !l.Additional, Givable: l.Transferable(),
	}
	for feature := range l.Features(nil) {
		card.Upgrades = append(card.Upgrades, c.NameOf(l.Product, feature))
	}
	slices.Sort(card.Upgrades)
	if l.Renewable() && product.HasTerm() {
		card.Renewal = &renewalOffer{price(catalog.Item{Kind: catalog.KindRenewal, Product: l.Product}), product.Term().TermLength}
	}
	return card
}

// upgradesFor does not look for a payment that is still clearing. Checkout does, and says so.
func upgradesFor(c *catalog.Catalog, l license.Entitlements, price priceFor) (offers []upgradeOffer) {
	if l.Trial || !l.Active() {
		return nil
	}
	holdings := license.Holdings{Licenses: []license.Entitlements{l}}
	for _, feature := range c.FeaturesOf(l.Product) {
		if upgrade := c.Upgrades[feature]; !upgrade.Retired && holdings.Ownership(feature) == license.ForSale {
			offers = append(offers, upgradeOffer{feature, upgrade.Name, price(catalog.ItemFor(l.Product, feature))})
		}
	}
	return offers
}
