package ops

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Operators name a licence by its id, or by its address. This file resolves the name,
// and the ledger acts on the licence's id.

// named is what a name means.
type named struct {
	email    string
	licenses []license.Entitlements // all of an address's, oldest first, or the one with an id
	byID     bool
}

func resolve(ctx context.Context, db postgres.DB, name string) (n named, err error) {
	id, notID := uuid.Parse(strings.TrimSpace(name))
	if notID != nil {
		if n.email, err = address(name); err == nil {
			n.licenses, err = license.ByEmail(ctx, db, n.email)
		}
		return n, err
	}
	found, err := license.ByID(ctx, db, id)
	switch {
	case err != nil:
		return n, err
	case found == nil:
		return n, ledger.NoSuchLicense(id)
	default:
		return named{found.Email, []license.Entitlements{*found}, true}, nil
	}
}

// only never guesses between several licences.
func (n named) only() (*license.Entitlements, error) {
	switch len(n.licenses) {
	case 0:
		return nil, ledger.NoLicense(n.email)
	case 1:
		return &n.licenses[0], nil
	}
	var list strings.Builder
	for _, l := range n.licenses {
		product := License{Product: l.Product, Trial: l.Trial, Additional: l.Additional}.ProductLabel()
		fmt.Fprintf(&list, "\n  %s  %s  %s", l.ID, product, strings.TrimSpace(string(stateOf(l))+"  "+l.EndsAt.String()))
	}
	return nil, ledger.Refusef("%s has %d licences, so name one by its id:%s", n.email, len(n.licenses), list.String())
}

// LicenseID returns the one licence that a name means.
func (svc *Service) LicenseID(ctx context.Context, name string) (uuid.UUID, error) {
	holder, err := onlyLicense(ctx, svc.DB, name)
	if err != nil {
		return uuid.Nil, err
	}
	return holder.ID, nil
}

// OneLicense is LicenseID with the licence's state. Unlike License, it reads no history. It needs Catalog.
func (svc *Service) OneLicense(ctx context.Context, name string) (License, error) {
	holder, err := onlyLicense(ctx, svc.DB, name)
	if err != nil {
		return License{}, err
	}
	return svc.describe(*holder), nil
}

func onlyLicense(ctx context.Context, db postgres.DB, name string) (*license.Entitlements, error) {
	n, err := resolve(ctx, db, name)
	if err != nil {
		return nil, err
	}
	return n.only()
}
