package ops

// What stands in the way of a licence import, and which flags would clear it.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
)

// maxFlags keeps a wrong guess at the product's column from giving a flag for every row.
const maxFlags = 100

// advice is the obstacles that are not one row's. While there is any, nothing is imported. So a
// column can be read as its suggested flag would have it, and the same run finds the rows that are bad then.
type advice struct {
	missing, columns []string
	flags            []string
}

func (a *advice) suggest(flag string) {
	if len(a.flags) < maxFlags && !slices.Contains(a.flags, flag) {
		a.flags = append(a.flags, flag)
	}
}

// err names every obstacle, or is nil. The rows come first, because they may fill many screens.
func (a *advice) err(bad sheet.Problems) error {
	var parts []string
	add := func(title string, lines []string, separator string) {
		if len(lines) > 0 {
			parts = append(parts, title+"\n  "+strings.Join(lines, separator))
		}
	}
	add("fix these rows:", bad.Lines(), "\n  ")
	add("the file needs the columns email and token:", a.missing, "\n  ")
	add(unsafeColumns, a.columns, "\n  ")
	if len(parts) == 0 {
		return nil
	}
	add("these flags are guesses; check each one, and add those that are right:", a.flags, " \\\n  ")
	return errors.New("nothing was imported; " + strings.Join(parts, "\nand "))
}

// review looks at the columns that the layout does not read, and returns their names.
func (a *advice) review(s *sheet.Sheet, layout *licenseLayout) (leftOut []string, err error) {
	if !a.findRequired(s, layout) {
		return nil, a.err(s.Overlong)
	}
	for _, column := range s.ColumnsExcept(layout.read...) {
		leftOut = append(leftOut, column.Name())
	}
	checks, err := checkLeftOut(s, s.ColumnsExcept(slices.Concat(layout.read, layout.ignored)...), layout.columnRules(),
		func(row sheet.Row) bool { return row.Cell(layout.token) != "" && !layout.skips(row) })
	for _, c := range checks {
		if c.broken == nil {
			continue
		}
		ignore := "--ignore " + quoted(c.Name())
		a.columns = append(a.columns, fmt.Sprintf("%s. %s. If it does not matter, add %s.", c.refusal(), licenseFixes[c.broken.topic], ignore))
		target, harmless := layout.guess(s.Header, c)
		if to, known := layout.slot(target.beside(layout.features[1:])); target != "" && known && !to.taken() {
			a.tryMapping(layout, c.Column, to)
		} else if harmless {
			a.suggest(ignore)
		}
	}
	return leftOut, err
}

// findRequired reports whether there are columns, or guesses at them, with which to read the rows.
func (a *advice) findRequired(s *sheet.Sheet, layout *licenseLayout) (found bool) {
	for _, required := range requiredColumns {
		to, _ := layout.slot(required.name)
		if to.taken() {
			continue
		}
		others := s.ColumnsExcept(slices.Concat(layout.read, layout.ignored)...)
		if i := slices.IndexFunc(others, func(c sheet.Column) bool { return hasHeading(required.looksLike, c.Heading) }); i >= 0 {
			a.missing = append(a.missing, fmt.Sprintf("it has no %s, which may be its %q", to.name, others[i].Heading))
			a.tryMapping(layout, others[i], to)
		} else {
			a.missing = append(a.missing, fmt.Sprintf("it has no %s: add --map 'Their column=%[1]s' for one of %s", to.name, strings.Join(s.Header, ", ")))
		}
	}
	return layout.email >= 0 && layout.token >= 0
}

func (a *advice) tryMapping(layout *licenseLayout, column sheet.Column, to slot) {
	a.suggest("--map " + quoted(column.Name()+"="+to.name))
	layout.assign(to, column)
}

var licenseFixes = map[columnTopic]string{
	aboutPayment: "For a refund to take back what was bought, put the payment's pi_ id in payment_intent, or its cs_ id in session_id " +
		"(for an upgrade, in FEATURE_payment_intent or FEATURE_session_id). Stripe shows the pi_ id with each charge",
	aboutState:    "Map it to revoked if a yes turns the licence off, or to active if a no or a status does",
	aboutEnd:      "Map a date to expires_at or updates_until. A licence with neither has no end",
	aboutQuantity: "A row is one licence, so give each further licence a row with its own token",
	aboutProduct:  "Map the column that names the product to product",
	aboutFeature:  "If it is one, add it to the catalogue as an upgrade, and map the column to the upgrade's key",
	aboutHolder:   "If that is who uses the licence, map it to recipient",
	aboutToken:    "A licence has one token, so map the one that its owner uses to token",
	aboutAnything: "Check that it is neither",
}

// guess returns what a refused column may be mapped to, and whether it is likely to be harmless
// otherwise. One that may turn a licence off or end it is left for the operator to judge.
func (layout *licenseLayout) guess(h sheet.Header, c columnCheck) (target ownColumn, harmless bool) {
	switch c.broken.topic {
	case aboutPayment:
		switch {
		case isStripeID("pi_", c.cell.text):
			return "payment_intent", false
		case isStripeID("cs_", c.cell.text):
			return "session_id", false
		}
		return "", isStripeID("ch_", c.cell.text) || isStripeID("py_", c.cell.text)
	case aboutState:
		return guessState(h, c)
	case aboutEnd:
		return guessEnd(layout.catalog, c), false
	case aboutProduct:
		return colProduct, true
	case aboutHolder:
		return colRecipient, false
	case aboutFeature:
		return "", strings.HasSuffix(c.Heading, "?") && !featuresHeading(c.leftOutColumn) // a seller's own question
	default:
		return "", c.broken.topic == aboutQuantity
	}
}

func guessState(h sheet.Header, c columnCheck) (target ownColumn, harmless bool) {
	says := func(word string) bool { return strings.Contains(c.words, word) }
	fileSays := func(words string) bool {
		return slices.ContainsFunc(h, func(heading string) bool { return wordsOf(heading) == words })
	}
	switch {
	case says("refund") && c.words != "fully refunded" && fileSays("fully refunded"): // This one counts partial refunds too.
		return "", true
	case c.words == "dispute won":
		return colDisputeWon, false
	case c.words == "disputed":
		return colDisputed, false
	case reversalHeading(c.leftOutColumn) && says("refund"):
		return colRefunded, false
	case reversalHeading(c.leftOutColumn):
		return colRevoked, false
	case c.holdsStatus() && fileSays("activation limit"):
		return colKeyStatus, false
	case c.holdsStatus() || enabledHeading(c.leftOutColumn):
		return colActive, false
	default:
		return "", false
	}
}

func guessEnd(sold *catalog.Catalog, c columnCheck) ownColumn {
	sells := func(kind term.Kind) bool {
		return slices.ContainsFunc(sold.ProductKeys(), func(key string) bool { return sold.Products[key].Term().TermKind == kind })
	}
	switch _, err := term.Parse(c.cell.text); {
	case err != nil:
		return ""
	case strings.Contains(c.words, "update"), sells(term.Updates) && !sells(term.Validity):
		return colUpdatesUntil
	default:
		return colExpiresAt
	}
}
