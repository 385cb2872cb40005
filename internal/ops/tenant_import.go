package ops

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/tenant"
)

func checkLink(link tenant.Link) (problem string) {
	switch {
	case sheet.Garbled(link.Tenant):
		return "the tenant's id is not UTF-8; save the file as CSV UTF-8"
	case !tenant.ValidID(link.Tenant):
		return "a tenant's id is 1 to 255 bytes of text"
	case roundedNumber.MatchString(link.Tenant):
		return "a spreadsheet has rounded the tenant's id; format its column as text"
	case !isStripeID("cus_", link.Customer):
		return fmt.Sprintf("%q is not a Customer's id, which starts with cus_", link.Customer)
	default:
		return ""
	}
}

// ImportTenants links each tenant in a CSV file to its Customer, all of them or
// none, and queues a sync of their subscriptions. It makes no Stripe call: a
// Customer that Stripe does not know fails its sync, which needs attention.
func (svc *Service) ImportTenants(ctx context.Context, by audit.Actor, file io.Reader, dryRun bool) (Imported, error) {
	s, err := sheet.Open(file, "tenant_id", "customer_id")
	if err != nil {
		return Imported{}, err
	}
	defer s.Close()
	f := &tenantFile{sheet: s, tenants: s.Column("tenant_id"), customers: s.Column("customer_id")}
	ignored, err := checkTenantColumns(s, f.tenants, f.customers)
	if err != nil {
		return Imported{}, err
	}
	if err := f.survey(); err != nil {
		return Imported{}, err
	}
	result := Imported{Ignored: ignored, DryRun: dryRun}
	err = svc.transactImport(ctx, by, func(l *ledger.Ledger) error {
		fresh, err := f.check(ctx, l.Tx)
		result.Imported, result.Unchanged = len(fresh), f.rows-len(fresh)
		if err != nil || dryRun || len(fresh) == 0 {
			return err
		}
		audit.Record(l.Tx, by, audit.Entry{Action: "tenants.imported", Detail: fmt.Sprint("tenants: ", len(fresh))})
		return eachPage(ctx, s, onLines(fresh, f.link), func(links []tenant.Link) error {
			tenant.Insert(l.Tx, links)
			svc.syncTenants(l.Tx, links...)
			return l.Tx.Flush(ctx)
		})
	})
	return result, err
}

// tenantFile is a file of tenants, and what one reading has shown about all of it.
type tenantFile struct {
	sheet              *sheet.Sheet
	tenants, customers int // columns
	rows               int
	malformed          sheet.Problems
	repeats            repeats
}

func (f *tenantFile) link(row sheet.Row) (_ tenant.Link, wellFormed bool) {
	link := tenant.Link{Tenant: row.Cell(f.tenants), Customer: row.Cell(f.customers)}
	return link, checkLink(link) == ""
}

func (f *tenantFile) survey() error {
	var names nameHashes
	err := f.sheet.Each(func(row sheet.Row) error {
		f.rows++
		if link, wellFormed := f.link(row); wellFormed {
			names.add(link.Tenant, link.Customer)
		} else {
			f.malformed.Add(row, "%s", checkLink(link))
		}
		return nil
	})
	f.repeats = names.repeats()
	return err
}

// linkIndex finds links by either of their ends.
type linkIndex struct{ byTenant, byCustomer map[string]tenant.Link }

func newLinkIndex(links ...tenant.Link) linkIndex {
	index := linkIndex{map[string]tenant.Link{}, map[string]tenant.Link{}}
	for _, link := range links {
		index.add(link)
	}
	return index
}

func (x linkIndex) add(link tenant.Link) {
	x.byTenant[link.Tenant], x.byCustomer[link.Customer] = link, link
}

// check returns the lines whose links are not stored yet, or every row that is
// malformed or disagrees with the database or with a row above it.
func (f *tenantFile) check(ctx context.Context, db postgres.DB) (fresh []int, err error) {
	bad, above := f.malformed, newLinkIndex()
	wellFormed := func(row sheet.Row) (sheet.Row, bool) {
		_, ok := f.link(row)
		return row, ok
	}
	err = eachPage(ctx, f.sheet, wellFormed, func(rows []sheet.Row) error {
		links := make([]tenant.Link, len(rows))
		for i, row := range rows {
			links[i], _ = f.link(row)
		}
		existing, err := tenant.Existing(ctx, db, links)
		if err != nil {
			return err
		}
		stored := newLinkIndex(existing...)
		for i, link := range links {
			mine := cmp.Or(stored.byTenant[link.Tenant], above.byTenant[link.Tenant])
			theirs := cmp.Or(stored.byCustomer[link.Customer], above.byCustomer[link.Customer])
			switch {
			case mine == link:
			case mine.Customer != "":
				bad.Add(rows[i], `the tenant already has the Customer %s; "tenants link" can replace it`, mine.Customer)
			case theirs.Tenant != "":
				bad.Add(rows[i], "the Customer already belongs to the tenant %q", theirs.Tenant)
			default:
				if f.repeats.mayHave(link.Tenant) || f.repeats.mayHave(link.Customer) {
					above.add(link)
				}
				fresh = append(fresh, rows[i].Line)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return fresh, bad.Err()
}
