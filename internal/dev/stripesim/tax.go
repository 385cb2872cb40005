package stripesim

import (
	"cmp"
	"slices"
	"strings"
)

// TaxPercent is the one rate that the simulator charges, whoever the buyer is. Stripe goes by place, product and tax id.
const TaxPercent = 20

// TaxSetup is what the account lacks of Stripe Tax. The zero value is ready to collect.
type TaxSetup struct{ NoHeadOffice, NoTaxCode, NoRegistrations bool }

// SetUpTax replaces the account's settings for Stripe Tax.
func (s *Sim) SetUpTax(setup TaxSetup) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.account.tax = setup
}

// Switch is a feature of a session that is on or off.
type Switch struct {
	Enabled bool `json:"enabled"`
}

// TotalDetails is what a session's total has beside its price.
type TotalDetails struct {
	AmountTax int64 `json:"amount_tax"`
}

// TaxID is a number that a buyer typed. The simulator does not check it, and knows no types.
type TaxID struct {
	Type  string `json:"type"`
	Value string `json:"value"`
}

func (r request) enables(feature string) bool { return r.Get(feature+"[enabled]") == "true" }

func (s *Sim) checkTax(r request) error {
	const behavior = linePrice + "[tax_behavior]"
	automatic, hasCustomer := r.enables("automatic_tax"), r.Has("customer")
	switch {
	case !slices.Contains([]string{"", "inclusive", "exclusive", "unspecified"}, r.Get(behavior)):
		return invalid(behavior, "Invalid %s: must be one of exclusive, inclusive, or unspecified.", behavior)
	case r.mentions("customer_update") && !hasCustomer:
		return invalid("customer_update", "customer_update can only be used with customer.")
	case automatic && hasCustomer && r.Get("customer_update[address]") != "auto": // No Customer here has an address.
		return invalid("customer_update[address]", "Automatic tax needs the Customer's address. Set customer_update[address] to auto.")
	case r.enables("tax_id_collection") && hasCustomer && r.Get("customer_update[name]") != "auto":
		return invalid("customer_update[name]", "Tax ID collection needs to update the Customer's name. Set customer_update[name] to auto.")
	case r.mentions("invoice_creation") && r.Get("mode") != "payment":
		return invalid("invoice_creation", "invoice_creation can only be used with mode=payment.")
	case automatic && s.account.tax.NoHeadOffice:
		return invalid("", "Automatic tax needs a head office address in the account's tax settings.")
	default:
		return nil
	}
}

// taxSession records what a request asks about tax, and charges it.
func (s *Sim) taxSession(session *Session, r request) {
	session.AutomaticTax.Enabled, session.TaxIDCollection.Enabled = r.enables("automatic_tax"), r.enables("tax_id_collection")
	if session.ManagedPayments.Enabled || (session.AutomaticTax.Enabled && !s.account.tax.NoRegistrations) {
		session.TaxBehavior = cmp.Or(r.Get(linePrice+"[tax_behavior]"), "exclusive")
	}
	session.addUp()
}

// addUp sets the tax and the total from the subtotal. Half a minor unit is rounded up.
func (session *Session) addUp() {
	price := session.AmountSubtotal
	switch session.AmountTotal = price; session.TaxBehavior {
	case "":
	case "inclusive":
		session.TotalDetails.AmountTax = (price*TaxPercent + (100+TaxPercent)/2) / (100 + TaxPercent)
	default:
		session.TotalDetails.AmountTax = (price*TaxPercent + 50) / 100
		session.AmountTotal += session.TotalDetails.AmountTax
	}
}

func (s *Sim) enterTaxID(id, typed string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if session := s.sessions.byID[id]; session != nil && session.Status == "open" && session.TaxIDCollection.Enabled {
		session.BuyerTaxID = strings.TrimSpace(typed) // Paying saves it.
	}
}

func (session *Session) taxIDs() []TaxID {
	if session.BuyerTaxID == "" {
		return []TaxID{}
	}
	return []TaxID{{"unknown", session.BuyerTaxID}}
}

func (s *Sim) getTaxSettings(r request) (any, error) {
	type pending struct {
		MissingFields []string `json:"missing_fields"`
	}
	var settings struct {
		Object        string `json:"object"`
		Status        string `json:"status"`
		StatusDetails struct {
			Pending *pending `json:"pending,omitempty"`
		} `json:"status_details"`
		Defaults struct {
			TaxCode Nullable `json:"tax_code"`
		} `json:"defaults"`
	}
	settings.Object, settings.Status = "tax.settings", "active"
	if s.account.tax.NoHeadOffice {
		settings.Status, settings.StatusDetails.Pending = "pending", &pending{[]string{"head_office"}}
	}
	if !s.account.tax.NoTaxCode {
		settings.Defaults.TaxCode = "txcd_10000000"
	}
	return settings, r.only("expand")
}

// listTaxRegistrations has only active ones, on one page.
func (s *Sim) listTaxRegistrations(r request) (any, error) {
	type registration struct {
		ID      string `json:"id"`
		Object  string `json:"object"`
		Country string `json:"country"`
		Status  string `json:"status"`
	}
	all := []registration{}
	if !s.account.tax.NoRegistrations && (r.allows("status", "active") || r.allows("status", "all")) {
		for _, country := range []string{"GB", "DE"} {
			all = append(all, registration{"taxreg_" + country, "tax.registration", country, "active"})
		}
	}
	return struct {
		Object  string         `json:"object"`
		Data    []registration `json:"data"`
		HasMore bool           `json:"has_more"`
	}{"list", all, false}, r.only(append([]string{"status"}, pageParams...)...)
}
