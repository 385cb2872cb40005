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
func (w *Workers) tokenMessage(why tokenReason, giver string, licenses ...license.Entitlements) (message mail.Message) {
	first, groups := licenses[0], w.tokenGroups(licenses)
	app, recoverURL, typeWith := w.Catalog.AppName(first.Product), w.PublicURL+"/recover", ""
	if w.Catalog.RequireEmail {
		typeWith = emailaddr.Mailbox(first.Email)
	}
	if slices.ContainsFunc(licenses, func(l license.Entitlements) bool { return l.Product != first.Product }) {
		app = w.Catalog.Name
	}
	if len(licenses) == 1 {
		message = mail.TokenEmail(mail.Token{
			Product: app, Support: w.Catalog.SupportEmail, Email: typeWith, RecoverURL: recoverURL, AccountURL: w.accountURL(),
			Again: why == askedAgain, Known: why == boughtLater,
			Replaces: why == newTokens && first.TokenVersion > 1, Giver: giver, Download: groups[0].Download,
			Item: groups[0].Item, Token: first.WrittenToken(), Lasts: groups[0].Lasts, Trial: first.Trial, PricingURL: w.PublicURL + "/pricing",
		})
	} else {
		message = mail.TokensEmail(mail.Tokens{
			Product: app, Support: w.Catalog.SupportEmail, Email: typeWith, RecoverURL: recoverURL, AccountURL: w.accountURL(),
			Again: why == askedAgain, Count: len(licenses), Groups: groups,
		})
	}
	message.To = emailaddr.Mailbox(first.Email)
	return message
}

func (w *Workers) tokenGroups(licenses []license.Entitlements) (groups []mail.TokenGroup) {
	for _, l := range licenses {
		group := mail.TokenGroup{Item: w.Catalog.NameOf(l.Product, license.Itself), Lasts: mail.Lasts(l.End, term.Now()), Trial: l.Trial}
		group.Download = w.Catalog.Products[l.Product].DownloadURL
		if url := w.pricingURL(catalog.Item{Kind: catalog.KindRenewal, Product: l.Product}); url != "" && !l.Active() && !l.Trial {
			group.Lasts += " You can renew it at " + url
		}
		i := slices.IndexFunc(groups, func(g mail.TokenGroup) bool {
			return g.Item == group.Item && g.Lasts == group.Lasts && g.Trial == group.Trial && g.Download == group.Download
		})
		if i < 0 {
			i, groups = len(groups), append(groups, group)
		}
		groups[i].Tokens = append(groups[i].Tokens, l.WrittenToken())
	}
	return groups
}

// which tells additional licences apart, since their holder may have many.
func which(licenses ...license.Entitlements) string {
	var tokens []string
	for _, l := range licenses {
		tokens = append(tokens, l.WrittenToken())
	}
	if !slices.ContainsFunc(licenses, func(l license.Entitlements) bool { return l.Additional }) {
		return ""
	}
	return mail.Which(tokens...)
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
	ids, err := postgres.Values[uuid.UUID](ctx, w.pool, `
		select g.license_id from purchases p join grants g on g.purchase_id = p.id
		where p.id = $1 and (select email from licenses where id = g.license_id) = p.email
			and not exists (select from sent_emails where subject_id = $1 and message_id = $2)`, args.Purchase, messageID)
	if err != nil {
		return err
	}
	licenses, err := license.ByIDs(ctx, w.pool, ids)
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
	message := w.tokenMessage(newTokens, "", licenses...)
	message.ID = messageID
	if err := w.send(ctx, message); err != nil {
		return err
	}
	return recordSent(ctx, w.receipts, message, uuid.NullUUID{}, audit.ID(args.Purchase))
}
