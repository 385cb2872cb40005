package licenseaudit

import (
	"context"
	"fmt"
	"regexp"
	"time"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

var tokenShape = regexp.MustCompile(`\b[2-9A-Z]{4}-[2-9A-Z]{4}-[2-9A-Z]{4}\b`)

// Shop is where the evidence is.
type Shop struct {
	API      API
	Stripe   *stripesim.Sim
	Mail     *mailbox.Mailbox
	Endpoint *receiver.Receiver
	DB       postgres.DB // for what is audited, and never for what is expected
}

// Gather fills in buyers, by address, who have only their Email and Trials.
func (s Shop) Gather(ctx context.Context, buyers map[string]*Buyer) error {
	for _, l := range s.Endpoint.Latest("license.changed") {
		if b := buyers[l.Email]; b != nil {
			b.Licenses = append(b.Licenses, l)
		}
	}
	for _, step := range []func(context.Context, map[string]*Buyer) error{s.gatherPayments, s.countLicenses, s.gatherTokens} {
		if err := step(ctx, buyers); err != nil {
			return err
		}
	}
	return nil
}

func (s Shop) gatherPayments(ctx context.Context, buyers map[string]*Buyer) error {
	items, err := attention.Rules{StuckAfter: time.Hour}.List(ctx, s.DB)
	kinds := map[string][]ItemKind{}
	for _, item := range items {
		kinds[item.Subject] = append(kinds[item.Subject], ItemKind(item.Kind))
	}
	for _, session := range s.Stripe.Sessions() {
		if b := buyers[session.BuyerEmail]; b != nil {
			b.Payments = append(b.Payments, Payment{session, s.Stripe.Refunds(session.ID), s.Stripe.Disputes(session.ID), kinds[session.ID]})
		}
	}
	return err
}

func (s Shop) countLicenses(ctx context.Context, buyers map[string]*Buyer) error {
	emails, err := postgres.Values[string](ctx, s.DB, `select email from licenses`)
	for _, email := range emails {
		if b := buyers[email]; b != nil {
			b.Stored++
		}
	}
	return err
}

func (s Shop) gatherTokens(ctx context.Context, buyers map[string]*Buyer) (err error) {
	for _, b := range buyers {
		b.Answers = map[string][]Answer{}
	}
	for _, message := range s.Mail.Messages() {
		b := buyers[message.To]
		if b == nil || !tokenShape.MatchString(message.Text) {
			continue
		}
		tokens := tokenShape.FindAllString(message.Text, -1)
		b.Mails = append(b.Mails, Mail{message.MessageID, tokens})
		for _, token := range tokens {
			if b.Answers[token], err = s.API.validate(ctx, b.Email, token); err != nil {
				return fmt.Errorf("try a token of %s: %w", b.Email, err)
			}
		}
	}
	return nil
}
