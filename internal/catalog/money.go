package catalog

import (
	"strings"

	"github.com/oncepaid/oncepaid/internal/texts"
)

// Money is an amount in a currency's minor units, as Stripe counts them.
type Money struct {
	Amount   int64
	Currency string
}

// maxAmount is the most that Stripe takes in one payment, by card: twelve digits.
const maxAmount int64 = 999_999_999_999

// MostByAnyMethod is Stripe's limit in a currency for methods other than cards.
func MostByAnyMethod(currency string) Money {
	switch currency {
	case "idr":
		return Money{maxAmount, currency}
	case "cop":
		return Money{9_999_999_999, currency}
	case "inr":
		return Money{999_999_999, currency}
	default:
		return Money{99_999_999, currency}
	}
}

// String writes the amount for an operator: "£20.00", "¥2,000", "CHF 19.50".
func (m Money) String() string { return m.In(texts.English()) }

// In writes the amount as a language does.
func (m Money) In(l *texts.Language) string {
	amount := l.Decimal(m.Amount, m.Decimals())
	if symbol := m.symbol(); symbol != "" {
		return texts.New("format.money").With("Amount", amount).With("Symbol", symbol).In(l)
	}
	return texts.New("format.money_with_code").With("Amount", amount).With("Code", strings.ToUpper(m.Currency)).In(l)
}

// Decimals follows Stripe rather than ISO 4217: ISK and UGX have no minor
// unit, yet Stripe counts them in hundredths.
func (m Money) Decimals() int {
	switch m.Currency {
	case "bif", "clp", "djf", "gnf", "jpy", "kmf", "krw", "mga", "pyg", "rwf", "vnd", "vuv", "xaf", "xof", "xpf":
		return 0
	case "bhd", "jod", "kwd", "omr", "tnd":
		return 3
	default:
		return 2
	}
}

func (m Money) symbol() string {
	switch m.Currency {
	case "gbp":
		return "£"
	case "usd":
		return "$"
	case "eur":
		return "€"
	case "jpy":
		return "¥"
	case "krw":
		return "₩"
	case "inr":
		return "₹"
	default:
		return ""
	}
}
