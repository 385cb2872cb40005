package console

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// This file says which of a buyer's several licences a payment or a timeline entry concerns.

// attribute gives a licence to the shown entries that name only its payment, a message about it, or that message's job.
func (c *console) attribute(req *request, shown, timeline []ops.TimelineEntry, payments []ops.Purchase) error {
	licenseOf := map[string]uuid.UUID{} // by the id of a payment, a message or a job
	for _, p := range payments {
		licenseOf[p.Ref()] = p.LicenseID.UUID
	}
	for _, entry := range timeline {
		if m := entry.Message; m != nil && m.Type == catalog.LicenseChanged {
			licenseOf[m.ID], _ = uuid.Parse(m.Subject) // It is a licence's id.
		}
	}
	ids := []int64{} // A nil filter would choose every job.
	for _, entry := range shown {
		if id, err := strconv.ParseInt(entry.Ref, 10, 64); err == nil {
			ids = append(ids, id)
		}
	}
	jobs, err := c.Ops.Jobs(req.ctx(), ops.JobFilter{IDs: ids})
	ofAll := map[string]bool{} // A mail of all tokens, or of a link, is filed under one of their licences.
	for _, job := range jobs {
		licenseOf[job.Key()], ofAll[job.Key()] = licenseOf[job.Subject], job.Template == queue.AllTokensAgain || job.Kind == queue.LinkEmail{}.Kind()
	}
	for i, entry := range shown {
		switch id := cmp.Or(licenseOf[entry.Payment], licenseOf[entry.Ref]); {
		case ofAll[entry.Ref]:
			shown[i].LicenseID = ""
		case entry.LicenseID == "" && id != uuid.Nil:
			shown[i].LicenseID = id.String()
		}
	}
	return err
}

// LicenseOfEntry is which of a buyer's several licences an entry concerns, or nil.
func (d detail[T]) LicenseOfEntry(entry ops.TimelineEntry) *ops.HeldLicense {
	id, _ := uuid.Parse(entry.LicenseID) // No licence has the zero id.
	return findLicense(d.several, id)
}

// LicenseOfPayment is LicenseOfEntry for a payment.
func (d detail[T]) LicenseOfPayment(p ops.Purchase) *ops.HeldLicense {
	return findLicense(d.several, p.LicenseID.UUID)
}

func findLicense(licenses []ops.HeldLicense, id uuid.UUID) *ops.HeldLicense {
	if i := slices.IndexFunc(licenses, func(l ops.HeldLicense) bool { return l.ID == id }); i >= 0 {
		return &licenses[i]
	}
	return nil
}
