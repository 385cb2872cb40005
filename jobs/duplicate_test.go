package jobs_test

import (
	"net/http"
	"sync"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

const (
	holdDuplicates = `duplicates = "hold"`
	refundsPath    = "/v1/refunds"
)

func TestADuplicateIsRefundedOnceAndTouchesNothingOwned(t *testing.T) {
	t.Parallel()
	for name, feature := range map[string]string{"licence": theLicense, "upgrade": theUpgrade} {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t)
			license, upgrade := s.sold(theLicense), s.sold(theUpgrade)
			second := s.sold(feature)
			s.wantRefundedOnce(second) // Before any webhook about the refund.

			s.redeliverAll()
			s.wantRefundedOnce(second)
			s.wantStatus(license, "granted")
			s.wantStatus(upgrade, "granted")
			s.wantOwned(ownsBoth)
			s.wantMail("", 3)
			shoptest.Equal(t, "requests to refund", len(s.Stripe.CallsTo(http.MethodPost, refundsPath)), 1)
		})
	}
}

func TestOfRacingPaymentsExactlyOneIsGranted(t *testing.T) {
	s := newFixture(t)
	var payments []payment
	var senders sync.WaitGroup
	for range 5 {
		p := s.payUndelivered(theLicense)
		payments = append(payments, p)
		senders.Go(func() { s.Send(p.paid, shoptest.Must(s.Stripe.Twin(p.paid))) })
	}
	senders.Wait()
	s.Settle()
	statuses := map[string]int{}
	for _, p := range payments {
		statuses[s.StatusOf(p.Session)]++
	}
	shoptest.Equal(t, "granted", statuses["granted"], 1)
	shoptest.Equal(t, "refunded", statuses["refunded"], 4)
	s.wantMail("token", 1)
	s.wantMail("refunded", 4)
	s.wantOwned(ownsLicense)
}

func TestTheFirstRecordedIsGrantedNotTheFirstPaid(t *testing.T) {
	s := newFixture(t)
	earlier, later := s.payUndelivered(theLicense), s.sold(theLicense)
	s.Deliver(earlier.paid)
	s.wantStatus(later, "granted")
	s.wantRefundedOnce(earlier)
}

func TestADelayedDuplicateIsRefundedOnlyOnceItClears(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	second := s.complete(s.SideSession(payer, theLicense), stripesim.Delayed)
	s.Deliver(second.paid)
	s.wantStatus(second, "pending")
	s.wantNoStripeCall()
	s.Deliver(shoptest.Must(s.Stripe.Clear(second.ID)))
	s.wantRefundedOnce(second)
}

func TestADuplicatesRefundSurvivesFaults(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]stripesim.Fault{
		"a stored 500, nothing done": {Method: http.MethodPost, Times: 2, Status: http.StatusInternalServerError},
		"a stored 500, work done":    {Method: http.MethodPost, Times: 1, Status: http.StatusInternalServerError, AfterWork: true},
		"a lost reply":               {Method: http.MethodPost, Times: 1, DropReply: true},
		"failed reads":               {Method: http.MethodGet, Times: 3, Status: http.StatusServiceUnavailable},
	} {
		t.Run(name, func(t *testing.T) { wantRefundDespite(newFixture(t), fault) })
	}
}

// Each 429 pauses the refund for two seconds. This is not a subtest, so that it starts early.
func TestADuplicatesRefundSurvivesStripesRateLimit(t *testing.T) {
	wantRefundDespite(newFixture(t), stripesim.Fault{Method: http.MethodPost, Times: 3, Status: http.StatusTooManyRequests})
}

func wantRefundDespite(s fixture, fault stripesim.Fault) {
	first := s.sold(theLicense)
	s.Stripe.Inject(fault)
	second := s.sold(theLicense)
	s.wantRefundedOnce(second)
	s.redeliverAll()
	s.wantRefundedOnce(second)
	s.wantStatus(first, "granted")
	s.wantOwned(ownsLicense)
}

func TestTheBuyerIsToldOnceWhenTheWebhookBeatsTheReply(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Times: 1, DropReply: true})
	second := s.payUndelivered(theLicense)
	s.Send(second.paid)
	shoptest.Eventually(t, "the refund is made", func() bool { return len(s.Stripe.Refunds(second.ID)) > 0 })
	s.redeliverAll()
	s.wantRefundedOnce(second)
}

func TestADuplicateIsHeldUnlessEveryConditionHolds(t *testing.T) {
	t.Parallel()
	license := func(s fixture) { s.sold(theLicense) }
	again := func(s fixture) payment { return s.payUndelivered(theLicense) }
	unpaid := func(s fixture) { // As when it is issued by hand, or imported without its payment.
		s.sold(theLicense)
		s.Exec(`update grants set purchase_id = null; delete from purchases`)
	}
	for name, c := range map[string]struct {
		keys   string
		first  func(fixture)
		second func(fixture) payment
		owned  string
	}{
		"the catalogue says hold": {holdDuplicates, license, again, ownsLicense},
		"the session lacks our app": {"", license, func(s fixture) payment {
			return s.tagged(stripesim.Metadata{"kind": "license"}, payer)
		}, ownsLicense},
		"the licence has no payment": {"", unpaid, again, ownsLicense},
		"the licence was free": {"", func(s fixture) {
			s.Deliver(s.complete(s.SideSession(payer, theLicense), stripesim.Free).paid)
		}, again, ownsLicense},
		"the other payment is under chargeback": {"", func(s fixture) {
			s.deliverChange(s.dispute(s.sold(theLicense), stripesim.Chargeback))
		}, again, ownsNothing},
		"only Stripe knows of that chargeback": {"", func(s fixture) {
			s.dispute(s.sold(theLicense), stripesim.Chargeback)
		}, again, ownsNothing},
	} {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, c.keys)
			c.first(s)
			second := c.second(s)
			s.Deliver(second.paid, shoptest.Must(s.Stripe.Twin(second.paid)))
			s.wantHeld(second)
			s.wantOwned(c.owned)
			s.wantMail("", 1)
			s.wantFailedJobs(0)
		})
	}
}

func TestAFreeDuplicateHasNothingToRefund(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	free := s.complete(s.SideSession(payer, theLicense), stripesim.Free)
	s.Deliver(free.paid)
	s.wantStatus(free, "duplicate")
	s.wantNoStripeCall()
	s.wantMail("", 1)
	s.wantOwned(ownsLicense)
}

func TestAPaymentIsKeptWhenStripeSaysThatTheOtherIsReversed(t *testing.T) {
	t.Parallel()
	for name, reverse := range reversalsForGood {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t)
			first := s.sold(theLicense)
			reverse(s, first) // Its events never come.
			second := s.sold(theLicense)
			s.wantStatus(second, "granted")
			shoptest.Equal(t, "refunds", len(s.Stripe.Refunds(second.ID)), 0)
			s.wantOwned(ownsLicense)
			s.wantListed()
		})
	}
}

func TestAnInquiryOrPartRefundOfTheOtherPaymentLeavesItValid(t *testing.T) {
	s := newFixture(t)
	first := s.sold(theLicense)
	s.dispute(first, stripesim.Inquiry)
	s.refund(first, 500)
	s.wantRefundedOnce(s.sold(theLicense))
	s.wantOwned(ownsLicense)
}

func TestADuplicateUnderChargebackFailsNoJob(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	second := s.payUndelivered(theLicense)
	dispute := s.dispute(second, stripesim.Chargeback)
	s.Deliver(second.paid)
	s.wantStatus(second, "disputed")
	s.wantFailedJobs(0)
	s.wantOwned(ownsLicense)

	s.deliverChange(s.decide(dispute, stripesim.Won))
	s.wantHeld(second)
	s.wantMail("refunded", 0)
}

func TestADuplicateWhoseRefundFailsIsHeldAndNotRefundedAgain(t *testing.T) {
	s := newFixture(t)
	s.sold(theLicense)
	second := s.sold(theLicense)
	s.deliverChange(s.failRefund(s.Stripe.Refunds(second.ID)[0].ID))
	s.redeliverAll()
	s.wantHeld(second)
	s.wantOwned(ownsLicense)
}

func TestRefundingAHeldDuplicateByHandTouchesNothingOwned(t *testing.T) {
	s := newFixture(t, holdDuplicates)
	first, second := s.sold(theLicense), s.sold(theLicense)
	s.deliverChange(s.refund(second, 0))
	s.wantStatus(first, "granted")
	s.wantStatus(second, "refunded")
	s.wantOwned(ownsLicense)
	s.wantListed()
}

func TestAHeldDuplicateTakesOver(t *testing.T) {
	t.Parallel()
	for name, reverse := range reversalsForGood {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, holdDuplicates)
			license, upgrade := s.sold(theLicense), s.sold(theUpgrade)
			token := s.Token(payer)
			spareLicense, spareUpgrade := s.sold(theLicense), s.sold(theUpgrade)
			s.wantListed(spareLicense, spareUpgrade)

			s.deliverChange(reverse(s, license))
			s.deliverChange(reverse(s, upgrade))
			s.wantStatus(spareLicense, "granted")
			s.wantStatus(spareUpgrade, "granted")
			shoptest.Equal(t, "the first token gives the upgrade", s.Validate(payer, token).Features[theUpgrade], true)
			s.wantListed()
		})
	}
}

func TestAHeldDuplicateWaitsOutAnOpenChargeback(t *testing.T) {
	s := newFixture(t, holdDuplicates)
	first, second := s.sold(theLicense), s.sold(theLicense)
	dispute := s.deliverChange(s.dispute(first, stripesim.Chargeback))
	s.wantHeld(second)
	s.wantOwned(ownsNothing)

	s.deliverChange(s.decide(dispute, stripesim.Lost))
	s.wantStatus(second, "granted")

	s.deliverChange(s.decide(dispute, stripesim.Won))
	s.wantStatus(second, "granted")
	s.wantHeld(first)
	s.wantOwned(ownsLicense)
}

func TestARefundedDuplicateDoesNotTakeOver(t *testing.T) {
	s := newFixture(t)
	first, second := s.sold(theLicense), s.sold(theLicense)
	s.deliverChange(s.refund(first, 0))
	s.wantStatus(second, "refunded")
	s.wantOwned(ownsNothing)
	s.wantCheckout("200")
}

func TestARefundThatIsRetryingStopsWhenItsPaymentTakesOver(t *testing.T) {
	s := newFixture(t)
	first, second := s.sold(theLicense), s.payUndelivered(theLicense)
	lift := s.Stripe.Inject(stripesim.Fault{Method: http.MethodPost, Status: http.StatusTooManyRequests})
	s.Send(second.paid)
	shoptest.Eventually(t, "a refund is refused", func() bool {
		return shoptest.Query[bool](s.Shop, `select exists (select from river_job where cardinality(errors) > 0)`)
	})
	s.refund(first, 0)
	lift()
	s.Settle()
	s.wantStatus(second, "granted")
	s.wantOwned(ownsLicense)
	s.wantMail("refunded", 0)
}
