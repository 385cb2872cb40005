package alert

import "github.com/oncepaid/oncepaid/internal/attention"

// Kind is a kind of alert: one of these, or an attention.Kind.
type Kind string

// The alerts that are not about items. Queued jobs hold these values.
const (
	MissedSales       Kind = "missed_sales"
	BadSignatures     Kind = "bad_signatures"
	StripeCredentials Kind = "stripe_credentials"
	SMTPCredentials   Kind = "smtp_credentials"
)

// Words says what is wrong and what to do.
func (k Kind) Words() (title, advice string) {
	const seeStatus = `Open the console, or run "oncepaid status".`
	switch k {
	case MissedSales:
		return "Sales were found whose webhook never came", `They are fulfilled now, late. Run "oncepaid doctor" to check the endpoint.`
	case BadSignatures:
		return "Webhook deliveries keep failing their signature",
			`If they are Stripe's, buyers are waiting. Check STRIPE_WEBHOOK_SECRET and this server's clock, then run "oncepaid reconcile".`
	case StripeCredentials:
		return "Stripe is refusing our key", `Check STRIPE_SECRET_KEY and its permissions with "oncepaid doctor". Jobs keep retrying for three days.`
	case SMTPCredentials:
		return "The mail server is refusing our sign-in", `Tokens are not reaching buyers. Check SMTP_URL with "oncepaid doctor". Mail is retried for three days.`
	case Kind(attention.CheckoutRefused):
		return "Stripe refuses to open checkouts",
			`Buyers cannot pay. Run "oncepaid doctor --checkout" to see which price or setting it refuses.`
	case Kind(attention.StuckJob):
		return "A job keeps failing", seeStatus
	case Kind(attention.FailingEndpoint):
		return "An endpoint takes no messages", `Orders may be paid and not yet fulfilled. "oncepaid endpoints list" says which endpoint fails, and why. Once you have fixed it, its messages go by themselves.`
	case Kind(attention.MissingEndpoint):
		return "Messages wait for an endpoint that is not in the catalogue", seeStatus
	case Kind(attention.Unconfirmed):
		return "A completed checkout is not known to be paid", seeStatus
	case Kind(attention.FailedDebit):
		return "A tenant's first debit failed", seeStatus
	case Kind(attention.FailedJob):
		return "A job has failed", seeStatus
	case Kind(attention.Undeliverable):
		return "A payment could not be delivered", seeStatus
	case Kind(attention.Held):
		return "A second payment is held", seeStatus
	case Kind(attention.FailedRefund):
		return "A refund has failed", seeStatus
	case Kind(attention.PartialRefund):
		return "An order of licences is partly refunded", seeStatus
	case Kind(attention.StrandedUpgrade):
		return "A paid upgrade has no active licence", seeStatus
	case Kind(attention.SecondSubscription):
		return "A tenant is being billed twice", seeStatus
	default:
		return "Something needs attention", seeStatus
	}
}
