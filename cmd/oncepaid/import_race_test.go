package main

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

// pausePoint is a trigger at which a test stops an import.
type pausePoint string

const (
	beforeInsert pausePoint = `trigger pause before insert on licenses for each row when (new.imported_as is not null)`
	afterInsert  pausePoint = `trigger pause after insert on audit for each row when (new.action = 'license.imported')`
	beforeCommit pausePoint = `constraint trigger pause after insert on audit initially deferred for each row when (new.action = 'license.imported')`

	beforeTenantInsert pausePoint = `trigger pause before insert on tenants for each row when (new.ticket = 0)`
	afterTenantInsert  pausePoint = `trigger pause after insert on tenants for each row when (new.ticket = 0)`
)

// startCommand runs a command in the background, and then sends all that it printed.
func (o operator) startCommand(line string) <-chan string {
	printed := make(chan string, 1)
	go func() {
		stdout, stderr, _ := oncepaid(o.Shop, strings.Fields(line)...)
		printed <- stdout + stderr
	}()
	return printed
}

// pauseImport runs an import command up to a point. Resume lets it end, and returns all that it printed.
func (o operator) pauseImport(line string, at pausePoint) (resume func() string) {
	o.T.Helper()
	o.Exec(`create function pause() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(7, 7); return new; end $$`)
	o.Exec(`create ` + string(at) + ` execute function pause()`)
	holder := shoptest.Must(o.DB.Begin(o.T.Context()))
	shoptest.Must(holder.Exec(o.T.Context(), `select pg_advisory_xact_lock(7, 7)`))
	printed := o.startCommand(line)
	resume = sync.OnceValue(func() string {
		_ = holder.Rollback(context.Background()) // If it fails, the connection closes and the lock goes too.
		return <-printed
	})
	o.T.Cleanup(func() { resume() })
	shoptest.Eventually(o.T, "the import pauses", func() bool { return len(printed) > 0 || o.lockWaiters() == 1 })
	if len(printed) > 0 {
		o.T.Fatalf("the import did not pause: %s", resume())
	}
	return resume
}

func (o operator) lockWaiters() int {
	o.T.Helper()
	return o.Count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`)
}

// awaitWorkOrLock returns when the last job has ended, or waits for a lock as the paused import does.
func (o operator) awaitWorkOrLock() {
	o.T.Helper()
	shoptest.Eventually(o.T, "the job ends or waits", func() bool {
		return o.lockWaiters() > 1 || o.Count(`events where outcome is null`) == 0
	})
}

// importOfPayment returns the command that imports Pat's licence with its payment.
func (o operator) importOfPayment(session stripesim.Session) string {
	return o.importOf("email,token,session_id,payment_intent", fmt.Sprint(pat, ",", patsToken, ",", session.ID, ",", session.PaymentIntent))
}

func TestSalesAndRefundsGoOnDuringAnImport(t *testing.T) { sellDuringAnImport(newOperator(t)) }

func sellDuringAnImport(o operator) {
	old, _ := o.soldBefore(pat)
	resume := o.pauseImport(o.importOf("email,token,payment_intent",
		pat+","+patsToken+","+string(old.PaymentIntent), "lee@example.com,LEESTOKEN,"), afterInsert)

	_, token := o.Buy(sam)
	shoptest.Equal(o.T, "a licence bought meanwhile", o.Active(sam, token), true)
	shoptest.Equal(o.T, "a licence that is not committed", o.Active("lee@example.com", "LEESTOKEN"), false)
	o.deliverChange(o.Stripe.Refund(old.ID, 0))
	upgrade := o.sell(o.SideSession("lee@example.com", "auto_reply"), stripesim.Paid)

	shoptest.Contains(o.T, "the import", resume(), "Imported 2 licences")
	o.Settle()
	shoptest.Equal(o.T, "a licence refunded meanwhile", o.Active(pat, patsToken), false)
	shoptest.Equal(o.T, "an upgrade paid meanwhile", o.StatusOf(upgrade), "granted")
	o.needs()
}

// The import has looked for early refunds already. If the job did not wait, neither would see the other.
func TestARefundWaitsForAnImportThatIsCommitting(t *testing.T) {
	o := newOperator(t)
	old, _ := o.soldBefore(pat)
	resume := o.pauseImport(o.importOfPayment(old), beforeCommit)
	o.Send(shoptest.Must(o.Stripe.Refund(old.ID, 0)).Events...)
	o.awaitWorkOrLock()
	shoptest.Contains(t, "the import", resume(), "Imported 1 licence")
	o.Settle()
	shoptest.Equal(t, "the refunded licence", o.Active(pat, patsToken), false)
}

func TestAnUpgradeWaitsForAnImportThatIsCommitting(t *testing.T) {
	o := newOperator(t)
	resume := o.pauseImport(o.importOf("email,token", pat+","+patsToken), beforeCommit)
	upgrade := o.SideSession(pat, "auto_reply")
	o.Send(o.Pay(upgrade))
	o.awaitWorkOrLock()
	shoptest.Contains(t, "the import", resume(), "Imported 1 licence")
	o.Settle()
	shoptest.Equal(t, "the upgrade", o.StatusOf(upgrade), "granted")
}

func TestARowWhoseBuyerBoughtAfterTheCheckIsAnAdditionalLicence(t *testing.T) {
	o := newOperator(t)
	resume := o.pauseImport(o.importOf("email,token", sam+",SAMSTOKEN", pat+","+patsToken), beforeInsert)
	_, token := o.Buy(pat)
	shoptest.Contains(t, "the import", resume(), "Imported 2 licences")
	shoptest.Equal(t, "additional licences", o.tokensWhere("additional"), patsToken)
	shoptest.Equal(t, "the licence that was bought", o.Active(pat, token), true)
}

// The sale's job waits for the import's row, and the import for the job's share of the ledger's lock.
func TestABuyerWhoPaysAgainAfterTheirRowIsWrittenIsGrantedOnce(t *testing.T) {
	o := newOperator(t)
	old, paid := o.soldBefore(pat)
	resume := o.pauseImport(o.importOfPayment(old), afterInsert)
	again := o.SideSession(pat, "")
	o.Send(paid, o.Pay(again))
	o.awaitWorkOrLock()
	shoptest.Contains(t, "the import", resume(), "Imported 1 licence")
	o.Settle()
	shoptest.Equal(t, "the imported payment", o.StatusOf(old), "granted")
	shoptest.Equal(t, "the second payment", o.StatusOf(again), "duplicate")
	shoptest.Equal(t, "the imported token", o.Active(pat, patsToken), true)
	shoptest.Equal(t, "grants", o.Count(`grants`), 1)
}

func TestJobsThatWaitForAnImportLeaveConnectionsForOthers(t *testing.T) {
	o := newOperator(t)
	rows, events := []string{"email,token,session_id"}, []stripesim.Event{}
	for i := range 70 {
		email := fmt.Sprint("buyer", i, "@example.com")
		old, paid := o.soldBefore(email)
		rows, events = append(rows, fmt.Sprint(email, ",LONGTOKEN", i, ",", old.ID)), append(events, paid)
	}
	resume := o.pauseImport(o.importOf(rows...), afterInsert)
	o.Send(events...)
	o.Send(o.Pay(o.SideSession(sam, "")))
	shoptest.Equal(t, "a licence bought meanwhile", o.Active(sam, o.Token(sam)), true)
	shoptest.Contains(t, "the import", resume(), "Imported 70 licences")
	shoptest.Equal(t, "jobs that used an attempt", o.Count(`river_job where errors is not null`), 0)
	shoptest.Equal(t, "a batch waited until its time ran out", strings.Contains(o.Log(), "a batch of sales failed"), false)
}

func TestACommandGivesWayToAnImport(t *testing.T) {
	o := newOperator(t)
	resume := o.pauseImport(o.importOf("email,token", pat+","+patsToken), afterInsert)
	issue := o.startCommand("licenses issue " + pat)
	shoptest.Eventually(t, "the command ends", func() bool { return len(issue) > 0 })
	shoptest.Contains(t, "the command", <-issue, "nothing was changed, because an import")
	shoptest.Contains(t, "the import", resume(), "Imported 1 licence")
}

func TestAnImportDoesNotBringBackABuyerWhoWasErasedAfterTheCheck(t *testing.T) {
	o := newOperator(t)
	old, paid := o.soldBefore(pat)
	resume := o.pauseImport(o.importOfPayment(old), beforeInsert)
	o.Deliver(paid)
	o.does("licenses erase " + pat)
	shoptest.Contains(t, "the import", resume(), "Imported 0 licences. Already there: 1.")
	shoptest.Equal(t, "tables that hold the address", strings.Join(o.traces(pat), " "), "")
}

// An import holds a share of the ledger's lock, so a second one would keep the first from finishing.
func TestASecondImportWaitsForTheFirst(t *testing.T) {
	o := newOperator(t)
	line := o.importOf("email,token", pat+","+patsToken)
	resume := o.pauseImport(line, afterInsert)
	second := o.startCommand(line)
	shoptest.Eventually(t, "the second import ends its transaction, or waits in it", func() bool {
		return o.lockWaiters() > 1 || o.Count(`pg_stat_activity where datname = current_database() and query = 'rollback'`) > 0
	})
	shoptest.Equal(t, "imports that wait in a transaction", o.lockWaiters(), 1)
	shoptest.Contains(t, "the first import", resume(), "Imported 1 licence")
	shoptest.Contains(t, "the second import", <-second, "Imported 0 licences. Already there: 1.")
}

func TestTenantsSubscribeDuringAnImport(t *testing.T) {
	o := newTenantOperator(t)
	resume := o.pauseImport(o.tenantImport("tenant_id,customer_id\nacme,%s\n", o.payingCustomer()), afterTenantInsert)
	o.Subscribe("beta", "team")
	o.WantSubscription("beta", "active team entitled")
	inFile := o.Do(http.MethodPost, o.URL+"/api/billing/checkout", `{"plan":"team"}`, o.As("acme")...)
	shoptest.Equal(t, "a tenant whose row is not committed", inFile.Outcome(), "429 busy")
	shoptest.Contains(t, "the import", resume(), "Imported 1 tenant")
	o.Settle()
	o.WantSubscription("acme", "active team entitled")
}

func TestAnImportNamesTheTenantThatGotACustomerAfterTheCheck(t *testing.T) {
	o := newTenantOperator(t)
	resume := o.pauseImport(o.tenantImport("tenant_id,customer_id\nbeta,cus_1\nacme,cus_2\n"), beforeTenantInsert)
	customer := string(o.PlanSession("acme", "team").Customer)
	shoptest.Contains(t, "the import", resume(), "nothing was imported", "line 3: the tenant already has the Customer "+customer)
	o.lists("tenants list", "tenantId", "acme")
}
