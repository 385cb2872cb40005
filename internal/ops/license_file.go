package ops

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// licenseFile is a file of licences, and what survey has learnt about all of it.
type licenseFile struct {
	sheet         *sheet.Sheet
	layout        *licenseLayout
	advice        advice
	rows, skipped int
	withoutToken  []int // the skipped lines that have a buyer, and may be of a product that we sell
	malformed     sheet.Problems
	repeats       repeats
	// An export may have a licence for each of two spellings of an address, or of a
	// token. Only one can be stored under the key that they share: the one that is
	// spelt like the key, or else the first. keyed has that first spelling.
	keyed map[scopedKey]string
}

// scopedKey is a name that only one licence can be stored under: a token, or an address with a product.
type scopedKey struct{ key, product string }

func (k scopedKey) String() string { return k.key + " " + k.product }

// spelling is an address or a token as a row has it, and the key that all its spellings share.
type spelling struct {
	own string
	scopedKey
	exclusive bool // An additional licence shares its address.
}

func (r licenseRow) spellings() (email, token spelling) {
	return spelling{r.Email, scopedKey{emailaddr.Key(r.Email), r.Product}, !r.Additional},
		spelling{string(license.LiteralToken(r.TokenText)), scopedKey{key: string(license.NormalizeToken(r.TokenText))}, true}
}

// survey reads the whole file, before any transaction begins.
func (f *licenseFile) survey() error {
	var names nameHashes
	f.keyed, f.malformed = map[scopedKey]string{}, f.sheet.Overlong.Clone()
	err := f.sheet.Each(func(source sheet.Row) error {
		if f.layout.skips(source) {
			f.noteSkipped(source)
			return nil
		}
		f.rows++
		row, bad := f.layout.parse(source)
		if len(bad) == 0 {
			f.noteNames(&names, row)
		}
		if bad = append(bad, f.suggestFor(source)...); len(bad) > 0 {
			f.malformed.Add(source, "%s", strings.Join(bad, "; "))
		}
		return nil
	})
	f.repeats = names.repeats()
	if err != nil || len(f.keyed) == 0 {
		return err
	}
	return f.sheet.Each(func(source sheet.Row) error {
		if row, wanted := f.row(source); wanted {
			email, token := row.spellings()
			for _, s := range []spelling{email, token} {
				if s.exclusive && s.own == s.key {
					delete(f.keyed, s.scopedKey)
				}
			}
		}
		return nil
	})
}

func (f *licenseFile) noteSkipped(source sheet.Row) {
	f.skipped++
	if product, known := f.layout.productNamed(source.Cell(f.layout.product)); known && product != "" && f.layout.holder(source) != "" {
		f.withoutToken = append(f.withoutToken, source.Line)
	}
}

// suggestFor notes the flag that a row needs, and returns the problem that parse leaves out.
func (f *licenseFile) suggestFor(source sheet.Row) rowProblems {
	if source.Cell(f.layout.token) == "" {
		f.advice.suggest("--skip-without-token")
		return nil
	}
	name := source.Cell(f.layout.product)
	if _, known := f.layout.productNamed(name); known {
		return nil
	}
	problem, flag := f.layout.unknownProduct(name)
	f.advice.suggest(flag)
	return rowProblems{problem}
}

// noteNames adds every name that a row may be stored under.
func (f *licenseFile) noteNames(names *nameHashes, row licenseRow) {
	email, token := row.spellings()
	names.add(email.String(), token.key)
	names.add(refs(row.payments()...)...)
	if row.ID != uuid.Nil {
		names.add(row.ID.String())
	}
	if !f.layout.exported {
		return
	}
	if email.own != email.key {
		names.add(scopedKey{email.own, email.product}.String())
	}
	if token.own != token.key {
		names.add(token.own)
	}
	for _, s := range []spelling{email, token} {
		if s.exclusive && s.own != s.key && f.keyed[s.scopedKey] == "" {
			f.keyed[s.clone()] = strings.Clone(s.own)
		}
	}
}

// clone lets go of the row that the key was cut from.
func (k scopedKey) clone() scopedKey {
	return scopedKey{strings.Clone(k.key), strings.Clone(k.product)}
}

// keyOf returns what a spelling is stored under.
func (f *licenseFile) keyOf(s spelling) string {
	if f.layout.exported && s.exclusive && f.keyed[s.scopedKey] != s.own {
		return s.own
	}
	return s.key
}

// row reads a row that is well formed and not left out.
func (f *licenseFile) row(source sheet.Row) (_ licenseRow, wanted bool) {
	if f.layout.skips(source) {
		return licenseRow{}, false
	}
	row, bad := f.layout.parse(source)
	return row, len(bad) == 0
}

// candidate is a well-formed row that may become a licence.
type candidate struct {
	licenseRow
	source      sheet.Row
	emailKey    string
	unmailable  bool
	token       license.Token
	fingerprint uuid.UUID
}

func (f *licenseFile) candidate(source sheet.Row) (_ candidate, wanted bool) {
	row, wanted := f.row(source)
	if !wanted {
		return candidate{}, false
	}
	email, token := row.spellings()
	c := candidate{licenseRow: row, source: source, emailKey: f.keyOf(email), token: license.Token(f.keyOf(token)), fingerprint: row.fingerprint(token.own)}
	if !f.layout.exported {
		parsed, ok := emailaddr.Parse(row.Email)
		c.Email, c.unmailable = cmp.Or(parsed, row.Email), !ok
	}
	if f.layout.whole {
		c.followDates(f.layout)
	} else if row.End.EndKind != "" {
		c.setEnd(row.End)
	}
	return c, true
}

// fingerprint is stored, so it must not change. It covers what a row says, not how it is spelt.
// It leaves out devices, payers, givers and the language, so a row is known again however those have changed.
func (r licenseRow) fingerprint(token string) uuid.UUID {
	said := fmt.Appendf(nil, "%s %s %t", r.Email, token, r.Revoked)
	for _, h := range r.Holdings {
		said = fmt.Appendf(said, " %s,%t,%s,%s,%s", h.Feature, h.On, h.SessionID, h.PaymentIntent, h.Reversal)
	}
	// Rows that say none of this were imported before there were products and terms.
	if r.Product != catalog.DefaultProduct || r.End.EndKind != "" || len(r.Renewals) > 0 {
		said = fmt.Appendf(said, "\n%s %s %t %s", r.Product, endCell(r.End), r.Trial, renewalsCell(r.Renewals))
	}
	return uuid.NewSHA1(uuid.Nil, said)
}
