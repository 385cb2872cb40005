package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/bench/licenseaudit"
	"github.com/oncepaid/oncepaid/bench/messageaudit"
	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// evidence is everything that the audit goes by.
type evidence struct {
	acknowledged []string          // event ids, from the simulator's record of deliveries
	outcomes     map[string]string // of stored events; empty for one that was never processed
	accounts     map[string]*account
	holders      map[string]*licenseaudit.Buyer // They have no account.
	messages     messageaudit.Evidence
	devices      []deviceRecord
	items        []attention.Item
	rescued      int // jobs that a crash had left running
}

// An account is what is known of one buyer.
type account struct {
	payments []payment
	mails    []receivedMail
}

// A payment is a paid session that is not an order, as Stripe has it and as the ledger does.
type payment struct {
	session, feature string
	amount           int64
	refunds          []stripesim.Refund
	chargedBack      bool
	entry
}

// An entry is the ledger's side of a payment. It is zero if the ledger has none.
type entry struct {
	Session, Email, Status string
	Grants                 int // the active grants that it funds
}

// A receivedMail is a mail, with what the API says of the token in it, if it has one.
type receivedMail struct {
	id, subject, text, token string
	works, upgraded          bool
	license                  messageaudit.License
}

var tokenShape = regexp.MustCompile(`\b[2-9A-Z]{4}-[2-9A-Z]{4}-[2-9A-Z]{4}\b`)

func (d *drill) gather(ctx context.Context) (e evidence, err error) {
	e = evidence{outcomes: map[string]string{}, accounts: map[string]*account{}, holders: map[string]*licenseaudit.Buyer{}}
	for _, step := range []func(context.Context, *evidence) error{d.gatherEvents, d.gatherPayments, d.gatherMails, d.gatherHolders, d.gatherDevices} {
		if err := step(ctx, &e); err != nil {
			return e, fmt.Errorf("read the ledger: %w", err)
		}
	}
	e.messages = d.gatherMessages(e.accounts)
	if e.items, err = (attention.Rules{StuckAfter: time.Hour}).List(ctx, d.shop.DB); err != nil {
		return e, err
	}
	e.rescued, err = postgres.Value[int](ctx, d.shop.DB, `select count(*) from river_job where errors::text like '%rescued%'`)
	return e, err
}

// without leaves some buyers out.
func (e evidence) without(emails map[string]bool) evidence {
	e.accounts = maps.Clone(e.accounts)
	maps.DeleteFunc(e.accounts, func(email string, _ *account) bool { return emails[email] })
	e.holders = maps.Clone(e.holders)
	maps.DeleteFunc(e.holders, func(email string, _ *licenseaudit.Buyer) bool { return emails[email] })
	e.messages = e.messages.Without(emails)
	e.items = slices.DeleteFunc(slices.Clone(e.items), func(item attention.Item) bool { return emails[item.Email] })
	return e
}

func (e *evidence) account(email string) *account {
	if e.accounts[email] == nil {
		e.accounts[email] = &account{}
	}
	return e.accounts[email]
}

func (d *drill) gatherEvents(ctx context.Context, e *evidence) error {
	for _, event := range d.shop.Stripe.Events() {
		if slices.ContainsFunc(event.Deliveries, func(try stripesim.Delivery) bool { return try.Status == http.StatusOK }) {
			e.acknowledged = append(e.acknowledged, event.ID)
		}
	}
	stored, err := postgres.All[struct{ ID, Outcome string }](ctx, d.shop.DB, `select id, coalesce(outcome, '') from events`)
	for _, event := range stored {
		e.outcomes[event.ID] = event.Outcome
	}
	return err
}

func (d *drill) gatherPayments(ctx context.Context, e *evidence) error {
	entries, err := postgres.All[entry](ctx, d.shop.DB, `
		select p.session_id, coalesce(min(l.email), ''), min(p.status), count(*) filter (where s.stands)
		from purchases p left join standing s on s.purchase_id = p.id left join licenses l on l.id = s.license_id
		group by p.session_id`)
	bySession := map[string]entry{}
	for _, entry := range entries {
		bySession[entry.Session] = entry
	}
	for _, session := range d.shop.Stripe.Sessions() {
		if session.Metadata["kind"] == rig.OrderKind || d.holders[session.BuyerEmail] {
			continue
		}
		a := e.account(session.BuyerEmail)
		a.payments = append(a.payments, payment{
			session: session.ID, feature: session.Metadata["feature"], amount: session.AmountTotal,
			refunds:     d.shop.Stripe.Refunds(session.ID),
			chargedBack: slices.ContainsFunc(d.shop.Stripe.Disputes(session.ID), func(d stripesim.Dispute) bool { return d.Status != stripesim.Won }),
			entry:       bySession[session.ID],
		})
	}
	return err
}

func (d *drill) gatherMails(ctx context.Context, e *evidence) error {
	client := netip.MustParseAddr("198.18.0.0") // Each buyer's app has its own rate limit.
	for i, message := range d.mailbox.Messages() {
		if d.holders[message.To] {
			continue
		}
		l := receivedMail{id: message.MessageID, subject: message.Subject, text: message.Text, token: tokenShape.FindString(message.Text)}
		if client = client.Next(); l.token != "" {
			if err := l.try(ctx, d.replicas[i%replicas].Addr, message.To, client); err != nil {
				return fmt.Errorf("validate the token of %s: %w", message.To, err)
			}
		}
		a := e.account(message.To)
		a.mails = append(a.mails, l)
	}
	return nil
}

func (d *drill) gatherMessages(accounts map[string]*account) messageaudit.Evidence {
	e := messageaudit.Evidence{
		Orders: messageaudit.Orders(d.shop.Stripe, rig.OrderKind), Posts: d.endpoint.Messages(),
		Licenses: map[string]messageaudit.License{}, Mails: map[string]int{}, Holders: d.holders,
	}
	for email, a := range accounts {
		if len(a.payments) == 0 {
			e.Mails[email] = len(a.mails)
		}
		for _, l := range a.mails {
			if l.token != "" && e.Licenses[email].ID == "" {
				e.Licenses[email] = l.license
			}
		}
	}
	return e
}

// try validates the mail's token, as its buyer's app would.
func (l *receivedMail) try(ctx context.Context, addr, email string, client netip.Addr) error {
	body := strings.NewReader(fmt.Sprintf(`{"email": %q, "token": %q}`, email, l.token))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+addr+"/api/license/validate", body)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Forwarded-For", client.String())
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if l.works = response.StatusCode == http.StatusOK; !l.works && response.StatusCode != http.StatusForbidden {
		return fmt.Errorf("the answer was %s", response.Status)
	}
	err = json.NewDecoder(response.Body).Decode(&l.license)
	l.upgraded = l.license.Features[feature]
	return err
}
