package ops

import (
	"context"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/audit"
)

// AuditEntry is a row of the audit log.
type AuditEntry struct {
	ID                                 int64
	At                                 time.Time
	Actor, Action, Ref, Detail, Reason string
	Buyer                              string        // the address that its payment, or else its licence, has now
	LicenseID                          uuid.NullUUID // not valid once the licence is erased
	Product                            string        // of that licence
}

// Key is for Page.Before.
func (e AuditEntry) Key() string { return strconv.FormatInt(e.ID, 10) }

var auditListing = listing{
	from: `select a.id, at, actor, action, case when action = 'mail.sent' then '' else ref end, detail, reason,
		case when action = 'mail.sent' and ref like 'transfer.%' -- It went to the giver.
			then coalesce((select email from former_emails where license_id = a.license_id and 'transfer.' || transfer = a.ref), '')
			else coalesce((select email from purchases where id = a.purchase_id), l.email, '') end,
		l.id, coalesce(l.product, '')
		from audit a left join lateral (select id, email, product from licenses where id = a.license_id offset 0) l on true`,
	time: "at", before: "a.id < ?::text::bigint", order: "a.id desc",
}

// Audit lists the audit log, or only what operators did.
func (svc *Service) Audit(ctx context.Context, onlyOperators bool, page Page) ([]AuditEntry, error) {
	var q query
	if onlyOperators {
		q.conditions = append(q.conditions, "actor not in ('stripe', 'oncepaid')") // names the partial index
		q.where("actor <> ?", audit.Buyer.Name)
	}
	return list[AuditEntry](ctx, svc.DB, auditListing, q, page)
}
