package ops

// What each import refuses to leave out.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/sheet"
)

func sharedColumnRules() []columnRule {
	const stopped, ends = "may mean that it is not paid for or has been stopped", "may say when it ends"
	return []columnRule{
		{anyColumn, leftOutCell.hasStripeID, "is an id at Stripe", aboutPayment},
		{paymentHeading, anyValue, "names a payment", aboutPayment},
		{reversalHeading, leftOutCell.isNotNo, stopped, aboutState},
		{leftOutColumn.holdsStatus, leftOutCell.isNotGood, stopped, aboutState},
		{enabledHeading, leftOutCell.isNo, stopped, aboutState},
		{anyColumn, leftOutCell.isBadState, stopped, aboutState},
		{leftOutColumn.holdsEnds, leftOutCell.isAnEnd, ends, aboutEnd},
		{func(c leftOutColumn) bool { return !cardHeading(c) }, leftOutCell.isInALaterYear, ends, aboutEnd},
		{quantityHeading, leftOutCell.isNotOne, "is a quantity other than 1", aboutQuantity},
		{productHeading, leftOutCell.varies, "is not the product of the rows above it", aboutProduct},
		{featuresHeading, leftOutCell.isNotNo, "may be a feature that was paid for", aboutFeature},
		{leftOutColumn.holdsFlags, leftOutCell.isYes, "may turn a feature on", aboutFeature},
		{leftOutColumn.hasNoHeading, leftOutCell.hasDigit, "has no heading, and could be an end date or a quantity", aboutAnything},
	}
}

func (layout *licenseLayout) columnRules() []columnRule {
	upgrades := layout.catalog.Features()
	namesUpgrade := func(text string) bool {
		return slices.ContainsFunc(upgrades, func(upgrade string) bool { return strings.Contains(" "+wordsOf(text)+" ", " "+wordsOf(upgrade)+" ") })
	}
	isUpgrade := func(c leftOutCell) bool { return slices.Contains(upgrades, c.lower) }
	otherAddress := func(c leftOutCell) bool { return c.isAddress() && !strings.EqualFold(c.text, layout.holder(c.row)) }
	otherToken := func(c leftOutCell) bool { return sheet.Key(c.text) != sheet.Key(c.row.Cell(layout.token)) }
	otherProduct := func(c leftOutCell) bool {
		named, known := layout.productNamed(c.text)
		read, _ := layout.productNamed(c.row.Cell(layout.product))
		return known && named != read
	}
	return append(sharedColumnRules(),
		columnRule{productHeading, otherProduct, "is not the product that the row would get", aboutProduct},
		columnRule{func(c leftOutColumn) bool { return namesUpgrade(c.Heading) }, leftOutCell.isNotNo, "is about an upgrade", aboutFeature},
		columnRule{anyColumn, isUpgrade, "is an upgrade", aboutFeature},
		columnRule{func(c leftOutColumn) bool { return holderHeading(c) || c.Heading == "" }, otherAddress, "may be who the licence belongs to", aboutHolder},
		columnRule{tokenHeading, otherToken, "may be another token", aboutToken},
	)
}

// checkTenantColumns returns the names of a file's other columns, or an error
// that names every one that is not safe to leave out.
func checkTenantColumns(s *sheet.Sheet, tenants, customers int) (names []string, err error) {
	otherCustomer := func(c leftOutCell) bool { return isStripeID("cus_", c.text) && c.text != c.row.Cell(customers) }
	rules := append(sharedColumnRules(), columnRule{anyColumn, otherCustomer, "is another Customer", aboutCustomer})
	checks, err := checkLeftOut(s, s.ColumnsExcept(tenants, customers), rules, func(sheet.Row) bool { return true })
	if err != nil {
		return nil, err
	}
	var refused strings.Builder
	for _, c := range checks {
		if names = append(names, c.Name()); c.broken != nil {
			fmt.Fprintf(&refused, "\n  %s. %s. Then remove %s.", c.refusal(), tenantFix(c.broken.topic), c.label())
		}
	}
	if refused.Len() > 0 {
		return nil, errors.New("nothing was imported; " + unsafeColumns + refused.String())
	}
	return names, nil
}

func tenantFix(topic columnTopic) string {
	switch topic {
	case aboutCustomer:
		return "A tenant has one Customer, so put the one that pays in the column customer_id"
	case aboutAnything:
		return "Check that it is neither"
	default:
		return "A tenant gets only what its Customer's subscriptions at Stripe give it, so check that Stripe says the same"
	}
}
