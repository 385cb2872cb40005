package messageaudit

import (
	"strconv"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const unitPrice = 1000

// Spec describes an order's session, with the one line item that the model needs.
// That of a Payment Link has its quantity only in its line item.
func Spec(app, kind, email string, quantity int64, byLink bool) stripesim.SessionSpec {
	metadata := stripesim.Metadata{"app": app, "kind": kind}
	if !byLink {
		metadata["email"], metadata["quantity"] = email, strconv.FormatInt(quantity, 10)
	}
	return stripesim.SessionSpec{
		Metadata: metadata, Email: email, Reference: "account of " + email,
		Amount: quantity * unitPrice, Quantities: []int64{quantity}, PaymentLink: byLink,
	}
}
