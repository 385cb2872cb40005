package jobs_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

var (
	operator       = audit.System("a test")
	refundsRefused = stripesim.Fault{Method: http.MethodPost, Path: refundsPath, Status: http.StatusBadRequest}

	// leftToAnOperator makes a payment that bought nothing, where duplicates are held.
	leftToAnOperator = map[string]func(fixture) payment{
		"duplicate": func(s fixture) payment {
			s.sold(theLicense)
			return s.sold(theLicense)
		},
		"undeliverable": func(s fixture) payment {
			p := s.tagged(stripesim.Metadata{"app": "rentwatch", "kind": "gift"}, payer)
			s.Deliver(p.paid)
			return p
		},
	}
)

func (s fixture) dismissAll() {
	s.T.Helper()
	shoptest.Equal(s.T, "dismissing", s.Server.Ops().Dismiss(s.T.Context(), operator, s.listed()...), nil)
}

func (s fixture) wantRefusal(err error, parts ...string) {
	s.T.Helper()
	refusal, ok := errors.AsType[ledger.Refusal](err)
	if !ok {
		s.T.Fatalf("got %v, want a refusal", err)
	}
	shoptest.Contains(s.T, "the refusal", refusal.Error(), parts...)
}

// failToRefund has an operator ask for a refund that Stripe refuses for good.
func (s fixture) failToRefund(p payment) {
	s.T.Helper()
	defer s.Stripe.Inject(refundsRefused)()
	delay, err := s.Server.Ops().Refund(s.T.Context(), operator, p.ID)
	shoptest.Equal(s.T, "the delay", delay, nil)
	s.wantRefusal(err, "still queued", string(p.PaymentIntent), "Dashboard")
	s.Settle()
	s.wantFailedJobs(1)
}

func TestAnOperatorIsToldWhenStripeRefusesARefundForGood(t *testing.T) {
	s := newFixture(t)
	p := s.sold(theLicense)
	s.failToRefund(p)
	s.wantStatus(p, "granted")
	s.wantOwned(ownsLicense)
}

func TestAPaymentThatIsBeingRefundedCannotBeAssigned(t *testing.T) {
	t.Parallel()
	for name, leave := range leftToAnOperator {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, holdDuplicates)
			p, service := leave(s), s.Server.Ops()
			lift := s.Stripe.Inject(stripesim.Fault{Status: http.StatusServiceUnavailable})
			if delay, err := service.Refund(t.Context(), operator, p.ID); delay == nil || err != nil {
				t.Fatalf("a passing fault: got the delay %v and the error %v", delay, err)
			}
			s.wantRefusal(service.Assign(t.Context(), operator, p.ID, ops.Assignment{To: "sam@example.com"}), "being refunded")
			lift()
			s.Settle()
			s.wantStatus(p, "refunded")
			shoptest.Equal(t, "mails to the assignee", len(s.Mail.To("sam@example.com")), 0)
		})
	}
}

func TestDismissingAFailedRefundKeepsItsPaymentListed(t *testing.T) {
	s := newFixture(t)
	first := s.sold(theLicense)
	s.Stripe.Inject(refundsRefused)
	second := s.sold(theLicense)
	s.wantFailedJobs(1)
	s.dismissAll()
	s.wantHeld(second)

	s.deliverChange(s.refund(first, 0))
	s.wantStatus(second, "granted")
	s.wantOwned(ownsLicense)
}

func TestDismissingAFailedRefundLetsItsPaymentTakeOver(t *testing.T) {
	s := newFixture(t, holdDuplicates)
	first, second := s.sold(theLicense), s.sold(theLicense)
	s.failToRefund(second)
	s.deliverChange(s.refund(first, 0))
	s.wantOwned(ownsNothing)

	s.dismissAll()
	s.wantStatus(second, "granted")
	s.wantOwned(ownsLicense)
	s.wantListed()
}

func TestARefundThatFailsBringsBackADismissedPayment(t *testing.T) {
	t.Parallel()
	for status, leave := range leftToAnOperator {
		t.Run(status, func(t *testing.T) {
			s := newFixture(t, holdDuplicates)
			p := leave(s)
			s.dismissAll()
			s.wantListed()
			s.deliverChange(s.failRefund(s.refund(p, 0).ID)) // The refund's events are dropped, so the status never changes.
			s.wantStatus(p, status)
			s.wantListed(p)

			s.dismissAll()
			s.redeliverAll()
			s.wantListed()
		})
	}
}
