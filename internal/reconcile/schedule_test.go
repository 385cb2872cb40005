package reconcile_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func (s shop) wantRun(when string, want bool) {
	s.T.Helper()
	shoptest.Equal(s.T, "it runs "+when, shoptest.Must(s.tick()) > 0, want)
}

func TestTheScheduleRunsWhenTheLastSuccessIsHalfAnHourOld(t *testing.T) {
	s := open(t, app.RoleWeb)
	s.wantRun("on a new database", false)
	s.wait(25 * time.Minute)
	s.wantRun("after 25 minutes", false)
	s.wait(5 * time.Minute)
	s.wantRun("after 30", true)
	s.wait(25 * time.Minute)
	s.wantRun("25 minutes after a success", false)
}

func TestAServerCatchesUpAsSoonAsItStarts(t *testing.T) {
	s := open(t, app.RoleWeb)
	s.unheard(pat, stripesim.Paid)
	s.wait(time.Hour)
	s.Start(app.RoleAll)
	shoptest.Equal(t, "active", s.Active(pat, s.Token(pat)), true)
}

func TestOneReplicaReconcilesAtATime(t *testing.T) {
	s := open(t, app.RoleWeb)
	first := s.Server.Reconciler()
	s.Start(app.RoleWeb)
	s.wait(time.Hour)

	release, done := make(chan struct{}), make(chan error, 1)
	s.Stripe.Inject(stripesim.Fault{Stall: release, Times: 1})
	go func() { done <- first.RunIfDue(t.Context()) }()
	shoptest.Eventually(t, "the first is reading", func() bool { return len(s.Stripe.Calls()) == 1 })
	s.wantRun("beside another", false)
	s.wait(time.Minute)
	s.wantRun("once the other has gone quiet for a minute", true)
	close(release)
	shoptest.Equal(t, "the first's error", <-done, nil)
}

func TestAFailedRunIsNotedAndWaitsItsTurn(t *testing.T) {
	s := open(t, app.RoleWeb)
	s.wait(time.Hour)
	lift := s.Stripe.Inject(stripesim.Fault{Status: http.StatusUnauthorized})
	_, err := s.tick()
	shoptest.Contains(t, "the error", fmt.Sprint(err), "STRIPE_SECRET_KEY")
	shoptest.Equal(t, "the noted error", s.state().LastError, err.Error())

	lift()
	s.wait(25 * time.Minute)
	s.wantRun("25 minutes after a failure", false)
	s.wait(5 * time.Minute)
	s.wantRun("after 30", true)
	shoptest.Equal(t, "the noted error after a success", s.state().LastError, "")
}

func TestAPaymentPendingForOverADayWaitsForTheDailyRun(t *testing.T) {
	s := open(t, app.RoleAll).established()
	session, completed := s.unheard(pat, stripesim.Delayed)
	s.Deliver(completed)
	s.Stop()
	s.Start(app.RoleWeb)
	s.age(3*day, session.ID)
	shoptest.Must(s.Stripe.Clear(session.ID))

	s.wait(time.Hour)
	s.wantRun("after an hour", true)
	shoptest.Equal(t, "reads of the session", len(s.Stripe.CallsTo("GET", "/v1/checkout/sessions/*")), 0)
	s.wait(23 * time.Hour)
	s.wantRun("after a day", true)
	s.Start(app.RoleAll)
	shoptest.Equal(t, "active", s.Active(pat, s.Token(pat)), true)
}

func TestAnIdleMonthStaysInsideStripesRation(t *testing.T) {
	s := open(t, app.RoleWeb).established()
	calls := 0
	for range day / (10 * time.Minute) {
		s.wait(10 * time.Minute)
		calls += shoptest.Must(s.tick())
	}
	shoptest.Equal(t, "runs in a day", len(s.Stripe.CallsTo("GET", "/v1/refunds")), 48)
	if month := calls * 31; month >= 10_000 {
		t.Fatalf("%d calls a day are %d a month", calls, month)
	}
}
