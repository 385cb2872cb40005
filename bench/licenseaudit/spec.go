package licenseaudit

import (
	"strconv"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const unitPrice = 1000

// Till describes one buyer's sessions. They bypass the checkout routes, which would refuse some of them.
type Till struct {
	App, Email string
	Created    time.Time // zero is now
}

// Plain is a purchase of the address's own licence.
func (t Till) Plain(product string) stripesim.SessionSpec {
	if product == Default {
		return t.spec(stripesim.Metadata{"kind": "license", "email": t.Email}, 1)
	}
	return t.spec(stripesim.Metadata{"kind": "product", "product": product, "email": t.Email}, 1)
}

// Pack is a deliberate order, even of one licence.
func (t Till) Pack(product string, units int64) stripesim.SessionSpec {
	return t.spec(stripesim.Metadata{"kind": "product", "product": product, "email": t.Email, "quantity": strconv.FormatInt(units, 10)}, units)
}

// Renewal is one more term for a licence.
func (t Till) Renewal(licenseID string) stripesim.SessionSpec {
	return t.spec(stripesim.Metadata{"kind": "renewal", "licenseId": licenseID, "email": t.Email}, 1)
}

func (t Till) spec(metadata stripesim.Metadata, units int64) stripesim.SessionSpec {
	metadata["app"] = t.App
	return stripesim.SessionSpec{Metadata: metadata, Email: t.Email, Amount: units * unitPrice, Quantities: []int64{units}, Created: t.Created}
}

// ByLink makes a session a Payment Link's, whose quantities are only in its line items.
func ByLink(spec stripesim.SessionSpec, lines ...int64) stripesim.SessionSpec {
	delete(spec.Metadata, "email")
	delete(spec.Metadata, "quantity")
	spec.PaymentLink, spec.Quantities, spec.Amount = true, lines, 0
	for _, units := range lines {
		spec.Amount += units * unitPrice
	}
	return spec
}
