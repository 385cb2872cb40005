package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// Header is a sheet's headings.
type Header []string

// Column returns the index of a column, or -1.
func (h Header) Column(name string) int {
	key := Key(name)
	return slices.IndexFunc(h, func(heading string) bool { return Key(heading) == key })
}

// Named returns the columns that a person may mean by a name: a heading, or the Name of a column that has none.
func (h Header) Named(name string) (columns []Column) {
	for i, heading := range h {
		if c := (Column{i, strings.TrimSpace(heading)}); Key(c.Name()) == Key(name) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Column is one column of a sheet.
type Column struct {
	Index   int
	Heading string // It may be blank.
}

// ColumnsExcept returns the columns whose indexes are not given. Those with
// neither a heading nor a value, as trailing separators make, do not count.
func (s *Sheet) ColumnsExcept(indexes ...int) (columns []Column) {
	for i, heading := range s.Header {
		c := Column{i, strings.TrimSpace(heading)}
		if !slices.Contains(indexes, i) && (c.Heading != "" || s.hasValue[i]) {
			columns = append(columns, c)
		}
	}
	return columns
}

// Name is the heading, or the column's place if it has none.
func (c Column) Name() string {
	if c.Heading == "" {
		return fmt.Sprintf("column %d", c.Index+1)
	}
	return c.Heading
}
