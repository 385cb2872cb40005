package purchase

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	columns = `id, coalesce(session_id, ''), coalesce(payment_intent, ''), kind, feature, coalesce(email, ''), license_id,
		amount, currency, payment, refunded, coalesce(chargeback, ''), coalesce(problem, ''), awaits_license,
		duplicate, refundable, coalesce(refund_order, ''), refund_key, imported, erased, coalesce(unconfirmed, ''), payer, created_at,
		` + AmountRefunded + `, coalesce(endpoint, ''), coalesce(quantity, 0), coalesce(tenant_id, ''), coalesce(reference, ''), coalesce(metadata::text, ''),
		` + ProductSQL + `, coalesce(units, 0), coalesce(sold_at, created_at), coalesce(term_kind, ''), coalesce(term_length, ''), term_replaced, coalesce(locale, '')`
	selectPurchase = `select ` + columns + ` from purchases `

	written = `(session_id, payment_intent, kind, feature, email, license_id, amount, currency, payment, refunded,
		chargeback, problem, awaits_license, duplicate, refundable, refund_order, refund_key, imported, erased, id, unconfirmed,
		endpoint, quantity, tenant_id, reference, metadata, product, units, sold_at, term_kind, term_length, term_replaced, locale, changed_at)`
)

func (p *Purchase) values() []any {
	orNull := postgres.NonEmpty
	return []any{orNull(p.SessionID), orNull(p.PaymentIntent), string(p.Kind), p.Feature, orNull(p.Email), p.LicenseID,
		p.Amount, p.Currency, string(p.Payment), p.Refunded, orNull(string(p.Chargeback)), orNull(p.Problem), p.AwaitsLicense,
		p.Duplicate, p.Refundable, orNull(string(p.RefundOrder)), p.RefundKey, p.Imported, p.Erased, p.ID, orNull(p.Unconfirmed),
		orNull(p.Endpoint), pgtype.Int8{Int64: p.Quantity, Valid: p.Quantity > 0}, orNull(p.TenantID), orNull(p.Reference), orNull(p.Metadata),
		p.Product, p.units(), p.SoldAt, orNull(string(p.TermKind)), orNull(string(p.TermLength)), p.TermReplaced, orNull(p.Locale)}
}

func (p *Purchase) units() pgtype.Int8 { return pgtype.Int8{Int64: p.Units, Valid: p.Units > 0} }

// ProductSQL is SQL for the product of a row of purchases. Earlier releases had only one, and stored none.
const ProductSQL = `coalesce(product, case when kind in ('license', 'upgrade') then 'default' else '' end)`

// AmountRefunded is SQL for how much has gone back of a row of purchases, as Tally counts it.
const AmountRefunded = `(select coalesce(sum(r.amount), 0)::bigint from reversals r
	where r.purchase_id = purchases.id and r.kind = 'refund' and r.status not in ('failed', 'canceled'))`

// FundsJSON is SQL for a purchase's Funds, as JSON.
const FundsJSON = `json_build_object('Payment', payment, 'Refunded', refunded, 'Chargeback', chargeback)`

// OfSpellings is SQL for the purchases, named purchases, of the addresses in an array.
// It probes the index once for each. With "= any", a plan made while the table is
// small would scan all of it, and would stay cached as it grows.
func OfSpellings(array string) string {
	return `unnest(` + array + `::text[]) spelling, lateral (select * from purchases where email = spelling offset 0) purchases`
}

// Insert stores new purchases. A session or PaymentIntent that is already
// recorded fails the transaction.
func Insert(tx *postgres.Tx, purchases ...*Purchase) {
	postgres.ExecRowsLater(tx, `
		insert into purchases `+written+` select *, now() from unnest(
			$1::text[], $2::text[], $3::text[], $4::text[], $5::text[], $6::uuid[],
			$7::bigint[], $8::text[], $9::text[], $10::bool[], $11::text[], $12::text[], $13::bool[],
			$14::bool[], $15::bool[], $16::text[], $17::uuid[], $18::bool[], $19::bool[], $20::uuid[], $21::text[],
			$22::text[], $23::bigint[], $24::text[], $25::text[], $26::text[]::json[],
			$27::text[], $28::bigint[], $29::timestamptz[], $30::text[], $31::text[], $32::bool[], $33::text[])`,
		purchases, (*Purchase).values)
}

// Update stores a purchase's changes. The caller holds its locks.
func Update(tx *postgres.Tx, p *Purchase) {
	tx.ExecLater(`
		update purchases set `+written+` = ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
			$22, $23, $24, $25, $26::text::json, $27, $28::bigint, $29, $30, $31, $32, $33, case when status = $34 then changed_at else now() end)
		where id = $20`, append(p.values(), p.Status())...)
}

// ByID returns a purchase, or nil.
func ByID(ctx context.Context, db postgres.DB, id uuid.UUID) (*Purchase, error) {
	return postgres.One[Purchase](ctx, db, selectPurchase+`where id = $1`, id)
}

// ByIDs returns the purchases that exist, first recorded first.
func ByIDs(ctx context.Context, db postgres.DB, ids []uuid.UUID) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, db, `select `+columns+`
		from unnest($1::uuid[]) wanted, lateral (select * from purchases where id = wanted offset 0) purchases order by id`, ids)
}

// Find returns the purchase with the session id, or else with the
// PaymentIntent, or nil. Either may be empty.
func Find(ctx context.Context, db postgres.DB, sessionID, paymentIntent string) (*Purchase, error) {
	return postgres.One[Purchase](ctx, db, selectPurchase+`
		where session_id = $1 or payment_intent = $2 order by session_id is distinct from $1 limit 1`, sessionID, paymentIntent)
}

// OfLicenses returns licences' purchases, first recorded first. A pack's belongs to no licence.
func OfLicenses(ctx context.Context, db postgres.DB, ids ...uuid.UUID) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, db, `select `+columns+`
		from unnest($1::uuid[]) wanted, lateral (select * from purchases where license_id = wanted offset 0) purchases order by id`, ids)
}

// Funding returns the purchase that funds a licence's grant of an item, or nil.
func Funding(ctx context.Context, db postgres.DB, licenseID uuid.NullUUID, item catalog.Item) (*Purchase, error) {
	return postgres.One[Purchase](ctx, db, selectPurchase+`
		where id = (select purchase_id from grants where license_id = $1 and feature = $2)`, licenseID, item.Feature)
}

// StillClearing returns the delayed payments first recorded after a time.
func StillClearing(ctx context.Context, db postgres.DB, after time.Time) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, db, selectPurchase+`
		where status <> 'granted' and payment = 'pending' and created_at > $1 order by id`, after)
}

// AnyUnmatched reports whether any session was imported without its PaymentIntent.
func AnyUnmatched(ctx context.Context, db postgres.DB) (bool, error) {
	return postgres.Value[bool](ctx, db, `select exists (select from purchases where imported and payment_intent is null and amount is null)`)
}

// RenewRefundKey replaces an idempotency key under which Stripe has stored a failure.
func RenewRefundKey(ctx context.Context, db postgres.DB, p *Purchase) error {
	_, err := postgres.Exec(ctx, db, `update purchases set refund_key = $3 where id = $1 and refund_key = $2`, p.ID, p.RefundKey, uuid.New())
	return err
}

// Unattached returns an address's purchases that belong to no licence, first
// recorded first.
func Unattached(ctx context.Context, db postgres.DB, email string) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, db, `select `+columns+` from `+OfSpellings("$1")+` where license_id is null order by id`,
		emailaddr.Spellings(email))
}

// HoldSessions keeps sessions that are not yet granted from being refunded as
// duplicates without an operator.
func HoldSessions(ctx context.Context, db postgres.DB, ids []string) error {
	_, err := postgres.Exec(ctx, db, `insert into held_sessions select unnest($1::text[]) on conflict do nothing`, ids)
	return err
}

// InsertImports stores payments that an earlier system took and delivered.
func InsertImports(ctx context.Context, tx *postgres.Tx, imports []*Purchase) error {
	const columns = "id, session_id, payment_intent, kind, feature, email, license_id, refunded, chargeback, " +
		"payment, currency, imported, awaits_license, duplicate, refundable, erased, " +
		"product, units, sold_at, term_kind, term_length, term_replaced, problem, payer"
	return postgres.Copy(ctx, tx, "purchases", columns, imports, func(p *Purchase) []any {
		return []any{p.ID, postgres.NonEmpty(p.SessionID), postgres.NonEmpty(p.PaymentIntent), string(p.Kind), p.Feature,
			postgres.NonEmpty(p.Email), p.LicenseID, p.Refunded, postgres.NonEmpty(string(p.Chargeback)),
			string(Paid), "", true, false, false, false, p.Erased,
			p.Product, p.units(), p.SoldAt, postgres.NonEmpty(string(p.TermKind)), postgres.NonEmpty(string(p.TermLength)), p.TermReplaced, postgres.NonEmpty(p.Problem), p.Payer}
	})
}
