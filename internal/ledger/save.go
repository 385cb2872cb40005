package ledger

import (
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// save settles an account, writes what changed, and reports the change. The draft
// must not be used afterwards.
func (l *Ledger) save(d *draft, action Action) { l.saveAll(action, d) }

// saveAll is save for one action on several accounts.
func (l *Ledger) saveAll(action Action, drafts ...*draft) {
	var changes []Change
	for _, d := range drafts {
		changes = append(changes, d.settled(l.Actor, action))
		for _, unit := range d.units {
			changes = append(changes, unit.settled(l.Actor, Action{}))
		}
	}
	l.write(changes...)
}

func (d *draft) settled(actor audit.Actor, action Action) Change {
	d.settle(term.Now())
	return Change{Before: d.stored, After: d.Account, Actor: actor, Action: action}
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
		if owned := after.Entitlements().Owned(); owned != before.Entitlements().Owned() {
			license.NoteOwned(l.Tx, after.License.ID, owned)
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
		for feature := range before.Grants {
			if _, kept := after.Grants[feature]; !kept {
				license.DeleteGrant(l.Tx, after.License.ID, feature)
			}
		}
		for feature, grant := range after.Grants {
			if was, stored := before.Grants[feature]; !stored {
				added = append(added, license.GrantRow{LicenseID: after.License.ID, Grant: grant})
			} else if was != grant {
				license.UpdateGrant(l.Tx, after.License.ID, grant)
			}
		}
	}
	license.InsertGrants(l.Tx, added...)
}
