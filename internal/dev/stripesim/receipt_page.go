package stripesim

import (
	_ "embed" // For the page.
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/look"
)

var (
	//go:embed receipt.html
	receiptHTML string
	receiptPage = look.MustParse(receiptHTML)
)

type receiptView struct {
	subject
	Title, ID string
	Paid      catalog.Money
}

// receiptURL is the page of an invoice or of a charge.
func (s *Sim) receiptURL(id string) Nullable { return Nullable(s.opts.URL + "/receipts/" + id) }

func (s *Sim) showReceipt(w http.ResponseWriter, r *http.Request) {
	view, found := s.receiptOf(r.PathValue("id"))
	if !found {
		look.Notice(w, http.StatusNotFound, "No such invoice or receipt", "The simulator has no paid invoice or charge with this id.")
		return
	}
	receiptPage.Render(w, http.StatusOK, view)
}

func (s *Sim) receiptOf(id string) (_ receiptView, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if charge := s.charges.byID[id]; charge != nil && charge.Paid {
		return receiptView{s.subjectOf(id), "Receipt", id, catalog.Money{Amount: charge.Amount, Currency: charge.Currency}}, true
	}
	invoice := s.invoiceOrNone(Nullable(id))
	if session := s.sessions.byID[invoice.Session]; session != nil {
		return receiptView{s.subjectOf(session.ID), "Invoice", id, catalog.Money{Amount: invoice.AmountPaid, Currency: session.Currency}}, true
	}
	return receiptView{}, false
}
