package license

import (
	"cmp"
	"context"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// A buyer's language is derived, so the order of events cannot matter: it is that of their latest sale that named
// one. A sale that somebody else paid for says nothing about them. Each language here is a tag for texts.Bundle.For, or empty.
const ofLatestSale = `locale is not null and payer is null order by sold_at desc, id desc limit 1`

// BuyerLocale returns the language of an address's sales.
func BuyerLocale(ctx context.Context, db postgres.DB, email string) (string, error) {
	return postgres.Value[string](ctx, db, `select locale from `+purchase.OfSpellings("$1")+` where `+ofLatestSale, emailaddr.Spellings(email))
}

// HolderLocale returns the language of the mail about a licence: that of its holder's sales, or else its own.
func (l License) HolderLocale(ctx context.Context, db postgres.DB) (string, error) {
	locale, err := BuyerLocale(ctx, db, l.Email)
	return cmp.Or(locale, l.Locale), err
}

// AddressLocale is HolderLocale for any number of an address's licences. It takes the first language found.
func AddressLocale(ctx context.Context, db postgres.DB, email string, held ...Entitlements) (string, error) {
	locale, err := BuyerLocale(ctx, db, email)
	for _, l := range held {
		locale = cmp.Or(locale, l.Locale)
	}
	return locale, err
}

// RememberedLocale is AddressLocale for all of an address's licences. It may have none.
func RememberedLocale(ctx context.Context, db postgres.DB, email string) (string, error) {
	held, err := ByEmail(ctx, db, email)
	if err != nil {
		return "", err
	}
	return AddressLocale(ctx, db, email, held...)
}

// HolderLocaleSQL is HolderLocale for a row l of licenses. It knows only the licence's own spelling of the address.
const HolderLocaleSQL = `coalesce((select locale from (select * from purchases where email = l.email offset 0) p where ` + ofLatestSale + `), l.locale, '')`
