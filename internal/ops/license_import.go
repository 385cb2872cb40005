package ops

import (
	"context"
	"io"
	"maps"
	"slices"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// ImportLicenses stores the licences in a CSV file, all of them or none. It
// never changes a licence that is there already, so repeating it undoes nothing.
// It needs Catalog.
func (svc *Service) ImportLicenses(ctx context.Context, by audit.Actor, file io.Reader, m Mapping, dryRun bool) (Imported, error) {
	s, err := sheet.OpenBest(file, sheet.Format{
		Required: []string{"email", "token (or those that --map names)"},
		Rank:     m.rankHeader,
		IsExport: func(h sheet.Header) bool { return isExport(svc.Catalog, h) },
	})
	if err != nil {
		return Imported{}, err
	}
	defer s.Close()
	f := &licenseFile{sheet: s}
	if f.layout, err = layoutOf(s, svc.Catalog, m); err != nil {
		return Imported{}, err
	}
	ignored, err := f.advice.review(s, f.layout)
	if err != nil {
		return Imported{}, err
	}
	if err := f.survey(); err != nil {
		return Imported{}, err
	}
	result := Imported{Skipped: f.skipped, WithoutToken: f.withoutToken, Ignored: ignored, DryRun: dryRun}
	err = svc.transactImport(ctx, by, func(l *ledger.Ledger) error {
		plan, err := f.check(ctx, l.Tx)
		if err != nil {
			return err
		}
		result.Imported, result.Unchanged = len(plan.fresh), f.rows-len(plan.fresh)
		result.Erased, result.Endless = plan.erased, plan.endless
		if dryRun || len(plan.fresh) == 0 {
			return nil
		}
		return f.store(ctx, l, plan)
	})
	return result, err
}

// importedRow is what is stored of one row.
type importedRow struct {
	license  license.Import
	payments []*purchase.Purchase
	devices  device.Import
}

// store does not ask again which rows are new: that would bring back a person
// who has been erased since the check.
func (f *licenseFile) store(ctx context.Context, l *ledger.Ledger, plan *importPlan) error {
	build := func(row sheet.Row) (importedRow, bool) {
		c, wanted := f.candidate(row)
		if !wanted {
			return importedRow{}, false
		}
		return plan.build(c), true
	}
	err := eachPage(ctx, f.sheet, onLines(plan.fresh, build), func(page []importedRow) error {
		licenses := make([]license.Import, len(page))
		var payments []*purchase.Purchase
		var devices []device.Import
		for i, row := range page {
			licenses[i], payments = row.license, append(payments, row.payments...)
			if len(row.devices.Devices)+len(row.devices.Changes) > 0 {
				devices = append(devices, row.devices)
			}
		}
		return l.Import(ctx, licenses, payments, devices)
	})
	if err != nil {
		return err
	}
	return l.FinishImport(ctx)
}

func (plan *importPlan) build(c candidate) importedRow {
	unit := plan.units[c.source.Line]
	c.Additional = c.Additional || plan.additional[c.source.Line]
	a := c.account(unit)
	a.SettleImport()
	row := importedRow{
		license:  license.Import{License: a.License, EmailKey: c.emailKey, Grants: slices.Collect(maps.Values(a.Grants)), Givers: c.Givers, Fingerprint: c.fingerprint},
		payments: a.Purchases,
		devices:  device.Import{LicenseID: a.License.ID, Devices: c.Devices, Changes: c.DeviceChanges},
	}
	if unit.number == 1 {
		row.payments = append(row.payments, a.Pack)
	}
	return row
}
