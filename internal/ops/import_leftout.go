package ops

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oncepaid/oncepaid/internal/sheet"
)

// columnRule finds values that bear on who owns what, in a column that an
// import does not read.
type columnRule struct {
	applies func(leftOutColumn) bool
	matches func(leftOutCell) bool
	meaning string // follows "which"
	topic   columnTopic
}

// columnTopic is what a refused column seems to be about. Each import has its own fix for it.
type columnTopic int

const (
	aboutPayment columnTopic = iota
	aboutState
	aboutEnd
	aboutQuantity
	aboutProduct
	aboutFeature
	aboutHolder
	aboutToken
	aboutCustomer
	aboutAnything
)

// leftOutColumn is a column that an import does not read.
type leftOutColumn struct {
	sheet.Column
	words string // the heading's: "is refunded" for isRefunded?
	columnValues
}

// leftOutCell is a cell of such a column that has a value.
type leftOutCell struct {
	row   sheet.Row
	text  string
	lower string
	first string // the column's first value, in lower case
}

// checkLeftOut applies rules to the columns' cells in the wanted rows. It reads the file
// twice: to learn which rules apply to each column, and then to apply them.
func checkLeftOut(s *sheet.Sheet, leftOut []sheet.Column, rules []columnRule, wanted func(sheet.Row) bool) ([]columnCheck, error) {
	if len(leftOut) == 0 {
		return nil, nil
	}
	checks := make([]columnCheck, len(leftOut))
	for i, column := range leftOut {
		checks[i].leftOutColumn = leftOutColumn{Column: column, words: wordsOf(column.Heading)}
	}
	if err := eachValue(s, wanted, checks, (*columnCheck).observe); err != nil {
		return nil, err
	}
	for i := range checks {
		c := &checks[i]
		c.rules = slices.DeleteFunc(slices.Clone(rules), func(rule columnRule) bool { return !rule.applies(c.leftOutColumn) })
	}
	return checks, eachValue(s, wanted, checks, (*columnCheck).apply)
}

// columnCheck is a column while its cells are read.
type columnCheck struct {
	leftOutColumn
	first string
	rules []columnRule // those that apply, and come before any that has matched
	// The first rule that any cell matches, with the first such cell. It is nil if the column is safe to leave out.
	broken *columnRule
	cell   leftOutCell
}

func (c *columnCheck) apply(cell leftOutCell) {
	if i := slices.IndexFunc(c.rules, func(rule columnRule) bool { return rule.matches(cell) }); i >= 0 {
		c.broken, c.cell, c.rules = &c.rules[i], cell, c.rules[:i]
	}
}

// label names the column in a sentence.
func (c *columnCheck) label() string {
	if c.Heading == "" {
		return c.Name()
	}
	return "column " + strconv.Quote(c.Heading)
}

// refusal says why the column cannot be left out.
func (c *columnCheck) refusal() string {
	return fmt.Sprintf("%s: line %d has %.100q, which %s", c.label(), c.cell.row.Line, c.cell.text, c.broken.meaning)
}

const unsafeColumns = "leaving out these columns could change who owns what:"

// How databases and people write that a cell has no value.
var noValue = []string{"", "-", "–", "—", "null", "nil", "none", "nan", "n/a", "#n/a", `\n`, "0000-00-00", "0000-00-00 00:00:00"}

// eachValue calls use with every cell of the columns that has a value.
func eachValue(s *sheet.Sheet, wanted func(sheet.Row) bool, checks []columnCheck, use func(*columnCheck, leftOutCell)) error {
	return s.Each(func(row sheet.Row) error {
		if !wanted(row) {
			return nil
		}
		for i := range checks {
			c := &checks[i]
			text := row.Cell(c.Index)
			if lower := strings.ToLower(text); !slices.Contains(noValue, lower) {
				c.first = cmp.Or(c.first, lower)
				use(c, leftOutCell{row, text, lower, c.first})
			}
		}
		return nil
	})
}

var camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// wordsOf writes a heading as words in lower case, with one space between them.
func wordsOf(heading string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(camelCase.ReplaceAllString(heading, "$1 $2")), notLetter), " ")
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }
