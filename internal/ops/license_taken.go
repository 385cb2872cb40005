package ops

// What the database has that a page of rows could clash with.

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

type taken struct {
	byToken   map[license.Token]storedLicense
	byID      map[uuid.UUID]storedLicense
	erasedIDs map[uuid.UUID]bool
	payments  map[string]takenPayment // by session and by PaymentIntent
	plain     map[scopedKey]bool      // by address, and by its key
	// rotated has the fingerprint of each licence whose token has been replaced, by its present
	// and former addresses. That of one which we sold is zero.
	rotated map[scopedKey][]uuid.UUID
}

type takenPayment struct {
	Ref      string
	Erased   bool
	LostUnit bool // It is a pack, and one of its licences has been erased.
}

func readTaken(ctx context.Context, db postgres.DB, page []candidate) (*taken, error) {
	t := &taken{map[license.Token]storedLicense{}, map[uuid.UUID]storedLicense{}, map[uuid.UUID]bool{},
		map[string]takenPayment{}, map[scopedKey]bool{}, map[scopedKey][]uuid.UUID{}}
	for _, read := range []func(context.Context, postgres.DB, []candidate) error{t.readLicenses, t.readAddresses, t.readPayments} {
		if err := read(ctx, db, page); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *taken) readLicenses(ctx context.Context, db postgres.DB, page []candidate) error {
	var tokens []string
	var ids []uuid.UUID
	for _, c := range page {
		tokens = append(tokens, string(c.token))
		if literal := license.LiteralToken(c.TokenText); literal != c.token {
			tokens = append(tokens, string(literal))
		}
		if c.ID != uuid.Nil {
			ids = append(ids, c.ID)
		}
	}
	licenses, err := postgres.All[storedLicense](ctx, db, selectStoredLicense+`
		where l.id = any(array(select id from licenses where token = any($1) union select unnest($2::uuid[])))`, tokens, ids)
	for _, l := range licenses {
		t.byToken[l.Token], t.byID[l.ID] = l, l
	}
	if ids = slices.DeleteFunc(ids, func(id uuid.UUID) bool { return t.byID[id].ID == id }); err != nil || len(ids) == 0 {
		return err
	}
	// The audit log outlives an erasure.
	erased, err := postgres.Values[uuid.UUID](ctx, db, `select distinct license_id from audit where license_id = any($1)`, ids)
	for _, id := range erased {
		t.erasedIDs[id] = true
	}
	return err
}

func (t *taken) readAddresses(ctx context.Context, db postgres.DB, page []candidate) error {
	var keys, unusual []string
	for _, c := range page {
		if keys = append(keys, c.emailKey); !emailaddr.IsASCII(c.Email) {
			keys, unusual = append(keys, emailaddr.Key(c.Email)), append(unusual, c.Email)
		}
	}
	held, err := postgres.All[struct {
		Email, Product string
		Plain, Rotated bool
		Fingerprint    uuid.NullUUID
	}](ctx, db, `
		select email, product, not additional, token_version > 1, imported_as from licenses where id = any(array(
			select id from licenses where coalesce(email_key, email) = any($1) union select id from licenses where email = any($2)))
		union all
		select f.email, l.product, false, true, l.imported_as
		from former_emails f, lateral (select * from licenses where id = f.license_id offset 0) l where f.email_key = any($1) and l.token_version > 1`, keys, unusual)
	for _, l := range held {
		key := scopedKey{emailaddr.Key(l.Email), l.Product}
		if l.Plain {
			t.plain[key], t.plain[scopedKey{l.Email, l.Product}] = true, true
		}
		if l.Rotated {
			t.rotated[key] = append(t.rotated[key], l.Fingerprint.UUID)
		}
	}
	return err
}

func (t *taken) readPayments(ctx context.Context, db postgres.DB, page []candidate) error {
	var sessions, intents []string
	for _, c := range page {
		for _, p := range c.payments() {
			sessions, intents = append(sessions, p.SessionID), append(intents, p.PaymentIntent)
		}
	}
	const facts = `erased, case when units is null then false else units > (select count(*) from grants where purchase_id = purchases.id) end`
	payments, err := postgres.All[takenPayment](ctx, db, `
		select session_id, `+facts+` from purchases where session_id = any($1)
		union all select payment_intent, `+facts+` from purchases where payment_intent = any($2)`, sessions, intents)
	for _, p := range payments {
		t.payments[p.Ref] = p
	}
	return err
}

// licenseOf returns the licence that a row names by its token or its id.
func (t *taken) licenseOf(c candidate) (stored storedLicense, found bool) {
	for _, token := range []license.Token{license.LiteralToken(c.TokenText), c.token} {
		if stored, found = t.byToken[token]; found {
			return stored, true
		}
	}
	stored, found = t.byID[c.ID]
	return stored, found
}

// wasErased reports whether a row that names no stored licence is that of an erased one.
func (t *taken) wasErased(c candidate) bool {
	return t.erasedIDs[c.ID] || slices.ContainsFunc(refs(c.payments()...), func(ref string) bool { return t.payments[ref].Erased || t.payments[ref].LostUnit })
}

func (t *taken) hasPlain(c candidate) bool {
	return t.plain[c.plainKey()] || t.plain[scopedKey{c.Email, c.Product}]
}
