package storefront

import (
	"context"
	"net/http"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/account"
	"github.com/oncepaid/oncepaid/internal/accountlink"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// gift is the page that asks for confirmation, or for the address again if that is Invalid.
type gift struct {
	frame
	licenseForm
	Name          texts.Value
	Token, To     string
	CountsDevices bool
	Last          bool // the giver has no other licence
	Invalid       bool // To is not an address
	ToSelf        bool
}

var giftPage = parsePage[gift]("gift").withPlainForms()

// ToIsolated does for To what bdi would, which a message cannot hold: it keeps right-to-left letters from reordering the sentence.
func (g gift) ToIsolated() string {
	if utf8.RuneCountInString(g.To) == len(g.To) {
		return g.To
	}
	return "\u2068" + g.To + "\u2069"
}

// tokenStamp changes with a licence's token, and does not reveal it.
func tokenStamp(secret accountlink.Secret, l license.License) string {
	return sign(secret, "token "+string(l.Token))
}

// giftOf returns the licence to give, if it is still the one that the buyer was shown.
func (a *accountPages) giftOf(ctx context.Context, f *submission) (license.Entitlements, error) {
	l, err := a.licenseOf(ctx, f)
	switch {
	case err != nil:
		return l, err
	case f.fields.Get("stamp") != tokenStamp(f.secret, l.License):
		return l, errTokenChanged
	case !l.Transferable():
		return l, account.ErrNotTransferable
	default:
		return l, nil
	}
}

// reviewGift changes nothing. It is a POST only to keep the address out of the URL.
func (a *accountPages) reviewGift(f *submission) error {
	l, err := a.giftOf(f.r.Context(), f)
	if err != nil {
		return err
	}
	page := gift{
		frame: a.frame.at(f.r), licenseForm: licenseForm{newFormToken(f.secret), l.ID, tokenStamp(f.secret, l.License), positionOf(f.r)},
		Name: licenseName(a.Catalog, l.Product), Token: l.WrittenToken(), CountsDevices: device.LimitOf(a.Catalog, l.License) > 0,
	}
	to, ok := emailaddr.Parse(f.fields.Get("to"))
	if !ok {
		page.To, page.Invalid = f.fields.Get("to"), true
		return giftPage.write(f.w, f.r, web.ErrInvalidEmail.Status, page)
	}
	held, err := license.ByEmail(f.r.Context(), a.DB, f.email)
	if err != nil {
		return err
	}
	page.To, page.ToSelf, page.Last = to, emailaddr.Key(to) == emailaddr.Key(f.email), len(held) == 1
	return giftPage.write(f.w, f.r, http.StatusOK, page)
}

func (a *accountPages) give(f *submission) error {
	to, ok := emailaddr.Parse(f.fields.Get("to"))
	if !ok {
		return web.ErrInvalidEmail
	}
	done := noticeGiven
	if emailaddr.Key(to) == emailaddr.Key(f.email) {
		done = noticeNewToken
	}
	// The licence is read inside, because by a second click it is no longer theirs.
	result, err := a.once(f, func(ctx context.Context) (string, error) {
		l, err := a.giftOf(ctx, f)
		if err != nil {
			return "", err
		}
		if err := f.spend(a.mails); err != nil {
			return "", err
		}
		return string(done), mayHaveActed(a.Accounts.Transfer(ctx, l, to), texts.New("account_refusal.maybe_given"))
	})
	if err != nil {
		return err
	}
	return a.redirect(f.w, positionOf(f.r), notice(result))
}
