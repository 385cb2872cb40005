package purchase

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// A payment's payer is stored only if that is not the address that it is for. It
// follows that person, not the licence, so Update does not write it.

// SetPayer stores who paid for a purchase.
func SetPayer(tx *postgres.Tx, id uuid.UUID, payer pgtype.Text) {
	tx.ExecLater(`update purchases set payer = $2 where id = $1`, id, payer)
}

// MovePayer gives a payer's assigned payments their new address.
func MovePayer(tx *postgres.Tx, from, to string) {
	tx.ExecLater(`update purchases set payer = $2 where payer = any($1)`, emailaddr.Spellings(from), to)
}

// KeepPayer is for a licence whose payments are about to get another address. Those of the
// old one remember it as their payer, and those that the new one made need no payer any more.
func KeepPayer(tx *postgres.Tx, license uuid.UUID, from, to string) {
	tx.ExecLater(`
		update purchases set payer = case when payer is null then email end
		where license_id = $1 and email = any($2) and (payer is null or payer = any($3))`, license, emailaddr.Spellings(from), emailaddr.Spellings(to))
}

// ForgetPayer removes an address from the payments that were assigned away from
// it, and returns them.
func ForgetPayer(ctx context.Context, tx *postgres.Tx, email string) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, tx, `update purchases set payer = '', locale = null where payer = any($1) returning `+columns, emailaddr.Spellings(email))
}

// A payment for a licence that was given away keeps its address, which is then not the licence's.

func spellingsOf(emails []string) (spellings []string) {
	for _, email := range emails {
		spellings = append(spellings, emailaddr.Spellings(email)...)
	}
	return spellings
}

// LicensesBoughtBy returns the licences that the addresses' purchases belong to, whoever holds them.
func LicensesBoughtBy(ctx context.Context, db postgres.DB, emails []string) ([]uuid.UUID, error) {
	return postgres.Values[uuid.UUID](ctx, db, `select license_id from `+OfSpellings("$1")+` where license_id is not null`, spellingsOf(emails))
}

// KeepGivers is for licences whose holder is about to be erased. It makes a giver the payer of their payments, which
// will lose their address. An address that an operator moved the licence from may be the holder's, so it is no giver's.
func KeepGivers(tx *postgres.Tx, licenses []uuid.UUID, holder []string) {
	tx.ExecLater(`
		update purchases p set payer = email where license_id = any($1) and payer is null and email <> all($2)
			and not exists (select from former_emails where license_id = p.license_id and email = p.email and transfer is null)`, licenses, spellingsOf(holder))
}

// ForgetGiver removes an address from its payments for licences that are not at one of the person's own
// addresses, and returns them. Each becomes like one that an erased payer made for the licence's holder.
func ForgetGiver(ctx context.Context, tx *postgres.Tx, email string, own []string) ([]Purchase, error) {
	return postgres.All[Purchase](ctx, tx, `
		update purchases set payer = coalesce(payer, ''), locale = null, email = (select email from licenses where id = license_id)
		where email = any($1) and exists (select from licenses l where id = license_id and l.email <> all($1 || $2::text[]) and coalesce(email_key, l.email) <> $3)
		returning `+columns, emailaddr.Spellings(email), own, emailaddr.Key(email))
}
