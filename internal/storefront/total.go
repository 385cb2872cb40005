package storefront

import (
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/texts"
)

// allOnes has as many digits as the largest payment.
const allOnes = 111_111_111_111

// totalSample is a total whose digits are all 1, for form.js to put the real digits in. A browser's own
// number format would not do: it differs from ours in some languages, and knows no vendor's message files.
type totalSample struct {
	Sentence texts.Message
	Number   texts.Value // the part of Sentence that is the amount
	Digits   texts.Value // the language's 0 to 9
}

func totalSampleIn(currency string) totalSample {
	sample := catalog.Money{Amount: allOnes, Currency: currency}
	return totalSample{texts.New("form.total").WithValue("Price", sample), bareAmount(sample), digits{}}
}

// bareAmount is money without its currency.
type bareAmount catalog.Money

func (a bareAmount) In(l *texts.Language) string {
	return l.Decimal(a.Amount, catalog.Money(a).Decimals())
}

type digits struct{}

func (digits) In(l *texts.Language) string {
	var all strings.Builder
	for digit := range int64(10) {
		all.WriteString(l.Decimal(digit, 0))
	}
	return all.String()
}
