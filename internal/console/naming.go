package console

import (
	"fmt"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/queue"
	"github.com/oncepaid/oncepaid/internal/term"
)

// This file names what is sold: products, licences, and what a payment, a job or an item is about.

// productName begins a line, so a product that has no name gets a capital letter.
func productName(c *catalog.Catalog, product string) string {
	if name := c.NameOf(product, ""); name != "licence" {
		return name
	}
	return "Licence"
}

// bought names what a payment was for, as the catalogue does if it can.
func bought(c *catalog.Catalog, item catalog.Item) string {
	own, isOrder := c.Kinds[string(item.Kind)]
	switch {
	case isOrder:
		return own.Name
	case item.Feature != "":
		return c.NameOf(item.Product, item.Feature)
	case item.Kind == catalog.KindRenewal && item.Product == "":
		return "Renewal"
	case item.Kind == catalog.KindRenewal:
		return "Renewal of " + c.NameOf(item.Product, "")
	case item.IsLicense() && item.IsPack():
		return fmt.Sprintf("%s × %d", productName(c, item.Product), item.Units)
	case item.IsLicense():
		return productName(c, item.Product)
	case item.Kind == catalog.KindProduct:
		return "Unknown product"
	default:
		return strings.TrimSpace("Unknown product " + string(item.Kind))
	}
}

func entryItem(e ops.TimelineEntry) catalog.Item {
	return catalog.Item{Kind: e.Kind, Product: e.Product, Feature: e.Feature, Units: e.Licenses}
}

// idTail is the random end of a licence's id. Its start is a time, which a pack's licences share.
func idTail(id uuid.UUID) string { return "…" + id.String()[28:] }

// The statuses of a licence that are not an ops.LicenseState.
const (
	onTrial  = "trial"
	reversed = "refunded or disputed"
)

func status(l ops.License) string {
	switch {
	case l.Active && l.Trial:
		return onTrial
	case l.State == ops.LicenseReversed:
		return reversed
	default:
		return string(l.State)
	}
}

// endsAt is a licence's end of either kind, or zero.
func endsAt(l ops.License) term.Time { return max(l.ExpiresAt, l.UpdatesUntil) }

// endOf says what ends, and when.
func endOf(l ops.License) string {
	at := endsAt(l)
	switch past := at <= term.Now(); {
	case at == 0:
		return "No end"
	case l.ExpiresAt != 0 && past:
		return "Expired on " + at.Words()
	case l.ExpiresAt != 0:
		return "Expires on " + at.Words()
	case past:
		return "Updates ended on " + at.Words()
	default:
		return "Updates end on " + at.Words()
	}
}

// jobTopic says what a job is about, or is empty if that is no payment and no licence.
func jobTopic(c *catalog.Catalog, job ops.Job) string {
	switch {
	case job.Template == queue.AllTokensAgain:
		return "All of the buyer's tokens"
	case job.Kind == queue.LinkEmail{}.Kind(): // It is filed under one licence, and is about them all.
		return ""
	case job.Item.Kind == "":
		return ""
	case job.LicenseID.Valid:
		return bought(c, job.Item) + " (licence " + idTail(job.LicenseID.UUID) + ")"
	default:
		return bought(c, job.Item)
	}
}

// mailedLicense names the licence whose address a job mails. For a mail of several
// licences it is the address, so that the operator chooses. For other jobs it is empty.
func mailedLicense(job ops.Job) string {
	switch {
	case job.Buyer == "" || job.Kind == queue.TransferEmail{}.Kind(): // The giver's address is no longer the licence's.
		return ""
	case job.Kind == queue.PackEmail{}.Kind() || job.Kind == queue.LinkEmail{}.Kind() || job.Template == queue.AllTokensAgain:
		return job.Buyer
	case job.LicenseID.Valid:
		return job.LicenseID.UUID.String()
	default:
		return ""
	}
}

// A template's parts cannot reach the catalogue, so these carry the names that they need.
type (
	jobView struct {
		ops.Job
		Topic string
	}
	itemView struct {
		ops.AttentionItem
		Topic string
	}
)

// Job prepares a job for its template.
func (l layoutData) Job(job ops.Job) jobView { return jobView{job, jobTopic(l.Catalog, job)} }

// Item prepares an item for its template.
func (l layoutData) Item(item ops.AttentionItem) itemView {
	if item.Bought.Kind == "" {
		return itemView{item, jobTopic(l.Catalog, item.Job)}
	}
	return itemView{item, bought(l.Catalog, item.Bought)}
}
