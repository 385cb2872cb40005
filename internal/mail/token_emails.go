package mail

import "github.com/oncepaid/oncepaid/internal/texts"

// License is what an email says of a licence, beside its token.
type License struct {
	Item     string // its name
	Download string // the app's URL, if it has one
	Lasts    Lasts
	Trial    bool
	Renew    bool // it has expired, and can be renewed
}

// Token is what the email with a licence's token says.
type Token struct {
	License
	Product  string // the app's name
	Email    string // empty if the token works without it
	Token    string // already formatted
	Giver    string // whoever gave them the licence, if somebody did
	Again    bool   // a resend or a recovery rather than a purchase
	Replaces bool   // the licence has had another token
	Known    bool   // they had it before they paid, as for a trial
}

// TokenEmail gives a buyer their token. The subject leaves it out, since
// subjects show on locked screens and in mail servers' logs.
func (w Writer) TokenEmail(t Token) Message {
	d := w.draft(t.Product)
	subject, heading := "mail.token.subject", "mail.token.heading"
	switch {
	case t.Trial:
		subject, heading = "mail.token.subject_trial", "mail.token.heading_trial"
		d.paragraph(d.sentence("mail.token.here_trial"))
	case t.Giver != "":
		subject = "mail.token.subject_gift"
		d.paragraph(about(t.Item, d.sentence("mail.token.here_gift")).With("Giver", t.Giver))
	default:
		d.paragraph(d.sentenceIf(!t.Again, "mail.thanks"), about(t.Item, d.sentence("mail.token.here")), d.sentenceIf(t.Replaces, "mail.token.replaces"))
	}
	d.tokens(tokenBlock, t.Token)
	d.paragraph(d.sentence(t.enterKey()).With("Email", t.Email), d.sentenceIf(t.Download != "", "mail.token.download").With("DownloadURL", t.Download))
	d.paragraph(t.Lasts.sentence(), d.offerRenewal(t.License), d.sentenceIf(t.Trial, "mail.token.buy").With("PricingURL", w.PricingURL("")))
	d.note(d.sentence("mail.token.keep").With("RecoverURL", w.recoverURL()))
	if t.Again {
		heading = "mail.token.heading_again"
		d.note(d.sentence("mail.token.not_asked"))
	} else if t.Trial {
		d.note(d.sentence("mail.token.not_asked_trial"))
	}
	d.linkToAccount()
	return d.finish(d.sentence(subject), d.sentence(heading))
}

func (t Token) enterKey() string {
	switch {
	case t.Known && t.Email != "":
		return "mail.token.known_with_email"
	case t.Known:
		return "mail.token.known"
	case t.Email != "":
		return "mail.token.enter_with_email"
	default:
		return "mail.token.enter"
	}
}

func (d *draft) offerRenewal(l License) texts.Message {
	return d.sentenceIf(l.Renew, "mail.lasts.renew").With("PricingURL", d.RenewalURL(""))
}

// Tokens is what the email with several licences' tokens says.
type Tokens struct {
	Product, Email string
	Again          bool
	Groups         []TokenGroup
}

// TokenGroup is licences of which all but the tokens is the same.
type TokenGroup struct {
	License
	Tokens []string
}

// TokensEmail gives a buyer the tokens of several licences.
func (w Writer) TokensEmail(t Tokens) Message {
	d, count := w.draft(t.Product), 0
	for _, group := range t.Groups {
		count += len(group.Tokens)
	}
	d.paragraph(d.sentenceIf(!t.Again, "mail.thanks"), d.sentence("mail.tokens.here").Count(int64(count)))
	for _, group := range t.Groups {
		item := "mail.tokens.item"
		if group.Trial {
			item = "mail.tokens.item_trial"
		}
		d.lines(about(group.Item, d.sentence(item)), group.Lasts.sentence(), d.offerRenewal(group.License),
			d.sentenceIf(group.Download != "", "mail.tokens.download").With("DownloadURL", group.Download))
		d.tokens(tokensBlock, group.Tokens...)
	}
	enter, heading := "mail.tokens.enter", "mail.tokens.heading"
	if t.Email != "" {
		enter = "mail.tokens.enter_with_email"
	}
	d.paragraph(d.sentence(enter).With("Email", t.Email))
	d.note(d.sentence("mail.tokens.keep").With("RecoverURL", w.recoverURL()))
	if t.Again {
		heading = "mail.tokens.heading_again"
		d.note(d.sentence("mail.tokens.not_asked"))
	}
	d.linkToAccount()
	return d.finish(d.sentence("mail.tokens.subject"), d.sentence(heading))
}
