package storefront

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

const (
	// lookupTimeout keeps a buyer who has just paid from facing a blank tab.
	lookupTimeout = 3 * time.Second
	// lateAfter is when a webhook that has not come is more likely lost than slow.
	lateAfter = 30 * time.Second
)

// The page repeats only an id of this shape, so that a link cannot put words on it.
var sessionShape = regexp.MustCompile(`^cs_\w{1,250}$`)

// outcome is all that the success page knows. A session id is no secret, so
// nothing here may tell one buyer from another.
type outcome struct {
	frame
	state
	goods
	standing
	App            string // the program that its licence is entered in
	Download       string // where to get that program, if the catalogue says
	Units          int64  // how many licences it is for, if it is a deliberate order
	PartlyRefunded bool
	Duplicate      bool
	OnSale         bool   // whether the pricing page can make the same order again
	Renewable      bool   // whether the pricing page can renew its licence
	Another        bool   // whether the pricing page sells an additional licence of its product
	Reference      string // the session's id, which the console's search finds
	Next           string // the address to ask again, which remembers when the buyer came
}

// Count is how many licences the page speaks of.
func (o outcome) Count() int64 { return max(o.Units, 1) }

// AddedUpdates reports whether a renewal added updates, and not time in which the licence works.
func (o outcome) AddedUpdates() bool { return o.Added.TermKind == term.Updates }

// goods says what a session is for. With none of these, it is for licences.
type goods struct {
	Upgrade, Renewal bool
	Order            bool // it is or may be of the vendor's own kinds, so no email, token or licence is promised
}

// state is one thing that the success page can say. Its words are in the
// template, under its name.
type state struct {
	Name string
	Tone string // picks the icon: busy, good, note or bad
	Open bool   // it is expected to change, so the page keeps asking
}

var (
	noOrder       = state{"no-order", "note", false}
	waiting       = state{"waiting", "busy", true}
	late          = state{"late", "busy", true}
	unavailable   = state{"unavailable", "busy", true}
	clearing      = state{"clearing", "busy", true}
	failed        = state{"failed", "bad", false}
	mailing       = state{"mailing", "good", true}
	mailDelayed   = state{"mail-delayed", "note", true}
	mailFailed    = state{"mail-failed", "bad", false}
	granted       = state{"granted", "good", false}
	renewed       = state{"renewed", "good", false}
	expired       = state{"expired", "note", false}
	inactive      = state{"inactive", "note", false}
	withheld      = state{"withheld", "note", false}
	duplicate     = state{"duplicate", "note", true}
	undeliverable = state{"undeliverable", "note", true}
	refunded      = state{"refunded", "note", false}
	disputed      = state{"disputed", "note", false}

	delivering      = state{"delivering", "busy", true}
	deliveryDelayed = state{"delivery-delayed", "note", true}
	delivered       = state{"delivered", "good", false}
	dismissed       = state{"dismissed", "note", true} // Its retries may go on.
	closed          = state{"closed", "good", false}   // Its messages are no longer kept.
)

func success(c *catalog.Catalog, db postgres.DB) web.Handler {
	shop := frameOf(c)
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		session := query.Get("session_id")
		if session == "" {
			return successPage.write(w, r, http.StatusOK, outcome{frame: shop.at(r), state: noOrder})
		}
		arrived := arrival(query)
		page := outcome{frame: shop.at(r), state: unavailable, Reference: sessionShape.FindString(session)}
		page.Next = "?" + url.Values{
			"session_id": {session}, "upgrade": query["upgrade"], "renewal": query["renewal"], "order": query["order"],
			"locale": page.query()["locale"], "since": {strconv.FormatInt(arrived.Unix(), 10)},
		}.Encode()

		ctx, cancel := context.WithTimeout(r.Context(), lookupTimeout)
		defer cancel()
		p, err := progressOf(ctx, db, c, session)
		if err != nil {
			// Unlike the error page, this one keeps asking.
			slog.ErrorContext(ctx, "look up a purchase for the success page", "error", err.Error())
			w.Header().Set("Retry-After", "5")
			return successPage.write(w, r, http.StatusServiceUnavailable, page)
		}
		if p.Locale != "" && !asksForOurLanguage(r, c.Texts) {
			web.SetLocale(r, p.Locale)
			page.linkLocale = web.StatedLocale(r)
		}
		page.state, page.goods, page.standing = stateOf(p, time.Since(arrived)), whatWasBought(c, p, query), p.standing
		page.App, page.Units, page.PartlyRefunded, page.OnSale = c.AppName(p.Item.Product), p.Item.Units, p.PartlyRefunded, p.OnSale
		page.Renewable, page.Another = c.Products[p.Item.Product].HasTerm(), c.OnSale(catalog.LicenseItem(p.Item.Product, 1))
		page.Download, page.Duplicate = c.Products[p.Item.Product].DownloadURL, p.Duplicate
		return successPage.write(w, r, http.StatusOK, page)
	}
}

// asksForOurLanguage reports whether the address names a language, or the shop has the browser's first.
// Browsers list English after any language, so a later one says little.
func asksForOurLanguage(r *http.Request, ours *texts.Bundle) bool {
	if r.URL.Query().Get("locale") != "" {
		return true
	}
	wanted := texts.Preferences(r.Header.Get("Accept-Language"))
	if len(wanted) == 0 {
		return false
	}
	first, _ := wanted[0].Base()
	return first.String() == ours.Default().Tag() || ours.For(wanted[0].String()) != ours.Default()
}

// whatWasBought heeds the URL's hints only until Stripe has told us the kind. A Payment Link
// gives no hint, so in a shop with kinds a session that we have not heard of may be an order.
func whatWasBought(c *catalog.Catalog, p progress, query url.Values) goods {
	hinted := func(name string) bool { return p.Status == "" && query.Get(name) == "1" }
	switch {
	case p.Order || !c.SellsLicenses():
		return goods{Order: true}
	case p.Item.Kind == catalog.KindUpgrade, hinted("upgrade"):
		return goods{Upgrade: true}
	case p.Item.Kind == catalog.KindRenewal, hinted("renewal"):
		return goods{Renewal: true}
	default:
		return goods{Order: hinted("order") || (!p.Item.IsLicense() && len(c.Kinds) > 0)}
	}
}

// arrival is when the buyer first saw the page.
func arrival(query url.Values) time.Time {
	if seconds, err := strconv.ParseInt(query.Get("since"), 10, 64); err == nil {
		return time.Unix(seconds, 0)
	}
	return time.Now()
}

func stateOf(p progress, waited time.Duration) state {
	switch {
	case p.Status == purchase.Refunded:
		return refunded
	case p.Status == purchase.Disputed:
		return disputed
	case p.Status == purchase.Undeliverable || p.Unconfirmed:
		return undeliverable
	case p.Status == purchase.Pending:
		return clearing
	case p.Status == purchase.PaymentFailed:
		return failed
	case p.Status == purchase.Duplicate:
		return duplicate
	case p.Status == purchase.Granted && p.Order:
		return stateOfDelivery(p.Delivery)
	case p.Status == purchase.Granted:
		return stateOfGrant(p)
	case waited > lateAfter:
		return late
	default:
		return waiting
	}
}

func stateOfDelivery(d deliveryState) state {
	switch d {
	case deliveryQueued:
		return delivering
	case deliveryLate:
		return deliveryDelayed
	case deliveryDone:
		return delivered
	case deliveryDismissed:
		return dismissed
	default:
		return closed
	}
}

func stateOfGrant(p progress) state {
	switch {
	case p.Active == 0 && !p.Expired:
		return inactive
	case !p.Has:
		return withheld
	case p.Expired:
		return expired
	case p.Item.Kind == catalog.KindRenewal:
		return renewed
	case p.Mail == emailFailed:
		return mailFailed
	case p.Mail == emailRetrying:
		return mailDelayed
	case p.Mail == emailQueued:
		return mailing
	default:
		return granted
	}
}
