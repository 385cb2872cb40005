// Package sheet reads CSV files as spreadsheets save them, and writes cells
// that are safe to open in one.
package sheet

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxFileMiB = 256
	// maxExportMiB is far higher, because nobody chose the size of our own export.
	maxExportMiB = 4096
	// maxTitleLines is how far down the header may be.
	maxTitleLines = 50
)

// Sheet is a header and the rows under it that are not empty. The rows are not
// kept in memory: Each reads them again.
type Sheet struct {
	Header
	// Overlong is the rows with more cells than the header. Each leaves them out.
	Overlong Problems

	file       *snapshot
	headerLine int
	separator  rune
	hasValue   []bool // by column
}

// Row is one record.
type Row struct {
	Line  int
	cells []string
}

// Open reads a file whose header is the first line with all the required columns. The
// lines above that are a title. It refuses a file that is not a table. The caller must close the sheet.
func Open(r io.Reader, required ...string) (*Sheet, error) {
	s, err := OpenBest(r, Format{Required: required, Rank: func(h Header) int {
		if slices.ContainsFunc(required, func(name string) bool { return h.Column(name) < 0 }) {
			return 0
		}
		return 1
	}})
	if err != nil {
		return nil, err
	}
	if err = cmp.Or(s.CheckUnique(s.Header...), s.Overlong.Err()); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Format is what is known of a file before it is read.
type Format struct {
	Required []string          // named in the error for a file with no header
	Rank     func(Header) int  // the header is the first line of the highest rank above 0
	IsExport func(Header) bool // nil if we export no such file
}

// OpenBest is Open for a file whose headings may not be the required ones.
// The caller must report Overlong, and use CheckUnique.
func OpenBest(r io.Reader, f Format) (*Sheet, error) {
	s := &Sheet{file: newSnapshot()}
	if err := s.load(r, f); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Sheet) load(r io.Reader, f Format) error {
	err := s.file.fill(r, maxFileMiB)
	if errors.Is(err, tooLargeError(maxFileMiB)) && f.IsExport != nil && f.IsExport(s.firstLine()) {
		err = s.file.fill(r, maxExportMiB)
	}
	if err != nil {
		return err
	}
	if err := s.findHeader(f); err != nil {
		return err
	}
	return s.noteShape()
}

// firstLine is where an export has its header. It reads little, so that a huge file is still refused quickly.
func (s *Sheet) firstLine() Header {
	header, _ := newReader(io.LimitReader(s.file.text(), 1<<20), ',').Read()
	return header
}

// Close deletes the sheet's copy of its file.
func (s *Sheet) Close() { s.file.close() }

func (s *Sheet) findHeader(f Format) error {
	text, best := bufio.NewReader(s.file.text()), 0
	for number := 1; number <= maxTitleLines; number++ {
		line, err := text.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		for _, separator := range ",;\t" {
			header, _ := newReader(strings.NewReader(line), separator).Read() // A title need not be CSV.
			if r := f.Rank(header); r > best {
				best, s.Header, s.headerLine, s.separator = r, header, number, separator
			}
		}
	}
	if best > 0 {
		return nil
	}
	return fmt.Errorf("no line near the top is a header with the columns %s, separated by commas, semicolons or tabs; save the file as CSV UTF-8",
		strings.Join(f.Required, " and "))
}

func newReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// CheckUnique refuses a header that has any of the names twice.
func (s *Sheet) CheckUnique(names ...string) error {
	for i, name := range s.Header {
		if Key(name) != "" && s.Column(name) != i && Header(names).Column(name) >= 0 {
			return fmt.Errorf("line %d: the column %q is there twice", s.headerLine, name)
		}
	}
	return nil
}

// noteShape notes which rows are overlong, and which columns have values.
func (s *Sheet) noteShape() error {
	s.hasValue = make([]bool, len(s.Header))
	return s.eachRecord(func(row Row) error {
		if len(row.cells) > len(s.Header) {
			s.Overlong.Add(row, "it has more cells than the header")
			return nil
		}
		for i, cell := range row.cells {
			s.hasValue[i] = s.hasValue[i] || cell != ""
		}
		return nil
	})
}

// Each calls use with every row, in order, and stops at the first error.
func (s *Sheet) Each(use func(Row) error) error {
	return s.eachRecord(func(row Row) error {
		if len(row.cells) > len(s.Header) {
			return nil
		}
		return use(row)
	})
}

func (s *Sheet) eachRecord(use func(Row) error) error {
	text := bufio.NewReader(s.file.text())
	for range s.headerLine {
		if _, err := text.ReadString('\n'); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
	}
	reader := newReader(text, s.separator)
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", broken.StartLine+s.headerLine, broken.Err)
		}
		if err != nil {
			return err
		}
		if cells = trim(cells); len(cells) == 0 {
			continue
		}
		line, _ := reader.FieldPos(0)
		if err := use(Row{line + s.headerLine, cells}); err != nil {
			return err
		}
	}
}

// trim drops the spaces around each cell, and the empty cells at the end.
func trim(cells []string) []string {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Key is equal for the ways in which people spell one column: Session ID, session_id.
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return strings.ContainsRune(" \t\u00a0\ufeff_-", r)
	}), "")
}

// Cell returns a cell without the mark that Guard put before it. It is empty
// for a column of -1.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	cell := r.cells[column]
	if strings.HasPrefix(cell, "'") && needsGuard(cell) {
		return cell[1:]
	}
	return cell
}

// Size is how many bytes the row's cells have.
func (r Row) Size() (size int) {
	for _, cell := range r.cells {
		size += len(cell)
	}
	return size
}

// Garbled reports whether a cell was not UTF-8, so that we would have to guess at it.
func Garbled(cell string) bool { return strings.ContainsRune(cell, utf8.RuneError) }

// Guard keeps a spreadsheet from running a cell as a formula.
func Guard(cell string) string {
	if needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

// Line writes a record with its cells guarded. Unlike encoding/csv it also quotes
// semicolons and tabs, at which some spreadsheets would start a new cell.
func Line(cells []string) string {
	written := make([]string, len(cells))
	for i, cell := range cells {
		if written[i] = Guard(cell); strings.ContainsAny(cell, ",;\t\"\r\n") {
			written[i] = `"` + strings.ReplaceAll(written[i], `"`, `""`) + `"`
		}
	}
	return strings.Join(written, ",") + "\n"
}

// needsGuard looks past apostrophes, so that a cell which really starts with
// one comes back whole too.
func needsGuard(cell string) bool {
	cell = strings.TrimLeft(cell, "'")
	return cell != "" && strings.ContainsRune("=+-@", rune(cell[0]))
}
