package ops

// The cells in which an export writes terms, set ends and renewals.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/term"
)

const replacedWord = "replaced"

// termCell writes "valid_for:1y".
func termCell(t term.Term) string { return kindCell(t.TermKind, string(t.TermLength)) }

// endCell writes "valid_for:2030-01-31T23:59:59Z".
func endCell(e term.End) string { return kindCell(e.EndKind, e.EndsAt.String()) }

func kindCell(kind term.Kind, value string) string {
	if kind == "" {
		return ""
	}
	return string(kind) + ":" + value
}

func parseTerm(cell string) (t term.Term, err error) {
	t.TermKind, err = parseKindCell(cell, t.TermLength.UnmarshalText)
	return t, err
}

func parseEnd(cell string) (e term.End, err error) {
	e.EndKind, err = parseKindCell(cell, e.EndsAt.UnmarshalText)
	return e, err
}

func parseKindCell(cell string, readValue func([]byte) error) (term.Kind, error) {
	if cell == "" {
		return "", nil
	}
	kind, value, _ := strings.Cut(cell, ":")
	if kind := term.Kind(kind); kind == term.Validity || kind == term.Updates {
		return kind, readValue([]byte(value))
	}
	return "", fmt.Errorf("%q must start with %s or %s, and a colon", cell, term.Validity, term.Updates)
}

// renewalsCell writes the words of each renewal, with a bar between renewals.
func renewalsCell(renewals []payment) string {
	written := make([]string, len(renewals))
	for i, p := range renewals {
		words := append(refs(p), p.SoldAt.String(), termCell(p.Term), string(p.Reversal))
		if p.TermReplaced {
			words = append(words, replacedWord)
		}
		written[i] = strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
	}
	return strings.Join(written, " | ")
}

func parseRenewals(cell string) (renewals []payment, err error) {
	if cell == "" {
		return nil, nil
	}
	for text := range strings.SplitSeq(cell, "|") {
		var p payment
		for word := range strings.FieldsSeq(text) {
			if err := p.readWord(word); err != nil {
				return nil, err
			}
		}
		if !p.paid() || p.SoldAt == 0 || p.TermKind == "" {
			return nil, fmt.Errorf("%q needs a payment, a time and a term", strings.TrimSpace(text))
		}
		renewals = append(renewals, p)
	}
	return renewals, nil
}

// readWord knows each word of a renewal by its shape.
func (p *payment) readWord(word string) (err error) {
	switch {
	case isStripeID("cs_", word) && p.SessionID == "":
		p.SessionID = word
	case isStripeID("pi_", word) && p.PaymentIntent == "":
		p.PaymentIntent = word
	case reversalCell(word).isOfMoney():
		p.Reversal = reversalCell(word)
	case word == replacedWord:
		p.TermReplaced = true
	case word[0] >= '0' && word[0] <= '9':
		p.SoldAt, err = term.Parse(word)
	case strings.Contains(word, ":"):
		p.Term, err = parseTerm(word)
	default:
		err = fmt.Errorf("%q is not expected in a renewal", word)
	}
	return err
}
