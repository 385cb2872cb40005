package console

import (
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// This file keeps apart who paid for a licence and who holds it, once it has been given away.

// giftList is one page of the licences that an address gave away.
type giftList struct {
	Rows  []ops.GivenLicense
	Pages pager
}

// listGifts returns nil if the address gave nothing away.
func (c *console) listGifts(req *request, email string) (*giftList, error) {
	given, err := c.Ops.GivenAway(req.ctx(), email)
	if len(given) == 0 {
		return nil, err
	}
	pages := pageWith(req.r.URL.Path, req.Values, "gifts", licensesShown, len(given), 0)
	return &giftList{rowsOf(pages, given), pages}, err
}

// PaidByAnother reports whether a payment on a buyer's page is somebody else's.
func (d detail[T]) PaidByAnother(p ops.Purchase) bool {
	return d.address != "" && p.Buyer() != "" && emailaddr.Key(p.Buyer()) != emailaddr.Key(d.address)
}

// giftsStay says what erasing a person leaves to those who gave them licences, or got licences from them.
func (c *console) giftsStay(req *request, b ops.Holder) (text string, err error) {
	given, err := c.Ops.GivenAway(req.ctx(), b.Email)
	if err != nil {
		return "", err
	}
	if len(given) > 0 {
		text += "What they gave away (" + count(len(given), "licence") + ") stays with its holder. "
	}
	origins, err := c.Ops.Origins(req.ctx(), b.Licenses)
	if len(origins.GivenBy) > 0 {
		text += "Whoever gave them a licence is not erased, and does not get it back. A payment by that person keeps their name. "
	}
	return text, err
}
