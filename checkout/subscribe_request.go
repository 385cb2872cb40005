package checkout

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/stripeapi"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

type planRequest struct {
	Plan     string          `json:"plan"`
	Seats    json.RawMessage `json:"seats"`
	Quantity json.RawMessage `json:"quantity"` // read only to refuse it
	Email    string          `json:"email"`
	Locale   string          `json:"locale"`
}

func (p planRequest) locale() string { return p.Locale }

// planSale is a tenant's checkout that has passed the cheap checks.
type planSale struct {
	params stripeapi.SessionParams
	email  string // for the Customer; empty to leave it as it is
}

func (s *shop) readPlanSale(w http.ResponseWriter, r *http.Request) (planSale, error) {
	request, err := readRequest[planRequest](w, r)
	if err != nil {
		return planSale{}, err
	}
	plan, ok := s.Catalog.Plans[request.Plan]
	if !ok || !plan.OfferedTo(tenantOf(r)) {
		return planSale{}, web.Refuse(http.StatusBadRequest, "unknown_plan", texts.New("billing.unknown_plan"))
	}
	if plan.Retired {
		return planSale{}, web.ErrRetired
	}
	seats, err := request.seatsOn(plan)
	if err != nil {
		return planSale{}, err
	}
	email, ok := emailaddr.Parse(request.Email)
	if !ok && request.Email != "" {
		return planSale{}, web.ErrInvalidEmail
	}
	return planSale{s.builder(r).Plan(plan, tenantOf(r)).WithSeats(seats), email}, nil
}

func (p planRequest) seatsOn(plan catalog.Plan) (int64, error) {
	refuse := func(why texts.Message) (int64, error) {
		return 0, web.Refuse(http.StatusBadRequest, "invalid_seats", why)
	}
	seats, err := quantityOf(p.Seats, plan.SeatLimit())
	switch {
	case err != nil && plan.SeatLimit() == 1:
		return refuse(texts.New("billing.one_seat"))
	case err != nil:
		return refuse(texts.New("billing.invalid_seats").With("Most", strconv.FormatInt(plan.SeatLimit(), 10)))
	}
	// Taking quantity for seats would multiply the bill of a caller that has always sent it. Such a
	// caller goes on working until the plan sells seats.
	var number json.Number
	_ = json.Unmarshal(p.Quantity, &number) // What is no number asks for nothing.
	if quantity, _ := number.Float64(); quantity > float64(seats) && plan.SeatLimit() > 1 {
		return refuse(texts.New("billing.quantity_for_seats"))
	}
	return seats, nil
}
