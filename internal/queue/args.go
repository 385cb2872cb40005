package queue

import "github.com/google/uuid"

// The kinds and JSON keys in this file are a stored format: queued jobs hold them.

// Fulfil records the sale in an event about a one-time session.
type Fulfil struct {
	Event string `json:"event"`
	// ReadsStripe puts the job in the queue for Stripe calls, so that it delays no other sale.
	ReadsStripe bool `json:"-"`
}

// Review is Fulfil for a session that can only end with an operator: one that is
// not a one-time payment, or whose payment status we do not know. It is a kind of
// its own because, during a rollout, an older Fulfil worker would grant it.
type Review Fulfil

// Reverse applies an event about a refund or a dispute.
type Reverse struct {
	Event string `json:"event"`
}

// Refund carries out a purchase's refund order.
type Refund struct {
	Purchase uuid.UUID `json:"purchase"`
}

// SyncTenant copies a tenant's subscriptions from Stripe, either because of an
// event about its Customer or because an operator linked it.
type SyncTenant struct {
	Event  string `json:"event,omitempty"`
	Tenant string `json:"tenant,omitempty"`
}

// Email sends one email to a licence's holder. The address and the token are read
// when it is sent.
type Email struct {
	Template  Template  `json:"letter"`
	LicenseID uuid.UUID `json:"license"`
	// DedupeKey is the purchase that the email is about, or else a new id. An email
	// is sent once for each key.
	DedupeKey uuid.UUID `json:"occasion"`
	// Locale is the language of whoever asked for the email. It is used if the holder has none.
	Locale string `json:"locale,omitempty"`
}

// Template says what an Email tells.
type Template string

// The templates.
const (
	TokenBought     Template = "token"
	TokenIssued     Template = "token_issued"
	TokenAgain      Template = "token_again"
	AllTokensAgain  Template = "token_all" // of every licence at the licence's address
	RenewalBought   Template = "renewal"
	UpgradeBought   Template = "upgrade"
	DuplicateRefund Template = "refund"
)

// TokenAgainEmail is an email that somebody has asked for: of a licence's token, or of all the tokens at its address.
func TokenAgainEmail(licenseID uuid.UUID, all bool) Email {
	if all {
		return Email{Template: AllTokensAgain, LicenseID: licenseID, DedupeKey: uuid.New()}
	}
	return Email{Template: TokenAgain, LicenseID: licenseID, DedupeKey: uuid.New()}
}

// Again reports whether somebody has asked for the email.
func (e Email) Again() bool { return e.Template == TokenAgain || e.Template == AllTokensAgain }

// AboutPurchase reports whether the DedupeKey is a purchase.
func (e Email) AboutPurchase() bool { return e.Template != TokenIssued && !e.Again() }

// DebitEmail tells a buyer that their delayed payment failed. It is not an Email,
// because they may have no licence.
type DebitEmail struct {
	Purchase uuid.UUID `json:"purchase"`
}

// PackEmail sends the tokens of all a pack's licences.
type PackEmail struct {
	Purchase uuid.UUID `json:"purchase"`
}

// ReminderEmail tells a holder that the terms of one or more licences end soon.
type ReminderEmail struct {
	LicenseID uuid.UUID   `json:"license"`
	Others    []uuid.UUID `json:"others,omitempty"`
}

// LinkEmail sends a link to the buyer's page to a licence's address.
type LinkEmail struct {
	LicenseID uuid.UUID `json:"license"`
	Locale    string    `json:"locale,omitempty"` // as for Email
}

// DeviceEmail tells a holder that one device has replaced another.
type DeviceEmail struct {
	LicenseID uuid.UUID `json:"license"`
	Change    uuid.UUID `json:"change"`
}

// TransferEmail confirms to a former holder that they gave a licence away.
type TransferEmail struct {
	LicenseID uuid.UUID `json:"license"`
	Transfer  uuid.UUID `json:"transfer"`
}

// AlertEmail sends an alert to the operator.
type AlertEmail struct {
	Alert     string    `json:"alert"`
	DedupeKey uuid.UUID `json:"occasion"`
}

// Notify delivers one message to one of the vendor's endpoints.
type Notify struct {
	Message  string `json:"message"`
	Endpoint string `json:"endpoint"`
	// Orders go first, because a buyer is waiting, and the messages of a resend go last.
	Order, Resend bool `json:"-"`
}

// Kind implements river.JobArgs.
func (Fulfil) Kind() string { return "fulfil" }

// Kind implements river.JobArgs.
func (Review) Kind() string { return "review" }

// Kind implements river.JobArgs.
func (Reverse) Kind() string { return "reverse" }

// Kind implements river.JobArgs.
func (Refund) Kind() string { return "refund" }

// Kind implements river.JobArgs.
func (SyncTenant) Kind() string { return "sync_tenant" }

// Kind implements river.JobArgs.
func (Email) Kind() string { return "mail" }

// Kind implements river.JobArgs.
func (DebitEmail) Kind() string { return "debit_mail" }

// Kind implements river.JobArgs.
func (PackEmail) Kind() string { return "pack_mail" }

// Kind implements river.JobArgs.
func (ReminderEmail) Kind() string { return "reminder_mail" }

// Kind implements river.JobArgs.
func (LinkEmail) Kind() string { return "link_mail" }

// Kind implements river.JobArgs.
func (DeviceEmail) Kind() string { return "device_mail" }

// Kind implements river.JobArgs.
func (TransferEmail) Kind() string { return "transfer_mail" }

// Kind implements river.JobArgs.
func (AlertEmail) Kind() string { return "alert" }

// Kind implements river.JobArgs.
func (Notify) Kind() string { return "notify" }

func (Review) placement() placement        { return placement{Sales, 1} }
func (Reverse) placement() placement       { return placement{Stripe, 1} }
func (Refund) placement() placement        { return placement{Stripe, 1} }
func (AlertEmail) placement() placement    { return placement{Mail, 1} } // ahead of a backlog of other emails
func (Email) placement() placement         { return placement{Mail, 2} }
func (DebitEmail) placement() placement    { return placement{Mail, 2} }
func (PackEmail) placement() placement     { return placement{Mail, 2} }
func (LinkEmail) placement() placement     { return placement{Mail, 2} }
func (DeviceEmail) placement() placement   { return placement{Mail, 2} }
func (TransferEmail) placement() placement { return placement{Mail, 2} }
func (ReminderEmail) placement() placement { return placement{Mail, 3} } // An import may bring thousands, and no buyer waits for one.

func (f Fulfil) placement() placement {
	if f.ReadsStripe {
		return placement{Stripe, 1}
	}
	return placement{Sales, 1}
}

func (n Notify) placement() placement {
	switch {
	case n.Resend:
		return placement{OfEndpoint(n.Endpoint), 3}
	case n.Order:
		return placement{OfEndpoint(n.Endpoint), 1}
	default:
		return placement{OfEndpoint(n.Endpoint), 2}
	}
}

func (s SyncTenant) placement() placement {
	if s.Event == "" { // A large import must not delay refunds, or tenants who are waiting.
		return placement{Stripe, 2}
	}
	return placement{Stripe, 1}
}
