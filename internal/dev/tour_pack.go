package dev

import (
	"cmp"
	"context"
	"fmt"
	"path"
)

// packSteps sell several licences in one payment.
var packSteps = []step{
	{"Buy a pack for an office", (*tour).buyPack},
	{"Refund the pack", (*tour).refundPack},
}

// packHolders returns a holder for each token in the buyer's mail.
func (t *tour) packHolders() (holders []buyer) {
	for _, mail := range t.mail.To(t.buyer.Email) {
		for _, token := range tokenPattern.FindAllString(mail.Text, -1) {
			holders = append(holders, buyer{Email: t.buyer.Email, Token: token, Product: t.buyer.Product})
		}
	}
	return holders
}

func (t *tour) buyPack(ctx context.Context) (string, error) {
	t.buyer = buyer{Email: "office@example.com", Product: t.packProduct}
	order := t.buyer
	order.Quantity = min(3, t.catalog.Products[t.packProduct].MaxQuantity)
	if err := t.buy(ctx, "/api/checkout", order); err != nil {
		return "", err
	}
	ids, holders, mails := map[string]bool{}, t.packHolders(), withoutReminders(t.mail.To(t.buyer.Email))
	for _, holder := range holders {
		license, err := t.call(ctx, "/api/license/validate", t.credentials(holder))
		if err != nil {
			return "", err
		}
		ids[license.LicenseID] = true
	}
	return fmt.Sprintf("One payment for %d × %s, and one mail with %d tokens. Each is a licence of its own", order.Quantity, t.catalog.NameOf(t.packProduct, ""), len(holders)),
		expect(len(mails) == 1 && int64(len(ids)) == order.Quantity, "%d mails gave %d licences", len(mails), len(ids))
}

func (t *tour) refundPack(ctx context.Context) (string, error) {
	_, err := t.press(ctx, path.Base(t.payURL), "refund")
	for _, holder := range t.packHolders() {
		err = cmp.Or(err, t.unlicensed(ctx, holder))
	}
	return "None of its tokens works now", err
}
