package ops

// Which rows are new, and which clash with the database or with a row above them.

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// check returns what to store, or every obstacle. The schema would refuse a clash
// too, but could name only the first, and not its row.
func (f *licenseFile) check(ctx context.Context, db postgres.DB) (*importPlan, error) {
	earlier, err := readEarlierImports(ctx, db)
	if err != nil {
		return nil, err
	}
	// A row that was imported before is skipped, whatever has become of its licence.
	notImported := func(row sheet.Row) (candidate, bool) {
		c, wanted := f.candidate(row)
		return c, wanted && !earlier.meet(c.fingerprint)
	}
	k := &rowChecker{licenseFile: f, plan: newPlan(), bad: f.malformed.Clone(), fingerprints: map[uuid.UUID]bool{}, lines: map[string]int{}, trials: map[scopedKey]int{}}
	err = eachPage(ctx, f.sheet, notImported, func(page []candidate) error {
		t, err := readTaken(ctx, db, page)
		if err != nil {
			return err
		}
		for _, c := range page {
			if clash := k.check(c, t); clash != "" {
				k.bad.Add(c.source, "%s", clash)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, s := range k.suspects {
		if slices.ContainsFunc(s.rotated, func(fingerprint uuid.UUID) bool { return !earlier.met(fingerprint) }) {
			k.bad.Add(s.source, "the address has or had a licence whose token was replaced, and this may be the old token; "+
				"remove the row, and if it is another licence, give one with licenses issue --additional")
		}
	}
	k.plan.finish()
	return k.plan, f.advice.err(k.bad)
}

// earlierImports is the fingerprints of the imported licences, and which of them the file has.
type earlierImports struct {
	fingerprints [][16]byte // in order
	inFile       []bool
}

func compareFingerprints(a, b [16]byte) int { return bytes.Compare(a[:], b[:]) }

func readEarlierImports(ctx context.Context, db postgres.DB) (earlierImports, error) {
	fingerprints, err := postgres.Values[[16]byte](ctx, db, `select imported_as from licenses where imported_as is not null`)
	slices.SortFunc(fingerprints, compareFingerprints)
	return earlierImports{fingerprints, make([]bool, len(fingerprints))}, err
}

// meet notes a row of the file, and reports whether it was imported before.
func (e earlierImports) meet(fingerprint uuid.UUID) bool {
	i, found := slices.BinarySearchFunc(e.fingerprints, [16]byte(fingerprint), compareFingerprints)
	if found {
		e.inFile[i] = true
	}
	return found
}

func (e earlierImports) met(fingerprint uuid.UUID) bool {
	i, found := slices.BinarySearchFunc(e.fingerprints, [16]byte(fingerprint), compareFingerprints)
	return found && e.inFile[i]
}

// rowChecker knows what the file's earlier rows use. It keeps only what another row may use too.
type rowChecker struct {
	*licenseFile
	plan         *importPlan
	bad          sheet.Problems
	fingerprints map[uuid.UUID]bool // The same row again is no clash.
	// lines is by token, id, session or PaymentIntent, which cannot be confused: a token has no - or _.
	lines    map[string]int
	trials   map[scopedKey]int
	suspects []suspect
}

// suspect is a new token for an address whose licences have had theirs replaced. We keep no old
// token, so this is known not to be one only if the rows that those licences came from are in the file too.
type suspect struct {
	source  sheet.Row
	rotated []uuid.UUID
}

// check adds a row to the plan if it is new, or says what it clashes with.
func (k *rowChecker) check(c candidate, t *taken) (clash string) {
	stored, found := t.licenseOf(c)
	switch {
	case k.fingerprints[c.fingerprint], found && k.agrees(c, stored):
		return ""
	case found && !c.hasToken(stored):
		return "the licence with this license_id has another token now; remove the row, or for a new licence leave license_id empty"
	case found:
		return "the token is already in the database, and its licence differs from this row; change that one with the licenses commands"
	case t.wasErased(c):
		k.plan.erased = append(k.plan.erased, c.source.Line)
		return ""
	case c.unmailable:
		return fmt.Sprintf("%+q is not an email address that mail can reach", c.Email)
	case c.Trial && !c.Additional && t.hasPlain(c):
		return "the address has a licence of this product already, so it can have no trial"
	}
	if clash = k.take(c, t); clash != "" {
		return clash
	}
	if rotated := t.rotated[scopedKey{emailaddr.Key(c.Email), c.Product}]; len(rotated) > 0 {
		k.suspects = append(k.suspects, suspect{c.source, rotated})
	}
	switch {
	case c.Additional:
	case t.hasPlain(c):
		k.plan.additional[c.source.Line] = true
	case k.repeats.mayHave(c.plainKey().String()):
		k.plan.claim(c)
	}
	if k.repeats.mayHave(string(c.token)) {
		k.fingerprints[c.fingerprint] = true
	}
	if !k.layout.whole && !c.Revoked && c.End.EndKind == "" && k.layout.catalog.Products[c.Product].HasTerm() {
		k.plan.endless++
	}
	k.plan.fresh = append(k.plan.fresh, c.source.Line)
	return ""
}

// take claims the names that a row uses, or says what has one already.
func (k *rowChecker) take(c candidate, t *taken) (clash string) {
	if clash = k.takeName("the token", string(c.token), c); clash != "" {
		return clash
	}
	if c.ID != uuid.Nil {
		if clash = k.takeName("the license_id", c.ID.String(), c); clash != "" {
			return clash
		}
	}
	if c.Trial && !c.Additional && k.repeats.mayHave(c.plainKey().String()) {
		if line, used := k.trials[c.plainKey()]; used {
			return fmt.Sprintf("the address has a trial of this product on line %d too", line)
		}
		k.trials[c.plainKey().clone()] = c.source.Line
	}
	return k.takePayments(c, t)
}

func (k *rowChecker) takeName(what, name string, c candidate) (clash string) {
	if line, used := k.lines[name]; used {
		return fmt.Sprintf("%s is also on line %d", what, line)
	}
	if k.repeats.mayHave(name) {
		k.lines[strings.Clone(name)] = c.source.Line
	}
	return ""
}

// takePayments lets rows share the payment for their licences. Any other pays for one thing.
func (k *rowChecker) takePayments(c candidate, t *taken) (clash string) {
	all := refs(c.payments()...)
	own := refs(c.Holdings[0].payment)
	for _, ref := range all {
		if _, stored := t.payments[ref]; stored {
			return ref + " is already in the database"
		}
	}
	for _, ref := range all[len(own):] {
		if p := k.plan.packs[ref]; p != nil {
			return fmt.Sprintf("%s is also on line %d", ref, p.lines[0])
		}
		if clash = k.takeName(ref, ref, c); clash != "" {
			return clash
		}
	}
	for _, ref := range own {
		if line, used := k.lines[ref]; used {
			return fmt.Sprintf("%s is also on line %d", ref, line)
		}
	}
	if c.Pack || slices.ContainsFunc(own, k.repeats.mayHave) {
		return k.plan.share(c)
	}
	return ""
}

func (c candidate) hasToken(stored storedLicense) bool {
	return slices.Contains(license.TokenForms(c.TokenText), stored.Token)
}

// agrees reports whether a row says nothing that its stored licence does not.
func (k *rowChecker) agrees(c candidate, stored storedLicense) bool {
	row := stored.row()
	sameEnd := c.End == row.End || c.End.EndKind == "" && !k.layout.hasDate(row.End.EndKind)
	return c.hasToken(stored) && emailaddr.Key(c.Email) == emailaddr.Key(row.Email) && c.Product == row.Product && sameEnd &&
		!slices.ContainsFunc(c.Holdings, func(h holding) bool { return !slices.ContainsFunc(row.Holdings, h.agrees) }) &&
		!slices.ContainsFunc(c.Renewals, func(p payment) bool { return !slices.ContainsFunc(row.Renewals, p.isPartOf) })
}

func (h holding) agrees(stored holding) bool {
	return h.Feature == stored.Feature && h.On == stored.On && h.isPartOf(stored.payment)
}

func (p payment) isPartOf(stored payment) bool {
	return (p.SessionID == "" || p.SessionID == stored.SessionID) && (p.PaymentIntent == "" || p.PaymentIntent == stored.PaymentIntent)
}
