package catalog

import (
	"fmt"
	"strconv"
	"strings"
)

// Money is an amount in a currency's minor units, as Stripe counts them.
type Money struct {
	Amount   int64
	Currency string
}

// String writes the amount for a person: "£20.00", "¥2,000", "CHF 19.50".
func (m Money) String() string {
	digits := fmt.Sprintf("%0*s", m.decimals()+1, strconv.FormatInt(m.Amount, 10))
	point := len(digits) - m.decimals()
	number := digits[:point]
	for i := len(number) - 3; i > 0; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	if point < len(digits) {
		number += "." + digits[point:]
	}
	return m.symbol() + number
}

// decimals follows Stripe rather than ISO 4217: ISK and UGX have no minor
// unit, yet Stripe counts them in hundredths.
func (m Money) decimals() int {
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
		return strings.ToUpper(m.Currency) + " "
	}
}
