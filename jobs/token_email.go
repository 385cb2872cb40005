package jobs

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/mail"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// tokenReason is why tokens are mailed.
type tokenReason int

const (
	newTokens tokenReason = iota
	askedAgain
	boughtLater // They had the token before they paid, as for a trial.
)

// tokenMessage writes the email with the tokens of one or more licences that share an address.
// The giver is empty unless it is about a licence that somebody gave them.
func (w *Workers) tokenMessage(writer mail.Writer, why tokenReason, giver string, licenses ...license.Entitlements) (message mail.Message) {
	first, groups := licenses[0], w.tokenGroups(licenses)
	app, typeWith := w.Catalog.AppName(first.Product), ""
	if w.Catalog.RequireEmail {
		typeWith = emailaddr.Mailbox(first.Email)
	}
	if slices.ContainsFunc(licenses, func(l license.Entitlements) bool { return l.Product != first.Product }) {
		app = w.Catalog.Name
	}
	if len(licenses) == 1 {
		message = writer.TokenEmail(mail.Token{
			License: groups[0].License, Product: app, Email: typeWith, Token: first.WrittenToken(), Giver: giver,
			Again: why == askedAgain, Known: why == boughtLater, Replaces: why == newTokens && first.TokenVersion > 1,
		})
	} else {
		message = writer.TokensEmail(mail.Tokens{Product: app, Email: typeWith, Again: why == askedAgain, Groups: groups})
	}
	message.To = emailaddr.Mailbox(first.Email)
	return message
}

func (w *Workers) tokenGroups(licenses []license.Entitlements) (groups []mail.TokenGroup) {
	for _, l := range licenses {
		said := mail.License{
			Item: w.itemName(l.Product, license.Itself), Download: w.Catalog.Products[l.Product].DownloadURL, Lasts: mail.LastsOf(l.End, term.Now()),
			Trial: l.Trial, Renew: !l.Active() && !l.Trial && w.Catalog.OnSale(catalog.Item{Kind: catalog.KindRenewal, Product: l.Product}),
		}
		i := slices.IndexFunc(groups, func(g mail.TokenGroup) bool { return g.License == said })
		if i < 0 {
			i, groups = len(groups), append(groups, mail.TokenGroup{License: said})
		}
		groups[i].Tokens = append(groups[i].Tokens, l.WrittenToken())
	}
	return groups
}

// which tells additional licences apart, since their holder may have many.
func which(licenses ...license.Entitlements) (tokens mail.Which) {
	if !slices.ContainsFunc(licenses, func(l license.Entitlements) bool { return l.Additional }) {
		return nil
	}
	for _, l := range licenses {
		tokens = append(tokens, l.WrittenToken())
	}
	return tokens
}

func notOwned(l license.Entitlements) bool { return !l.Owned() }

// recordSentAgain is recordSent for tokens that somebody asked for. The buyer has them now, so
// their other emails are not needed, unless a token or the address changed while this one was being sent.
func (w *Workers) recordSentAgain(ctx context.Context, message mail.Message, subject uuid.UUID, sent []license.Entitlements) error {
	return postgres.InTx(ctx, w.pool, func(tx *postgres.Tx) error {
		locked, err := license.Lock(ctx, tx, license.IDs(sent)...)
		if err != nil {
			return err
		}
		had := map[license.Token]license.License{}
		for _, l := range sent {
			had[l.Token] = l.License
		}
		var same []uuid.UUID
		for _, now := range locked {
			if was := had[now.Token]; was.Email == now.Email && was.TokenMail == now.TokenMail {
				same = append(same, now.ID)
			}
		}
		attention.Supersede(tx, same...)
		return recordSent(ctx, tx, message, audit.ID(subject), uuid.NullUUID{})
	})
}

// packEmail sends a pack's tokens to its buyer. A licence that has moved to another address had an email of its own.
func (w *Workers) packEmail(ctx context.Context, args queue.PackEmail) error {
	messageID := "pack." + args.Purchase.String()
	pack, err := postgres.One[struct {
		IDs []uuid.UUID
		saleLanguage
	}](ctx, w.pool, `
		select array(select license_id from grants g where purchase_id = p.id and (select email from licenses where id = g.license_id) = p.email),
			`+saleLanguageSQL+`
		from purchases p where p.id = $1 and not exists (select from sent_emails where subject_id = $1 and message_id = $2)`, args.Purchase, messageID)
	if pack == nil {
		return err
	}
	licenses, err := license.ByIDs(ctx, w.pool, pack.IDs)
	if err != nil || len(licenses) == 0 {
		return err
	}
	buyer := licenses[0].Email
	if slices.ContainsFunc(licenses, func(l license.Entitlements) bool { return l.Email != buyer }) {
		return postgres.ErrRetry // One has moved between the two reads.
	}
	if licenses = slices.DeleteFunc(licenses, notOwned); len(licenses) == 0 {
		return nil
	}
	locale := pack.localeFor(buyer)
	if locale == "" {
		if locale, err = license.AddressLocale(ctx, w.pool, buyer, licenses...); err != nil {
			return err
		}
	}
	message := w.tokenMessage(w.writer(locale), newTokens, "", licenses...)
	message.ID = messageID
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return recordSent(ctx, w.receipts, message, uuid.NullUUID{}, audit.ID(args.Purchase))
}
