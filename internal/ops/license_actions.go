package ops

import (
	"cmp"
	"context"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// A LicenseAction is one of the Service's methods that take only a licence's name, such
// as (*Service).Revoke. A name is an id, or an address that has one licence.
type LicenseAction func(svc *Service, ctx context.Context, by audit.Actor, name string) error

// Gift says which licence to issue. Its zero value is a plain one of the default product.
type Gift struct {
	Product    string
	Additional bool
}

// Issue gives an address a licence with no payment, and returns its id. The licence lasts for its product's
// term. With a licence's id and a zero Gift, it issues that licence again. It needs Catalog.
func (svc *Service) Issue(ctx context.Context, by audit.Actor, name string, gift Gift) (id uuid.UUID, err error) {
	err = svc.change(ctx, by, func(l *ledger.Ledger) error {
		n, err := resolve(ctx, l.Tx, name)
		if err != nil {
			return err
		}
		product := gift.Product
		if n.byID {
			product = cmp.Or(product, n.licenses[0].Product)
		}
		if product, err = svc.product(product); err != nil {
			return err
		}
		length := svc.Catalog.Products[product].Term()
		if n.byID && !gift.Additional && product == n.licenses[0].Product {
			id = n.licenses[0].ID
			return l.IssueAgain(ctx, id, length)
		}
		id, err = l.Issue(ctx, ledger.Gift{Email: n.email, Product: product, Term: length, Additional: gift.Additional})
		return err
	})
	return id, err
}

func (svc *Service) product(name string) (string, error) {
	key, known := svc.Catalog.Product(name)
	switch all := cmp.Or(strings.Join(svc.Catalog.ProductKeys(), ", "), "none"); {
	case known:
		return key, nil
	case name == "" && svc.Catalog.SellsLicenses():
		return "", ledger.Refusef("name the product; the catalogue has: %s", all)
	default:
		return "", ledger.Refusef("the catalogue has no product %q; it has: %s", key, all)
	}
}

// Resend mails a licence's token again. For an address, it mails all of its tokens.
func (svc *Service) Resend(ctx context.Context, by audit.Actor, name string) error {
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		n, err := resolve(ctx, l.Tx, name)
		if len(n.licenses) == 0 {
			return cmp.Or(err, ledger.NoLicense(n.email))
		}
		return l.Resend(ctx, license.IDs(n.licenses)...)
	})
}

// Revoke turns a licence off.
func (svc *Service) Revoke(ctx context.Context, by audit.Actor, name string) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error { return l.Revoke(ctx, holder.ID) })
}

// Restore ends a revocation.
func (svc *Service) Restore(ctx context.Context, by audit.Actor, name string) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error { return l.Restore(ctx, holder.ID) })
}

// Rotate replaces a licence's token.
func (svc *Service) Rotate(ctx context.Context, by audit.Actor, name string) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error { return l.Rotate(ctx, holder.ID) })
}

// Extend sets a licence's end, which may be earlier than it was, or in the past. A licence that had none
// gets its product's kind of end. If the product has no term, the licence stops working then. It needs Catalog.
func (svc *Service) Extend(ctx context.Context, by audit.Actor, name string, until term.Time) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error {
		return l.Extend(ctx, holder.ID, until, cmp.Or(svc.Catalog.Products[holder.Product].Term().TermKind, term.Validity))
	})
}

// SetEmail moves a licence to another address.
func (svc *Service) SetEmail(ctx context.Context, by audit.Actor, name, to string) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error {
		if err := l.SetEmail(ctx, holder.ID, to); err != nil {
			return err
		}
		return license.FillEmailKeys(ctx, l.Tx) // The move may have freed a key.
	})
}

// MoveAll moves all the licences of an address, or of the address of the licence with an id, to another address.
func (svc *Service) MoveAll(ctx context.Context, by audit.Actor, name, to string, rotate bool) error {
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		n, err := resolve(ctx, l.Tx, name)
		if err == nil {
			err = l.MoveAll(ctx, n.email, to, rotate)
		}
		if err != nil {
			return err
		}
		return license.FillEmailKeys(ctx, l.Tx)
	})
}

// SetFeature turns a feature of a licence on or off. It needs Catalog.
func (svc *Service) SetFeature(ctx context.Context, by audit.Actor, name, feature string, on bool) error {
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error {
		// A feature that has left the catalogue can still be taken away.
		if on || feature == license.Itself || !holder.Has(feature) {
			if err := svc.offered(feature); err != nil {
				return err
			}
			if of := svc.Catalog.Upgrades[feature].Product; of != holder.Product {
				return ledger.Refusef("%s is a feature of the product %q, and that licence is of %q", feature, of, holder.Product)
			}
		}
		if on {
			return l.Grant(ctx, holder.ID, feature)
		}
		return l.Ungrant(ctx, holder.ID, feature)
	})
}

func (svc *Service) amend(ctx context.Context, by audit.Actor, name string, action func(*ledger.Ledger, *license.Entitlements) error) error {
	return svc.change(ctx, by, func(l *ledger.Ledger) error {
		holder, err := onlyLicense(ctx, l.Tx, name)
		if err != nil {
			return err
		}
		return action(l, holder)
	})
}
