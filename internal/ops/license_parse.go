package ops

// How a row of the licence CSV is read.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
	"github.com/oncepaid/oncepaid/internal/texts"
)

const (
	minTokenLength = 8
	maxTokenBytes  = 2000
	// A token can grow as it is normalised, and an entry in a Postgres index has at most 2,704 bytes.
	maxStoredTokenBytes = 2600
)

// rowProblems is all that is wrong with one row.
type rowProblems []string

// note adds err, if there is one, under the name of its column, if it has one.
func (p *rowProblems) note(column ownColumn, err error) {
	if err != nil && column != "" {
		err = fmt.Errorf("%s: %w", column, err)
	}
	if err != nil {
		*p = append(*p, err.Error())
	}
}

func (p *rowProblems) require(ok bool, problem string) {
	if !ok {
		*p = append(*p, problem)
	}
}

// flag reads yes or no, also as a spreadsheet in another language rewrites them.
func flag(cell string, ifEmpty bool) (bool, error) {
	switch strings.ToLower(cell) {
	case "":
		return ifEmpty, nil
	case "true", "t", "yes", "y", "1", "wahr", "vrai", "verdadero", "vero", "waar":
		return true, nil
	case "false", "f", "no", "n", "0", "falsch", "faux", "falso", "onwaar":
		return false, nil
	default:
		return false, fmt.Errorf("%q is neither true nor false", cell)
	}
}

// parse leaves an unknown product for survey to report, so that its row is still checked against the others.
func (layout *licenseLayout) parse(row sheet.Row) (r licenseRow, bad rowProblems) {
	if slices.ContainsFunc(layout.read, func(column int) bool { return sheet.Garbled(row.Cell(column)) }) {
		return r, rowProblems{"it is not UTF-8; save the file as CSV UTF-8"}
	}
	var ok bool
	if r.Email, ok = emailaddr.Stored(layout.holder(row)); !ok {
		bad.note("", fmt.Errorf("%q is not an email address", layout.holder(row)))
	}
	r.TokenText = row.Cell(layout.token)
	bad.note("", checkToken(r.TokenText))
	r.Product, _ = layout.productNamed(row.Cell(layout.product))
	for i, feature := range layout.features {
		h, err := parseHolding(feature, row, layout.holdings[i])
		if bad.note("", err); h.On || h.paid() || feature == license.Itself {
			r.Holdings = append(r.Holdings, h)
		}
	}
	layout.parseDates(row, &r, &bad)
	layout.parseRevoked(row, &r, &bad)
	var err error
	r.DeviceLimit, err = parseDeviceLimit(cellOf(row, layout.deviceLimit).text)
	bad.note(colDeviceLimit, err)
	r.Locale, err = parseLocale(row.Cell(layout.locale))
	bad.note(colLocale, err)
	if layout.whole {
		layout.carried.parse(row, &r, &bad)
	}
	layout.checkAgainstCatalog(r, &bad)
	return r, bad
}

func (layout *licenseLayout) parseDates(row sheet.Row, r *licenseRow, bad *rowProblems) {
	read := func(name ownColumn, column int, kind term.Kind) {
		if cell := cellOf(row, column); cell.text != "" && cell.isAnEnd() {
			bad.require(r.End.EndKind == "", "a licence can have expires_at or updates_until, but not both")
			r.End.EndKind = kind
			bad.note(name, r.End.EndsAt.UnmarshalText([]byte(withHyphens(cell.text))))
		}
	}
	read(colExpiresAt, layout.expiresAt, term.Validity)
	read(colUpdatesUntil, layout.updatesUntil, term.Updates)
}

// withHyphens rewrites 2030/01/31, as some spreadsheets save a date.
func withHyphens(date string) string {
	if strings.IndexByte(date, '/') == len("2030") {
		return strings.Replace(date, "/", "-", 2)
	}
	return date
}

func (layout *licenseLayout) parseRevoked(row sheet.Row, r *licenseRow, bad *rowProblems) {
	itself := &r.Holdings[0]
	revoked, err := flag(row.Cell(layout.revoked), false)
	bad.note(colRevoked, err)
	bad.require(!revoked || !itself.On || row.Cell(layout.holdings[0][0]) == "", "it is both active and revoked")
	for _, column := range layout.switches {
		off, err := layout.switchesOff(column, row, r.End)
		bad.note(ownColumn(column.Name()), err)
		itself.On = itself.On && !off
		// We have no payment to mark as refunded. As an additional licence, it leaves its address free to buy again.
		r.Additional = r.Additional || (off && column.meaning == colRefunded)
	}
	// A licence that is off for no reason that we are told is off on the vendor's word.
	r.Revoked = revoked || (!itself.On && itself.Reversal == "")
	itself.On = itself.On && !r.Revoked
}

func (at carriedColumns) parse(row sheet.Row, r *licenseRow, bad *rowProblems) {
	yes := func(name ownColumn, column int) bool {
		value, err := flag(row.Cell(column), false)
		bad.note(name, err)
		return value
	}
	itself := &r.Holdings[0]
	r.Additional = yes(colAdditional, at.additional) || r.Additional
	r.Trial, r.Pack, r.Rotated = yes(colTrial, at.trial), yes(colPack, at.pack), yes(colRotated, at.rotated)
	itself.TermReplaced = yes(colTermReplaced, at.termReplaced)
	var err error
	if cell := row.Cell(at.id); cell != "" {
		r.ID, err = uuid.Parse(cell)
		bad.note(colID, err)
	}
	if cell := row.Cell(at.packEmail); cell != "" {
		var ok bool
		r.PackEmail, ok = emailaddr.Stored(cell)
		bad.require(ok, "pack_email is not an email address")
	} else if at.packEmail < 0 {
		r.PackEmail = r.Email
	}
	if cell := row.Cell(at.soldAt); cell != "" {
		bad.note(colSoldAt, itself.SoldAt.UnmarshalText([]byte(cell)))
	}
	itself.Term, err = parseTerm(row.Cell(at.term))
	bad.note(colTerm, err)
	r.Set, err = parseEnd(row.Cell(at.setEnd))
	bad.note(colSetEnd, err)
	r.Renewals, err = parseRenewals(row.Cell(at.renewals))
	bad.note(colRenewals, err)
	bad.note(colPayers, r.readPayers(row.Cell(at.payers)))
	r.Givers, err = parseGivers(row.Cell(at.givers))
	bad.note(colGivers, err)
	r.DeviceChanges, err = parseDeviceChanges(row.Cell(at.deviceChanges))
	bad.note(colDeviceChanges, err)
	r.Devices, err = parseDevices(row.Cell(at.devices))
	bad.note(colDevices, err)
	bad.require(itself.TermKind == "" || itself.paid() && row.Cell(at.soldAt) != "", "a term needs a payment and sold_at")
	bad.require(!r.Pack || itself.paid(), "a pack needs a payment")
	if r.Trial {
		bad.require(r.End.EndKind == term.Validity, "a trial needs expires_at")
		bad.require(!itself.paid() && len(r.Holdings) == 1, "a trial can have no payment and no feature")
	}
}

func (layout *licenseLayout) checkAgainstCatalog(r licenseRow, bad *rowProblems) {
	product, known := layout.catalog.Products[r.Product]
	if !known || layout.whole { // An operator can give any licence an end, and a catalogue can change, so an export is believed.
		return
	}
	if kind := r.End.EndKind; kind != "" && kind != product.Term().TermKind {
		bad.note("", fmt.Errorf("it has a date, but the catalogue's [%s] has no %s", catalog.Table(r.Product), kind))
	}
	if r.DeviceLimit > 0 && product.Devices == 0 {
		bad.note("", fmt.Errorf("it has a device limit, but the catalogue's [%s] has no devices", catalog.Table(r.Product)))
	}
	for _, h := range r.Holdings[1:] {
		if upgrade, offered := layout.catalog.Upgrades[h.Feature]; offered && h.On && upgrade.Product != r.Product {
			bad.note("", fmt.Errorf("%s is an upgrade of the product %q, and this licence is of %q", h.Feature, upgrade.Product, r.Product))
		}
	}
}

func parseLocale(cell string) (string, error) {
	locale := texts.Locale(cell)
	if locale == "" && cell != "" {
		return "", fmt.Errorf("%.40q is not the code of a language, such as de or pt-BR", cell)
	}
	return locale, nil
}

func checkToken(text string) error {
	literal := license.LiteralToken(text)
	switch {
	case text == "":
		return errors.New("it has no token")
	case utf8.RuneCountInString(string(literal)) < minTokenLength:
		return fmt.Errorf("the token has fewer than %d letters and digits", minTokenLength)
	case len(text) > maxTokenBytes || strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("the token is over %d bytes, or is not one line of text", maxTokenBytes)
	case !emailaddr.IsASCII(text) && max(len(literal), len(license.NormalizeToken(text))) > maxStoredTokenBytes:
		return fmt.Errorf("the token is over %d bytes once it is written in plain capital letters", maxStoredTokenBytes)
	case roundedNumber.MatchString(text):
		return errors.New("a spreadsheet has rounded the token; format its column as text")
	default:
		return nil
	}
}

func parseHolding(feature string, row sheet.Row, at [4]int) (h holding, err error) {
	names := columnsOf(feature)
	h = holding{Feature: feature, payment: payment{SessionID: row.Cell(at[1]), PaymentIntent: row.Cell(at[2]), Reversal: reversalCell(strings.ToLower(row.Cell(at[3])))}}
	if h.Reversal == disputedAndWithheld && feature != license.Itself {
		h.Reversal, h.AlsoWithheld = chargebackOpen, true
	}
	h.On, err = flag(row.Cell(at[0]), h.Reversal == "" && (feature == license.Itself || h.paid()))
	switch {
	case err != nil:
		err = fmt.Errorf("%s: %w", names[0], err)
	case h.SessionID != "" && !isStripeID("cs_", h.SessionID):
		err = fmt.Errorf("%s: %q is not a Checkout Session's id, which starts with cs_", names[1], h.SessionID)
	case h.PaymentIntent != "" && !isStripeID("pi_", h.PaymentIntent):
		err = fmt.Errorf("%s: %q is not a PaymentIntent's id, which starts with pi_", names[2], h.PaymentIntent)
	case h.Reversal == "" && !h.On && h.paid() && feature != license.Itself:
		h.Reversal = wasRefunded // Whatever became of that payment, the feature can be bought.
	case h.Reversal == "", h.Reversal == wasWithheld && !h.On && h.paid() && feature != license.Itself:
	case h.On || !h.paid() || !h.Reversal.isOfMoney():
		err = fmt.Errorf("%s must be %s, %s or %s, and needs a payment and %s false", names[3], wasRefunded, chargebackOpen, chargebackLost, names[0])
	}
	return h, err
}
