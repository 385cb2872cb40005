package mail

import (
	"embed"
	"fmt"
	html "html/template"
	"strings"
	text "text/template"
)

// Upgrade is what the email that confirms an upgrade says.
type Upgrade struct{ Product, Support, AccountURL, Item, Which string }

// Refund is what the email about a refunded second payment says.
type Refund struct{ Product, Support, AccountURL, Item, Amount string }

// FailedPayment is what the email about a failed bank debit says.
type FailedPayment struct {
	Product, Support, Item, Amount string
	AccountURL                     string // empty if they have no licence
	Upgrade                        bool
	Owned                          bool   // the buyer has the item by now
	PricingURL                     string // empty if they cannot buy it at present
}

// Alert is what an email to the operator says.
type Alert struct {
	Product, Title string
	Lines          []string
	Advice         string
}

// UpgradeEmail tells a buyer that an upgrade is on.
func UpgradeEmail(u Upgrade) Message {
	return upgradeTemplate.write(u.Item+" is unlocked in "+u.Product, u)
}

// RefundEmail tells a buyer that their payment for what they had already is coming back.
func RefundEmail(r Refund) Message {
	return refundTemplate.write("Your "+r.Product+" payment is refunded", r)
}

// FailedPaymentEmail tells a buyer that a payment which was clearing has failed.
func FailedPaymentEmail(f FailedPayment) Message {
	return failedPaymentTemplate.write("Your "+f.Product+" payment did not go through", f)
}

// AlertEmail tells the operator that something needs attention.
func AlertEmail(a Alert) Message {
	return alertTemplate.write("["+a.Product+"] "+a.Title, a)
}

//go:embed templates
var templates embed.FS

var (
	upgradeTemplate       = parseTemplate[Upgrade]("upgrade")
	refundTemplate        = parseTemplate[Refund]("refund")
	failedPaymentTemplate = parseTemplate[FailedPayment]("failed_payment")
	alertTemplate         = parseTemplate[Alert]("alert")
)

// emailTemplate is one email's text and HTML forms, each inside its layout.
type emailTemplate[T any] struct {
	text *text.Template
	html *html.Template
}

func parseTemplate[T any](name string) emailTemplate[T] {
	return emailTemplate[T]{
		text.Must(text.ParseFS(templates, "templates/layout.txt", "templates/"+name+".txt")),
		html.Must(html.ParseFS(templates, "templates/layout.html", "templates/"+name+".html")),
	}
}

// write panics only on a mistake in a template: no data can make one fail.
func (t emailTemplate[T]) write(subject string, data T) Message {
	var plain, rich strings.Builder
	err := t.text.Execute(&plain, data)
	if err == nil {
		err = t.html.Execute(&rich, data)
	}
	if err != nil {
		panic(fmt.Errorf("mail: %w", err))
	}
	return Message{Subject: strings.Join(strings.Fields(subject), " "), Text: plain.String(), HTML: rich.String()}
}
