package dev

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/term"
)

// trialSteps play a trial that ends, and is then bought.
var trialSteps = []step{
	{"Ask for a trial from the app", (*tour).startTrial},
	{"Let the trial end", (*tour).letEnd},
	{"Buy the licence with the same address", (*tour).convert},
}

// termSteps play a licence whose term ends, and is then renewed.
var termSteps = []step{
	{"Buy a licence with a term", (*tour).buyTerm},
	{"Bring its end near", (*tour).getReminder},
	{"Let the term end", (*tour).letEnd},
	{"Renew it from the app", (*tour).renewLicense},
}

func isReminder(mail mailbox.Message) bool { return strings.Contains(mail.MessageID, "reminder.") }

// withoutReminders is for counting mail, because a short term's reminder may come at any moment.
func withoutReminders(mails []mailbox.Message) []mailbox.Message {
	return slices.DeleteFunc(mails, isReminder)
}

// enterToken reads the buyer's token, and returns what the app then learns.
func (t *tour) enterToken(ctx context.Context) (answer, error) {
	if _, err := t.readToken(ctx); err != nil {
		return answer{}, err
	}
	license, err := t.validate(ctx)
	t.licenseID = license.LicenseID
	return license, err
}

// lasts checks that a licence has one term, which began between since and now, and says so.
func lasts(license answer, length term.Term, since term.Time) (string, error) {
	earliest, latest := length.From(since), length.From(term.Now())
	err := expect(earliest.ExpiresAt() <= license.ExpiresAt && license.ExpiresAt <= latest.ExpiresAt() &&
		earliest.UpdatesUntil() <= license.UpdatesUntil && license.UpdatesUntil <= latest.UpdatesUntil(), "the licence reads %+v", license)
	switch length.TermKind {
	case term.Validity:
		return "expiresAt is " + length.TermLength.Words() + " ahead", err
	case term.Updates:
		return "updatesUntil is " + length.TermLength.Words() + " ahead", err
	default:
		return "it has no end", err
	}
}

func (t *tour) startTrial(ctx context.Context) (string, error) {
	t.buyer = buyer{Email: "edsger@example.com", Product: t.trialProduct}
	since := term.Now()
	if _, err := t.call(ctx, "/api/license/trial", t.buyer); err != nil {
		return "", err
	}
	license, err := t.enterToken(ctx)
	end, endErr := lasts(license, term.Term{TermKind: term.Validity, TermLength: t.catalog.Products[t.trialProduct].Trial}, since)
	return "A token is mailed, with no payment. Validate says trial: true, and " + end, cmp.Or(err, endErr, expect(license.Trial, "the licence reads %+v", license))
}

func (t *tour) convert(ctx context.Context) (string, error) {
	end, err := t.payForTerm(ctx, "/api/checkout", buyer{Email: t.buyer.Email, Product: t.buyer.Product})
	return "The trial's token works again, with trial: false, and " + end, err
}

func (t *tour) buyTerm(ctx context.Context) (string, error) {
	t.buyer = buyer{Email: "barbara@example.com", Product: t.termProduct}
	since := term.Now()
	if err := t.buy(ctx, "/api/checkout", t.buyer); err != nil {
		return "", err
	}
	license, err := t.enterToken(ctx)
	end, endErr := lasts(license, t.catalog.Products[t.termProduct].Term(), since)
	return "Its token works, and " + end, cmp.Or(err, endErr)
}

func (t *tour) getReminder(ctx context.Context) (string, error) {
	if err := t.bringEndNear(ctx, t.licenseID); err != nil {
		return "", err
	}
	return t.readReminder(ctx)
}

func (t *tour) readReminder(ctx context.Context) (string, error) {
	license, err := t.validate(ctx)
	if err != nil {
		return "", err
	}
	end := cmp.Or(license.ExpiresAt, license.UpdatesUntil).Words()
	var subject string
	err = await(ctx, "the reminder", func() (bool, error) {
		for _, mail := range t.mail.To(t.buyer.Email) {
			if isReminder(mail) && strings.Contains(mail.Text, end) {
				subject = mail.Subject
			}
		}
		return subject != "", nil
	})
	return fmt.Sprintf("It still works, and the buyer reads %q", subject), err
}

func (t *tour) letEnd(ctx context.Context) (string, error) {
	before, err := t.validate(ctx)
	if err != nil {
		return "", err
	}
	if err := t.endNow(ctx, t.licenseID); err != nil {
		return "", err
	}
	license, err := t.validate(ctx)
	if before.UpdatesUntil != 0 {
		told, toldErr := t.awaitLicenseChange(ctx, "the new date", func(d receiver.Data) bool { return d.Active && term.At(d.UpdatesUntil) == license.UpdatesUntil })
		return "It still works, but updatesUntil has passed" + told,
			cmp.Or(err, expect(license.UpdatesUntil != 0 && license.UpdatesUntil <= term.Now(), "the licence reads %+v", license), toldErr)
	}
	if r, ok := errors.AsType[*refusal](err); !ok || r.HTTPStatus != http.StatusForbidden || r.Code != "expired" || r.ExpiresAt == 0 {
		return "", errors.Join(errors.New("validate did not answer 403 expired with expiresAt"), err)
	}
	told, err := t.awaitLicenseChange(ctx, "active: false", func(d receiver.Data) bool { return !d.Active && d.Cause == "expired" })
	return "Validate answers 403 expired" + told, err
}

func (t *tour) renewLicense(ctx context.Context) (string, error) {
	end, err := t.payForTerm(ctx, "/api/checkout/renewal", t.credentials(t.buyer))
	mails := withoutReminders(t.mail.To(t.buyer.Email))
	return "The same token works, " + end + ", and a mail says so",
		cmp.Or(err, expect(len(mails) == 2 && strings.Contains(mails[1].Subject, "renewed"), "no mail told of the renewal"))
}

// payForTerm buys for a licence that has ended, and checks that the same licence has its product's whole term.
func (t *tour) payForTerm(ctx context.Context, route string, request buyer) (string, error) {
	since := term.Now()
	if err := t.buy(ctx, route, request); err != nil {
		return "", err
	}
	license, err := t.validate(ctx)
	end, endErr := lasts(license, t.catalog.Products[t.buyer.Product].Term(), since)
	return end, cmp.Or(err, endErr, expect(license.LicenseID == t.licenseID && !license.Trial, "the licence reads %+v", license))
}

// awaitLicenseChange waits until an endpoint is told of the licence, and returns a sentence to add. That is empty if none asks for such messages.
func (t *tour) awaitLicenseChange(ctx context.Context, says string, matches func(receiver.Data) bool) (string, error) {
	i := slices.IndexFunc(t.endpoints, func(e *vendorEndpoint) bool { return e.written.Takes(catalog.LicenseChanged) })
	if i < 0 {
		return "", nil
	}
	return ". Your server gets license.changed with " + says, await(ctx, "license.changed", func() (bool, error) {
		latest, ok := t.endpoints[i].receiver.Latest(string(catalog.LicenseChanged))[t.licenseID]
		return ok && matches(latest), nil
	})
}
