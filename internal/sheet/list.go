package sheet

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// These can be only inside JSON's strings. A spreadsheet that splits at semicolons ignores
// the quotes of any cell but the first, and U+FFFD would make the cell look Garbled.
var listEscapes = strings.NewReplacer(";", `\u003b`, "\ufffd", `\ufffd`)

// ListCell writes values as a JSON array, or nothing if there are none. Whatever
// text they hold, the cell is one line, and no part of it can become a formula.
func ListCell[T comparable](values []T) string {
	if len(values) == 0 {
		return ""
	}
	text, err := json.Marshal(values)
	if err != nil {
		panic(err) // T is not a type for JSON.
	}
	return listEscapes.Replace(string(text))
}

// ParseList reads what ListCell wrote. It refuses a field that T lacks, which may be a misspelt one.
func ParseList[T comparable](cell string) (values []T, err error) {
	if cell == "" {
		return nil, nil
	}
	decoder := json.NewDecoder(strings.NewReader(cell))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&values); {
	case cell[0] != '[':
		return nil, fmt.Errorf("%.40q is not a list in JSON, as an export writes it", cell)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the list is cut short, as a spreadsheet cuts a long cell; import the file as it was exported")
	case err != nil:
		return nil, fmt.Errorf("the list is not as an export writes it: %w", err)
	case decoder.InputOffset() < int64(len(cell)):
		return nil, errors.New("there is more text after the list")
	default:
		return values, nil
	}
}
