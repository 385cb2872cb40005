package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Problems collects a file's bad rows, so that one run names them all.
type Problems struct{ found []problem }

type problem struct {
	line int
	text string
}

// Add notes what is wrong with a row, and quotes the row.
func (p *Problems) Add(row Row, format string, args ...any) {
	p.found = append(p.found, problem{row.Line,
		fmt.Sprintf("line %d: %s: %.300q", row.Line, fmt.Sprintf(format, args...), strings.Join(row.cells, ","))})
}

// Clone returns a list that can grow without changing p.
func (p *Problems) Clone() Problems { return Problems{slices.Clone(p.found)} }

// Err returns nil if no row is bad.
func (p *Problems) Err() error {
	if len(p.found) == 0 {
		return nil
	}
	return errors.New("nothing was imported; fix these rows:\n  " + strings.Join(p.Lines(), "\n  "))
}

// Lines returns what is wrong with each row, in the file's order.
func (p *Problems) Lines() (lines []string) {
	slices.SortStableFunc(p.found, func(a, b problem) int { return a.line - b.line })
	for _, found := range p.found {
		lines = append(lines, found.text)
	}
	return lines
}
