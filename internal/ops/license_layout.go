package ops

// Where a file has each of our columns, by its headings and the operator's flags.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// Mapping says how to read another seller's file. It holds the flags as they were typed.
type Mapping struct {
	Columns          []string // "Their column=ours"
	Ignore           []string
	Products         []string // "Their name=key", "Their name=" or "key"
	SkipWithoutToken bool
}

// A column means one of these only when it is mapped to it.
const (
	colRecipient  ownColumn = "recipient"
	colKeyStatus  ownColumn = "key_status"
	colRefunded   ownColumn = "refunded"
	colDisputed   ownColumn = "disputed"
	colDisputeWon ownColumn = "dispute_won"
	// Any file may have these two, but mapped columns add to them and take more words.
	colActive  ownColumn = "active"
	colRevoked ownColumn = "revoked"
)

// licenseLayout is where a file has each of our columns, or -1.
type licenseLayout struct {
	catalog          *catalog.Catalog
	products         []productName
	skipWithoutToken bool

	// exported is true for an export by any release. Its addresses are as they were sold to, and are not checked again.
	exported bool
	// whole is true for an export that has terms and renewals. The catalogue need not have what it names.
	whole bool

	features                         []string // license.Itself first
	holdings                         [][4]int // by feature
	email, token, revoked            int
	product, expiresAt, updatesUntil int
	recipient, disputeWon            int
	deviceLimit, locale              int
	carried                          carriedColumns
	switches                         []switchColumn

	read    []int // every column above that the file has
	ignored []int // at the operator's word
}

type carriedColumns struct {
	id, additional, trial, pack, packEmail, soldAt, term, termReplaced, setEnd, renewals, rotated int
	payers, givers, deviceChanges, devices                                                        int
}

// slot is one of our columns, while a file's are being matched to them.
type slot struct {
	name      string
	at        *int      // nil for a switch, which any number of columns can be
	meaning   ownColumn // of a switch
	byHeading bool      // a column with its name needs no --map
}

func (layout *licenseLayout) slots() []slot {
	own := func(c ownColumn, at *int, byHeading bool) slot {
		return slot{c.beside(layout.features), at, c, byHeading}
	}
	slots := []slot{
		{name: "email", at: &layout.email, byHeading: true}, {name: "token", at: &layout.token, byHeading: true},
		own(colProduct, &layout.product, true), own(colExpiresAt, &layout.expiresAt, true), own(colUpdatesUntil, &layout.updatesUntil, true),
		own(colActive, nil, false), own(colRevoked, nil, false), own(colKeyStatus, nil, false), own(colRefunded, nil, false), own(colDisputed, nil, false),
		own(colDisputeWon, &layout.disputeWon, false), own(colRecipient, &layout.recipient, false), own(colDeviceLimit, &layout.deviceLimit, layout.whole),
		own(colLocale, &layout.locale, layout.whole),
		{name: "revoked", at: &layout.revoked, byHeading: true},
	}
	for i, feature := range layout.features {
		for j, name := range columnsOf(feature) {
			slots = append(slots, slot{name: name, at: &layout.holdings[i][j], byHeading: true})
		}
	}
	if c := &layout.carried; layout.whole {
		slots = append(slots, own(colID, &c.id, true), own(colAdditional, &c.additional, true), own(colTrial, &c.trial, true),
			own(colPack, &c.pack, true), own(colPackEmail, &c.packEmail, true), own(colSoldAt, &c.soldAt, true), own(colTerm, &c.term, true),
			own(colTermReplaced, &c.termReplaced, true), own(colSetEnd, &c.setEnd, true), own(colRenewals, &c.renewals, true), own(colRotated, &c.rotated, true),
			own(colPayers, &c.payers, true), own(colGivers, &c.givers, true), own(colDeviceChanges, &c.deviceChanges, true), own(colDevices, &c.devices, true))
	}
	return slots
}

// layoutOf reports every flag that it cannot follow.
func layoutOf(s *sheet.Sheet, c *catalog.Catalog, m Mapping) (*licenseLayout, error) {
	layout := &licenseLayout{catalog: c, skipWithoutToken: m.SkipWithoutToken}
	layout.findFeatures(s.Header)
	slots := layout.slots()
	for _, to := range slots {
		if to.at != nil {
			*to.at = -1
		}
	}
	wrong := layout.nameProducts(m.Products)
	for _, name := range m.Ignore {
		columns := s.Named(name)
		if len(columns) == 0 {
			wrong = append(wrong, fmt.Sprintf("--ignore %s: the file has no such column", quoted(name)))
		}
		for _, column := range columns {
			layout.ignored = append(layout.ignored, column.Index)
		}
	}
	for _, pair := range m.Columns {
		if err := layout.follow(s.Header, pair); err != nil {
			wrong = append(wrong, fmt.Sprintf("--map %s: %v", quoted(pair), err))
		}
	}
	for _, to := range slots {
		switch i := s.Column(to.name); {
		case !to.byHeading || i < 0 || layout.accountsFor(i):
		case *to.at >= 0:
			wrong = append(wrong, fmt.Sprintf("%q is mapped to %s, which the file has too: add --ignore %s", s.Header[*to.at], to.name, quoted(s.Header[i])))
		default:
			if err := s.CheckUnique(to.name); err != nil {
				return nil, err
			}
			layout.assign(to, sheet.Column{Index: i})
		}
	}
	if len(wrong) > 0 {
		return nil, fmt.Errorf("nothing was imported; fix these flags:\n  %s\nThe file's columns are: %s", strings.Join(wrong, "\n  "), strings.Join(s.Header, ", "))
	}
	return layout, nil
}

// catalogueKey is the shape of a product's or a feature's key.
var catalogueKey = regexp.MustCompile(`^[\w.-]{1,255}$`)

// isExport reports whether a header is that of an export, by any release.
func isExport(c *catalog.Catalog, h sheet.Header) bool {
	layout := licenseLayout{catalog: c}
	layout.findFeatures(h)
	return layout.exported
}

// findFeatures also tells whether the file is an export, which may have features that have left the catalogue.
func (layout *licenseLayout) findFeatures(h sheet.Header) {
	has := func(names ...string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return h.Column(name) < 0 })
	}
	hasFeature := func(feature string) bool {
		columns := columnsOf(feature)
		return has(columns[:]...)
	}
	var inFile []string
	for _, heading := range h {
		if heading = strings.TrimSpace(heading); catalogueKey.MatchString(heading) && hasFeature(heading) {
			inFile = append(inFile, heading)
		}
	}
	layout.whole = has(colSetEnd.beside(inFile), colTermReplaced.beside(inFile))
	layout.exported = layout.whole || hasFeature(license.Itself) && has("revoked")
	features := slices.DeleteFunc(layout.catalog.Features(), func(feature string) bool {
		// The catalogue has gained this upgrade since the export, where its name is one of our columns.
		return layout.whole && !hasFeature(feature) && slices.ContainsFunc(exportedColumns, func(c ownColumn) bool { return sheet.Key(string(c)) == sheet.Key(feature) })
	})
	for _, feature := range inFile {
		if layout.exported && sheet.Header(features).Column(feature) < 0 {
			features = append(features, feature)
		}
	}
	layout.features = slices.Sorted(slices.Values(append(features, license.Itself)))
	layout.holdings = make([][4]int, len(layout.features))
}

// splitPair cuts at the last "=", because only their side can have one.
func splitPair(pair string) (theirs, ours string, found bool) {
	i := strings.LastIndexByte(pair, '=')
	return strings.TrimSpace(pair[:max(i, 0)]), strings.TrimSpace(pair[i+1:]), i >= 0
}

// follow carries out one --map.
func (layout *licenseLayout) follow(h sheet.Header, pair string) error {
	theirs, ours, found := splitPair(pair)
	columns := h.Named(theirs)
	to, known := layout.slot(ours)
	switch {
	case !found:
		return errors.New("write it as 'Their column=ours'")
	case len(columns) == 0:
		return fmt.Errorf("the file has no column %q", theirs)
	case len(columns) > 1:
		return fmt.Errorf("the column %q is there twice", theirs)
	case !known:
		var names []string
		for _, other := range layout.slots() {
			if !slices.Contains(names, other.name) {
				names = append(names, other.name)
			}
		}
		return fmt.Errorf("we have no column %q; ours are %s", ours, strings.Join(names, ", "))
	case layout.accountsFor(columns[0].Index):
		return fmt.Errorf("another flag maps or ignores %q", theirs)
	case to.taken():
		return fmt.Errorf("%q is mapped to %s already", h[*to.at], to.name)
	}
	layout.assign(to, columns[0])
	return nil
}

func (layout *licenseLayout) slot(name string) (_ slot, known bool) {
	for _, s := range layout.slots() {
		if sheet.Key(s.name) == sheet.Key(name) {
			return s, true
		}
	}
	return slot{}, false
}

func (s slot) taken() bool { return s.at != nil && *s.at >= 0 }

func (layout *licenseLayout) assign(to slot, column sheet.Column) {
	layout.read = append(layout.read, column.Index)
	if to.at == nil {
		layout.switches = append(layout.switches, switchColumn{column, to.meaning})
	} else {
		*to.at = column.Index
	}
}

func (layout *licenseLayout) accountsFor(column int) bool {
	return slices.Contains(layout.read, column) || slices.Contains(layout.ignored, column)
}

// holder returns the address of a row's licence.
func (layout *licenseLayout) holder(row sheet.Row) string {
	if recipient := row.Cell(layout.recipient); recipient != "" && !slices.Contains(noValue, strings.ToLower(recipient)) {
		return recipient
	}
	return row.Cell(layout.email)
}

// skips reports whether the operator has asked to leave a row out.
func (layout *licenseLayout) skips(row sheet.Row) bool {
	product, known := layout.productNamed(row.Cell(layout.product))
	return known && product == "" || layout.skipWithoutToken && row.Cell(layout.token) == ""
}

// rankHeader says how like a file's header a line is. A heading that only looks like an
// address's or a token's counts too, so that the error can say which flags to add.
func (m Mapping) rankHeader(h sheet.Header) (rank int) {
	for _, pair := range m.Columns {
		if theirs, _, _ := splitPair(pair); theirs != "" && h.Column(theirs) >= 0 {
			rank += 2
		}
	}
	for _, c := range requiredColumns {
		if h.Column(c.name) >= 0 {
			rank += 2
		} else if slices.ContainsFunc(h, func(heading string) bool { return hasHeading(c.looksLike, heading) }) {
			rank++
		}
	}
	if len(h) < len(requiredColumns) || rank < 2 {
		return 0
	}
	return rank
}

var requiredColumns = []struct {
	name      string
	looksLike func(leftOutColumn) bool
}{
	{"email", func(c leftOutColumn) bool { return emailHeading(c) && !holderHeading(c) }},
	{"token", tokenHeading},
}

// quoted writes a flag's value for a shell.
func quoted(value string) string { return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'" }
