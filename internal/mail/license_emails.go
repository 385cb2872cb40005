package mail

import (
	"fmt"
	"strings"

	"github.com/oncepaid/oncepaid/internal/term"
)

// Token is what the email with a licence's token says.
type Token struct {
	Product    string // the app's name
	Support    string // where buyers write for help
	Item       string // the licence's name
	Email      string // empty if the token works without it
	Token      string // already formatted
	RecoverURL string
	AccountURL string
	Download   string // the app's URL, if it has one
	Giver      string // whoever gave them the licence, if somebody did
	Again      bool   // a resend or a recovery rather than a purchase
	Lasts      string // from Lasts
	Trial      bool
	PricingURL string // for a trial
	Replaces   bool   // the licence has had another token
	Known      bool   // they had it before they paid, as for a trial
}

// Tokens is what the email with several licences' tokens says.
type Tokens struct {
	Product, Support, Email, RecoverURL, AccountURL string
	Again                                           bool
	Count                                           int
	Groups                                          []TokenGroup
}

// TokenGroup is licences of which all but the tokens is the same.
type TokenGroup struct {
	Item, Lasts, Download string
	Trial                 bool
	Tokens                []string
}

// Renewal is what the email that confirms a renewal says.
type Renewal struct{ Product, Support, AccountURL, Lasts, Which string }

// Reminder is what the email before the end of a term or a trial says.
type Reminder struct {
	Product, Support, AccountURL string
	term.End
	Trial      bool
	Count      int    // of the licences that end then
	Price      string // of one renewal
	PricingURL string // empty if it can be neither bought nor renewed
	RecoverURL string
	Which      string // from Which
	Replaced   bool   // the address has a licence of the product beside its trial
}

// Which says in a sentence which of a holder's licences an email is about, by the ends of their tokens.
func Which(tokens ...string) string {
	const shown, most = 4, 20
	ends := make([]string, len(tokens))
	for i, token := range tokens {
		letters := []rune(token)
		ends[i] = string(letters[max(0, len(letters)-shown):])
	}
	switch {
	case len(ends) == 0 || len(ends) > most:
		return ""
	case len(ends) == 1:
		return "This is about the licence whose token ends in " + ends[0] + "."
	default:
		return "This is about the licences whose tokens end in " + strings.Join(ends, ", ") + "."
	}
}

// Lasts says in a sentence how long a licence lasts, or nothing if it has no end.
func Lasts(end term.End, now term.Time) string {
	switch {
	case end.ExpiredAt(now):
		return "It stopped working on " + end.EndsAt.Words() + "."
	case end.EndKind == term.Validity:
		return "It works until " + end.EndsAt.Words() + "."
	case end.EndKind == term.Updates:
		return "It works for ever, with the updates released up to " + end.EndsAt.Words() + "."
	default:
		return ""
	}
}

// What says what ends, as the beginning of a sentence.
func (r Reminder) What() string {
	switch updates := r.EndKind == term.Updates; {
	case r.Trial:
		return "Your trial of " + r.Product + " ends"
	case updates && r.Count > 1:
		return fmt.Sprintf("Updates for %d of your %s licences end", r.Count, r.Product)
	case updates:
		return "Updates for your " + r.Product + " licence end"
	case r.Count > 1:
		return fmt.Sprintf("%d of your %s licences expire", r.Count, r.Product)
	default:
		return "Your " + r.Product + " licence expires"
	}
}

// TokenEmail gives a buyer their token. The subject leaves it out, since
// subjects show on locked screens and in mail servers' logs.
func TokenEmail(t Token) Message {
	if t.Giver != "" {
		return tokenTemplate.write("You have been given a "+t.Product+" licence", t)
	}
	if t.Trial {
		return tokenTemplate.write("Your "+t.Product+" trial token", t)
	}
	return tokenTemplate.write("Your "+t.Product+" licence token", t)
}

// TokensEmail gives a buyer the tokens of several licences.
func TokensEmail(t Tokens) Message {
	return tokensTemplate.write("Your "+t.Product+" licence tokens", t)
}

// RenewalEmail tells a holder of their licence's new end.
func RenewalEmail(r Renewal) Message {
	return renewalTemplate.write("Your "+r.Product+" licence is renewed", r)
}

// ReminderEmail tells a holder that a term or a trial ends soon.
func ReminderEmail(r Reminder) Message { return reminderTemplate.write(r.What()+" soon", r) }

var (
	tokenTemplate    = parseTemplate[Token]("token")
	tokensTemplate   = parseTemplate[Tokens]("tokens")
	renewalTemplate  = parseTemplate[Renewal]("renewal")
	reminderTemplate = parseTemplate[Reminder]("reminder")
)
