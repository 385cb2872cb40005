// Package license stores licences and their grants, and says what their holders
// own. The rules for changing them are in package ledger.
package license

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// License is one licence. Its identity is its ID: the address and the token can
// both change. Whether it is active follows from its grants: see Entitlements.
type License struct {
	ID           uuid.UUID
	Email        string
	Token        Token
	TokenText    string // an imported token as it was written
	TokenVersion int
	Revoked      bool
	// TokenMail is the dedupe key of the last mail of this token that an operator's
	// action caused, if there was one.
	TokenMail uuid.NullUUID

	Product    string
	Additional bool // it is not its address's plain licence of the product
	Trial      bool
	// Set is the end that an import, an operator or a trial gave it. Only Lock reads it.
	Set term.End `db:"-"`
	// End follows from Set and from the payments. The ledger derives it.
	term.End
	// Expired is what endpoints were last told. Active goes by the clock.
	Expired bool
	// DeviceLimit is an operator's, in place of the product's. It is zero if there is none.
	DeviceLimit int
	// Locale is the language that a trial, an import or a gift came with. Its holder's sales outrank it, so use HolderLocale.
	Locale string
}

const columns = `l.id, l.email, l.token, coalesce(l.token_text, ''), l.token_version, l.revoked_at is not null, l.token_mail,
	l.product, l.additional, l.trial, coalesce(l.end_kind, ''), l.ends_at, l.expired, coalesce(l.device_limit, 0), coalesce(l.locale, '')`

// New returns a plain licence that is not yet stored.
func New(email, product string) License {
	return License{ID: uuid.Must(uuid.NewV7()), Email: email, Token: NewToken(), TokenVersion: 1, Product: product}
}

// Rotate replaces the token. When that is stored, a trigger frees every device.
func (l *License) Rotate() {
	l.Token, l.TokenText, l.TokenMail = NewToken(), "", uuid.NullUUID{}
	l.TokenVersion++
}

// RequestTokenMail asks for the token to be mailed, as soon as the licence is active.
func (l *License) RequestTokenMail() { l.TokenMail = uuid.NullUUID{UUID: uuid.New(), Valid: true} }

// WrittenToken is the token as it is mailed: in groups of four if it is shaped
// like ours, and otherwise as it was imported.
func (l License) WrittenToken() string {
	if len(l.Token) != tokenLength || strings.Trim(string(l.Token), alphabet) != "" {
		return l.TokenText
	}
	return string(l.Token[:4] + "-" + l.Token[4:8] + "-" + l.Token[8:])
}

// Lock locks and returns the licences that exist, lowest id first. A licence's row guards
// its grants, and the purchases that belong to it.
func Lock(ctx context.Context, tx *postgres.Tx, ids ...uuid.UUID) ([]License, error) {
	rows, err := postgres.All[struct {
		License
		SetKind   term.Kind
		SetEndsAt term.Time
	}](ctx, tx, `select `+columns+`, coalesce(l.set_kind, ''), l.set_ends_at
		from (select unnest($1::uuid[]) order by 1) wanted (id), lateral (select * from licenses where id = wanted.id for update) l`, ids)
	licenses := make([]License, len(rows))
	for i, row := range rows {
		licenses[i] = row.License
		licenses[i].Set = term.End{EndKind: row.SetKind, EndsAt: row.SetEndsAt}
	}
	return licenses, err
}

// LockInOrder locks several licences, lowest id first.
func LockInOrder(tx *postgres.Tx, ids ...uuid.UUID) {
	tx.ExecLater(`select from licenses where id = any($1) order by id for update`, ids)
}

// termColumns are written together, from termValues.
const termColumns = "product, additional, trial, set_kind, set_ends_at, end_kind, ends_at, expired"

func (l License) termValues() []any {
	return []any{l.Product, l.Additional, l.Trial,
		postgres.NonEmpty(string(l.Set.EndKind)), l.Set.EndsAt, postgres.NonEmpty(string(l.EndKind)), l.EndsAt, l.Expired}
}

// Insert stores new licences. A taken token, or a second plain licence of a product for
// an address in any spelling, fails the transaction.
func Insert(tx *postgres.Tx, licenses ...License) {
	postgres.ExecRowsLater(tx, `
		insert into licenses (id, email, email_key, token, token_mail, `+termColumns+`, locale)
		select id, email, nullif(email_key, email), token, token_mail, `+termColumns+`, nullif(locale, '')
		from unnest($1::uuid[], $2::text[], $3::text[], $4::text[], $5::uuid[],
			$6::text[], $7::bool[], $8::bool[], $9::text[], $10::timestamptz[], $11::text[], $12::timestamptz[], $13::bool[], $14::text[])
			l (id, email, email_key, token, token_mail, `+termColumns+`, locale)`,
		licenses, func(l License) []any {
			return slices.Concat([]any{l.ID, l.Email, emailaddr.Key(l.Email), string(l.Token), l.TokenMail}, l.termValues(), []any{l.Locale})
		})
}

// Update stores a locked licence's changes.
func Update(tx *postgres.Tx, l License) {
	tx.ExecLater(`
		update licenses set email = $2, email_key = case when email = $2 then email_key else nullif($3, $2) end,
			token = $4, token_text = nullif($5, ''), token_version = $6, token_mail = $7,
			revoked_at = case when $8 then coalesce(revoked_at, now()) end,
			(`+termColumns+`) = ($9, $10, $11, $12, $13, $14, $15, $16), reminded = reminded and ends_at is not distinct from $15,
			device_limit = nullif($17, 0), locale = nullif($18, '')
		where id = $1`,
		slices.Concat([]any{l.ID, l.Email, emailaddr.Key(l.Email), l.Token, l.TokenText, l.TokenVersion, l.TokenMail, l.Revoked}, l.termValues(), []any{l.DeviceLimit, l.Locale})...)
}

// NoteOwned stores that a locked licence has just become Owned, or stopped being so.
func NoteOwned(tx *postgres.Tx, id uuid.UUID, owned bool) {
	tx.ExecLater(`update licenses set inactive_since = case when not $2 then now() end, reminded = reminded and not $2 where id = $1`, id, owned)
}
