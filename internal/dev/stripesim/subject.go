package stripesim

import (
	"cmp"
	"fmt"
	"path"
)

// tenantKey is the metadata key under which Oncepaid names a tenant.
const tenantKey = "tenantId"

// subject says, on a page, what an object is for and whose it is. Any part may be empty.
type subject struct{ Product, Buyer, Tenant string }

// Tenant returns the tenant that a pay page or a portal belongs to, by its id or URL. It is empty if there is none.
func (s *Sim) Tenant(idOrURL string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.subjectOf(path.Base(idOrURL)).Tenant
}

// subjectOf describes any object that a page lists.
func (s *Sim) subjectOf(id string) subject {
	if session := s.sessionOf(id); session != nil {
		about := subject{session.ProductName, session.BuyerEmail, session.Metadata[tenantKey]}
		if session.PriceID != "" {
			about.Product = s.planTitle(session.PriceID)
		} else if kind := session.Metadata["kind"]; session.PaymentLink != "" && kind != "" {
			about.Product = kind + " (Payment Link)" // The simulator has no name for a link's product.
		}
		if quantity := session.quantity(); quantity > 1 {
			about.Product = fmt.Sprintf("%d × %s", quantity, about.Product)
		}
		return about
	}
	if sub := s.subscriptions.byID[id]; sub != nil {
		owner := s.subjectOf(sub.Customer)
		return subject{s.planTitle(sub.Price()), owner.Buyer, cmp.Or(sub.Metadata[tenantKey], owner.Tenant)}
	}
	if portal := s.portals.byID[id]; portal != nil {
		return s.subjectOf(portal.Customer)
	}
	if customer := s.customers.byID[id]; customer != nil {
		return subject{"Customer", string(customer.Email), customer.Metadata[tenantKey]}
	}
	return subject{}
}

// quantity is how many a session sells of its product. Several lines count as one product.
func (session *Session) quantity() int64 {
	if len(session.Quantities) != 1 {
		return 1
	}
	return session.Quantities[0]
}

func (s *Sim) planTitle(price string) string { return "Subscription to " + s.planName(price) }

// sessionOf finds the session that an event's object belongs to.
func (s *Sim) sessionOf(id string) *Session {
	if refund := s.refunds.byID[id]; refund != nil {
		id = refund.Charge
	} else if dispute := s.disputes.byID[id]; dispute != nil {
		id = dispute.Charge
	}
	if charge := s.charges.byID[id]; charge != nil {
		id = s.intents.byID[string(charge.PaymentIntent)].Session
	}
	return s.sessions.byID[id]
}
