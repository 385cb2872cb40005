package ops

// The columns in which other sellers say that a key must not work.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
)

// switchColumn is a mapped column that can turn a licence off. No column can turn one on again.
type switchColumn struct {
	sheet.Column
	meaning ownColumn
}

// cellOf returns a cell to look for signs in. Its text is empty if it has no value.
func cellOf(row sheet.Row, column int) leftOutCell {
	text := row.Cell(column)
	if lower := strings.ToLower(text); !slices.Contains(noValue, lower) {
		return leftOutCell{row: row, text: text, lower: lower}
	}
	return leftOutCell{row: row}
}

// switchesOff reports whether a column turns off the licence of a row, which ends at end.
// A word that it does not know is an error, and never a guess.
func (layout *licenseLayout) switchesOff(column switchColumn, row sheet.Row, end term.End) (off bool, err error) {
	cell := cellOf(row, column.Index)
	switch {
	case cell.text == "":
		return false, nil
	case column.meaning == colDisputed && cellOf(row, layout.disputeWon).isYes():
		return false, nil
	case column.meaning == colRevoked || column.meaning == colRefunded || column.meaning == colDisputed:
		if cell.isNo() || cell.isYes() || cell.isBadState() || dateYear.MatchString(cell.text) || plainAmount.MatchString(cell.text) {
			return !cell.isNo(), nil
		}
	case !cell.isNotGood(), column.meaning == colKeyStatus && cell.lower == "inactive": // It has no device yet.
		return false, nil
	case cell.lower == "expired": // If its date says so too, it can be renewed.
		return end.EndsAt == 0 || end.EndsAt > term.Now(), nil
	case cell.isNo() || cell.isBadState():
		return true, nil
	}
	return false, fmt.Errorf("%q does not say whether the licence works", cell.text)
}
