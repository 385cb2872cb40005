package ops

// The licence CSV's rows and columns, and how they are written.

import (
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
)

// licenseRow is a row of the licence CSV, for import and export alike.
type licenseRow struct {
	Email, TokenText string
	Revoked          bool
	Holdings         []holding // the licence itself first
	Product          string
	End              term.End
	DeviceLimit      int
	Locale           string

	// Only our own export has the rest.
	ID                      uuid.UUID
	Additional, Trial, Pack bool
	Rotated                 bool   // It has had another token.
	PackEmail               string // who ordered the pack; empty if they were erased
	Set                     term.End
	Renewals                []payment
	Givers                  []license.Giver
	Devices                 []device.Device
	DeviceChanges           []term.Time
}

// holding is a row's cells about the licence itself, or about one feature.
type holding struct {
	Feature string
	On      bool
	payment
	AlsoWithheld bool // beside an open chargeback, which may yet be won
}

// payment is what a row says of one payment. A feature's has no time or term.
type payment struct {
	SessionID, PaymentIntent string
	Reversal                 reversalCell
	SoldAt                   term.Time
	term.Term
	TermReplaced bool
	otherPayer
}

// reversalCell says why a payment buys nothing now. Without it, a refunded licence
// would come back from an export as a revoked one, which cannot be bought again.
type reversalCell string

const (
	wasRefunded    reversalCell = "refunded"
	chargebackOpen reversalCell = "chargeback_open"
	chargebackLost reversalCell = "chargeback_lost"
	wasWithheld    reversalCell = "withheld" // by an operator, of a feature

	disputedAndWithheld = chargebackOpen + " " + wasWithheld
)

func (r reversalCell) isOfMoney() bool {
	return r == wasRefunded || r == chargebackOpen || r == chargebackLost
}

func (p payment) paid() bool { return p.SessionID != "" || p.PaymentIntent != "" }

// payments returns those that a row names, the licence's own first if it has one.
func (r licenseRow) payments() []payment {
	payments := make([]payment, 0, len(r.Holdings)+len(r.Renewals))
	for _, h := range r.Holdings {
		if h.paid() {
			payments = append(payments, h.payment)
		}
	}
	return append(payments, r.Renewals...)
}

// refs returns the sessions and PaymentIntents of payments.
func refs(payments ...payment) []string {
	ids := make([]string, 0, 2*len(payments))
	for _, p := range payments {
		ids = append(ids, p.SessionID, p.PaymentIntent)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "" })
}

// columnsOf names the four columns of the licence itself, or of a feature.
func columnsOf(feature string) [4]string {
	if feature == license.Itself {
		return [4]string{"active", "session_id", "payment_intent", "reversal"}
	}
	return [4]string{feature, feature + "_session_id", feature + "_payment_intent", feature + "_reversal"}
}

// ownColumn is a column whose name an upgrade may have too.
type ownColumn string

// Any file may have these.
const (
	colProduct      ownColumn = "product"
	colExpiresAt    ownColumn = "expires_at"
	colUpdatesUntil ownColumn = "updates_until"
)

// These are read only in our own export. Other sellers mean other things by such headings.
const (
	colID            ownColumn = "license_id"
	colAdditional    ownColumn = "additional"
	colTrial         ownColumn = "trial"
	colPack          ownColumn = "pack"
	colPackEmail     ownColumn = "pack_email"
	colSoldAt        ownColumn = "sold_at"
	colTerm          ownColumn = "term"
	colTermReplaced  ownColumn = "term_replaced"
	colSetEnd        ownColumn = "set_end"
	colRenewals      ownColumn = "renewals"
	colRotated       ownColumn = "rotated"
	colPayers        ownColumn = "payers"
	colGivers        ownColumn = "givers"
	colDeviceLimit   ownColumn = "device_limit" // --map can name it in any file
	colDeviceChanges ownColumn = "device_changes"
	colDevices       ownColumn = "devices"
	colLocale        ownColumn = "locale" // --map can name it in any file
)

// exportedColumns follow "revoked" in an export.
var exportedColumns = []ownColumn{colProduct, colExpiresAt, colUpdatesUntil,
	colID, colAdditional, colTrial, colPack, colPackEmail, colSoldAt, colTerm, colTermReplaced, colSetEnd, colRenewals, colRotated,
	colPayers, colGivers, colDeviceLimit, colDeviceChanges, colDevices, colLocale}

// beside returns the column's name in a file that has the features' columns too. A
// feature keeps its name, and no feature's can have a colon.
func (c ownColumn) beside(features []string) string {
	if sheet.Header(features).Column(string(c)) >= 0 {
		return "license:" + string(c)
	}
	return string(c)
}

func licenseHeader(features []string) []string {
	header := []string{"email", "token"}
	for _, feature := range features {
		columns := columnsOf(feature)
		header = append(header, columns[:]...)
	}
	header = append(header, "revoked")
	for _, column := range exportedColumns {
		header = append(header, column.beside(features))
	}
	return header
}

// cells follows licenseHeader.
func (r licenseRow) cells(features []string) []string {
	cells, yes := []string{r.Email, r.TokenText}, strconv.FormatBool
	for _, feature := range features {
		var h holding
		if i := slices.IndexFunc(r.Holdings, func(h holding) bool { return h.Feature == feature }); i >= 0 {
			h = r.Holdings[i]
		}
		if h.AlsoWithheld {
			h.Reversal = disputedAndWithheld
		}
		cells = append(cells, yes(h.On), h.SessionID, h.PaymentIntent, string(h.Reversal))
	}
	itself := r.Holdings[0]
	return append(cells, yes(r.Revoked), r.Product, r.End.ExpiresAt().String(), r.End.UpdatesUntil().String(),
		r.ID.String(), yes(r.Additional), yes(r.Trial), yes(r.Pack), r.PackEmail,
		itself.SoldAt.String(), termCell(itself.Term), yes(itself.TermReplaced), endCell(r.Set), renewalsCell(r.Renewals), yes(r.Rotated),
		payersCell(r.payments()), giversCell(r.Givers), deviceLimitCell(r.DeviceLimit), sheet.ListCell(r.DeviceChanges), devicesCell(r.Devices), r.Locale)
}
