package ledger

import (
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// save settles an account, writes what changed, and reports the change. The draft
// must not be used afterwards.
func (l *Ledger) save(d *draft, action Action) {
	d.settle()
	l.write(Change{Before: d.stored, After: d.Account, Actor: l.Actor, Action: action})
}

// write stores and reports changes to different accounts. Each table's new rows go in one statement.
func (l *Ledger) write(changes ...Change) {
	l.writeLicenses(changes)
	l.writePurchases(changes)
	l.writeGrants(changes)
	l.Changes = append(l.Changes, changes...)
}

func (l *Ledger) writeLicenses(changes []Change) {
	var added []license.License
	for _, change := range changes {
		before, after := change.Before, change.After
		switch {
		case after.License == before.License:
		case before.Licensed():
			license.Update(l.Tx, after.License)
		default:
			added = append(added, after.License)
		}
		if !before.Licensed() {
			continue
		}
		if active := after.Entitlements().Active(); active != before.Entitlements().Active() {
			license.NoteActive(l.Tx, after.License.ID, active)
		}
	}
	license.Insert(l.Tx, added...)
}

func (l *Ledger) writePurchases(changes []Change) {
	var added []*purchase.Purchase
	for _, change := range changes {
		for was, p := range change.Purchases() {
			if was.ID != p.ID {
				added = append(added, p)
			} else if *was != *p {
				purchase.Update(l.Tx, p)
			}
		}
	}
	purchase.Insert(l.Tx, added...)
}

func (l *Ledger) writeGrants(changes []Change) {
	var added []license.GrantRow
	for _, change := range changes {
		before, after := change.Before, change.After
		for item := range before.Grants {
			if _, kept := after.Grants[item]; !kept {
				license.DeleteGrant(l.Tx, after.License.ID, item.Feature)
			}
		}
		for item, grant := range after.Grants {
			if was, stored := before.Grants[item]; !stored {
				added = append(added, license.GrantRow{LicenseID: after.License.ID, Grant: grant})
			} else if was != grant {
				license.UpdateGrant(l.Tx, after.License.ID, grant)
			}
		}
	}
	license.InsertGrants(l.Tx, added...)
}
