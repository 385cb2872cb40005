package ops

// Which of a file's new rows are packs, and which are plain licences.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// importPlan is what to store. Its maps hold only rows that may have to do with another row or licence.
type importPlan struct {
	fresh      []int // the lines that are new, in order
	erased     []int // the lines that are left out because of an erasure
	endless    int   // how many new licences have no end, although their product has a term
	units      map[int]packUnit
	additional map[int]bool // besides the units

	packs     map[string]*pack // by session and by PaymentIntent
	claimants []claimant
}

// pack is the rows that share a payment. One row alone is a pack only if an export says so.
type pack struct {
	id uuid.UUID
	payment
	product, email string
	declared       bool
	lines          []int
}

// packUnit is a row's place in a pack, from 1.
type packUnit struct {
	pack   *pack
	number int64
}

// claimant is a row that may be its address's plain licence of a product.
type claimant struct {
	scopedKey
	line int
	rank plainRank
}

// plainRank orders an address's rows. The first of the highest rank is its plain licence.
type plainRank int

const (
	rankOff plainRank = iota
	rankExpired
	rankActive
	rankTrial // It can be nothing else.
)

func newPlan() *importPlan {
	return &importPlan{units: map[int]packUnit{}, additional: map[int]bool{}, packs: map[string]*pack{}}
}

// newPack keeps no part of the row's text, which may be long.
func newPack(c candidate) *pack {
	p := &pack{id: uuid.Must(uuid.NewV7()), payment: c.Holdings[0].payment, product: strings.Clone(c.Product), email: strings.Clone(cmp.Or(c.Holdings[0].Buyer, c.Email)),
		declared: c.Pack, lines: []int{c.source.Line}}
	p.SessionID, p.PaymentIntent, p.TermReplaced = strings.Clone(p.SessionID), strings.Clone(p.PaymentIntent), false
	p.Reversal, p.TermKind = reversalCell(strings.Clone(string(p.Reversal))), term.Kind(strings.Clone(string(p.TermKind)))
	if c.Pack {
		p.email = strings.Clone(c.PackEmail)
	}
	return p
}

func (p *pack) purchase() *purchase.Purchase {
	stored := p.payment.purchase(p.id, catalog.LicenseItem(p.product, int64(len(p.lines))))
	stored.Email, stored.Erased = p.email, p.email == ""
	return stored
}

// share puts a row with the others that name its session or its PaymentIntent, or says why
// it cannot. A row that has both joins the rows that have only one or the other.
func (plan *importPlan) share(c candidate) (clash string) {
	joined := newPack(c)
	var seen *pack
	for _, ref := range refs(joined.payment) {
		if other := plan.packs[ref]; other != nil && other != seen {
			seen = other
			if joined, clash = join(other, joined); clash != "" {
				return fmt.Sprintf("%s is also on line %d, %s", ref, other.lines[0], clash)
			}
		}
	}
	for _, ref := range refs(joined.payment) {
		plan.packs[ref] = joined
	}
	return ""
}

// join returns one pack with the rows of both. It is the buyer's of the first row.
func join(a, b *pack) (_ *pack, clash string) {
	if b.lines[0] < a.lines[0] {
		a, b = b, a
	}
	differ := func(x, y string) bool { return x != y && x != "" && y != "" }
	switch {
	case differ(a.SessionID, b.SessionID) || differ(a.PaymentIntent, b.PaymentIntent):
		return nil, "with another session or PaymentIntent"
	case a.product != b.product:
		return nil, "for another product; one payment is an order of one product"
	case a.Reversal != b.Reversal:
		return nil, "with another reversal; a refund or chargeback takes back all of an order's licences"
	case differ(termCell(a.Term), termCell(b.Term)) || differ(a.SoldAt.String(), b.SoldAt.String()):
		return nil, "with another term or sold_at"
	case len(a.lines)+len(b.lines) > catalog.MaxPack:
		return nil, fmt.Sprintf("and one payment can give at most %d licences", catalog.MaxPack)
	}
	joined := *a
	joined.SessionID, joined.PaymentIntent = cmp.Or(a.SessionID, b.SessionID), cmp.Or(a.PaymentIntent, b.PaymentIntent)
	joined.SoldAt, joined.lines = cmp.Or(a.SoldAt, b.SoldAt), slices.Concat(a.lines, b.lines)
	if a.Term != b.Term { // One of the rows has no end.
		joined.Term = term.Term{}
	}
	return &joined, ""
}

// claim notes a row whose address may have other rows for its product.
func (plan *importPlan) claim(c candidate) {
	rank := rankActive
	switch {
	case c.Trial:
		rank = rankTrial
	case !c.Holdings[0].On:
		rank = rankOff
	case c.End.ExpiredAt(term.Now()):
		rank = rankExpired
	}
	plan.claimants = append(plan.claimants, claimant{c.plainKey().clone(), c.source.Line, rank})
}

func (c candidate) plainKey() scopedKey { return scopedKey{c.emailKey, c.Product} }

// finish settles what only the whole file can.
func (plan *importPlan) finish() {
	for _, p := range plan.packs {
		if len(p.lines) > 1 || p.declared {
			slices.Sort(p.lines)
			for i, line := range p.lines {
				plan.units[line] = packUnit{p, int64(i + 1)}
			}
		}
	}
	claimants := slices.DeleteFunc(plan.claimants, func(c claimant) bool { return plan.units[c.line].pack != nil })
	slices.SortFunc(claimants, func(a, b claimant) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.product, b.product), cmp.Compare(b.rank, a.rank), cmp.Compare(a.line, b.line))
	})
	for i, c := range claimants {
		if i > 0 && c.scopedKey == claimants[i-1].scopedKey {
			plan.additional[c.line] = true
		}
	}
	plan.packs, plan.claimants = nil, nil
}
