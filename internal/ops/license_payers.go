package ops

// The cell in which an export says which of a licence's payments are not its holder's own.

import (
	"fmt"
	"slices"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

// otherPayer is zero for a payment that the licence's holder made.
type otherPayer struct {
	Buyer string  `json:"buyer,omitempty"` // who bought it and has given the licence away
	Payer *string `json:"payer,omitempty"` // who paid for it on another's behalf; empty if they were erased
}

type writtenPayer struct {
	Payment string `json:"payment"` // its session or its PaymentIntent
	otherPayer
}

func payersCell(payments []payment) string {
	var written []writtenPayer
	for _, p := range payments {
		if p.otherPayer != (otherPayer{}) {
			written = append(written, writtenPayer{refs(p)[0], p.otherPayer})
		}
	}
	return sheet.ListCell(written)
}

// readPayers fills in the payments that the row's other cells have named.
func (r *licenseRow) readPayers(cell string) error {
	written, err := sheet.ParseList[writtenPayer](cell)
	for _, w := range written {
		p := r.paymentNamed(w.Payment)
		switch {
		case p == nil:
			return fmt.Errorf("%.100q is not a payment of this row", w.Payment)
		case p.otherPayer != (otherPayer{}):
			return fmt.Errorf("%s is there twice", w.Payment)
		}
		p.otherPayer = w.otherPayer
		for _, typed := range []*string{&p.Buyer, p.Payer} {
			if typed == nil || *typed == "" {
				continue
			}
			address, ok := emailaddr.Stored(*typed)
			if !ok {
				return fmt.Errorf("%.100q is not an email address", *typed)
			}
			*typed = address
		}
	}
	return err
}

func (r *licenseRow) paymentNamed(ref string) *payment {
	for i := range r.Holdings {
		if p := &r.Holdings[i].payment; slices.Contains(refs(*p), ref) {
			return p
		}
	}
	if i := slices.IndexFunc(r.Renewals, func(p payment) bool { return slices.Contains(refs(p), ref) }); i >= 0 {
		return &r.Renewals[i]
	}
	return nil
}
