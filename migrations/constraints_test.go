package migrations_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/migrations"
)

func paid(session, intent string) *purchase.Purchase {
	return &purchase.Purchase{ID: uuid.New(), SessionID: session, PaymentIntent: intent, Payment: purchase.Paid}
}

// The ledger is bypassed: these writers take no lock and look at nothing first.
func TestConstraintsAloneStopASecondGrant(t *testing.T) {
	t.Parallel()
	pool := connect(t, pgtest.URL(t))
	shoptest.Must(migrations.Apply(t.Context(), pool))
	holder, payment := license.New("holder@example.com", catalog.DefaultProduct), paid("cs_held", "pi_held")
	shoptest.Equal(t, "set-up", postgres.InTx(t.Context(), pool, func(tx *postgres.Tx) error {
		license.Insert(tx, holder)
		purchase.Insert(tx, payment)
		return nil
	}), nil)

	sell := func(tx *postgres.Tx, l license.License, p *purchase.Purchase) {
		license.Insert(tx, l)
		purchase.Insert(tx, p)
		license.InsertGrants(tx, license.GrantRow{LicenseID: l.ID, Grant: license.Grant{PurchaseID: uuid.NullUUID{UUID: p.ID, Valid: true}, Unit: 1}})
	}
	for i, c := range []struct {
		constraint string
		grant      func(tx *postgres.Tx, own string)
	}{
		{"licenses_one_plain", func(tx *postgres.Tx, own string) {
			sell(tx, license.New("pat@example.com", catalog.DefaultProduct), paid(own, own))
		}},
		{"licenses_one_plain_spelling", func(tx *postgres.Tx, own string) {
			// Marks that nobody can see make each racer's spelling its own.
			marks := strings.Map(func(r rune) rune { return 0xE0000 + r }, own)
			sell(tx, license.New(marks+"sam@example.com", catalog.DefaultProduct), paid(own, own))
		}},
		{"purchases_session_id_key", func(tx *postgres.Tx, own string) {
			sell(tx, license.New(own, catalog.DefaultProduct), paid("cs_1", own))
		}},
		{"purchases_payment_intent_key", func(tx *postgres.Tx, own string) {
			sell(tx, license.New(own, catalog.DefaultProduct), paid(own, "pi_1"))
		}},
		{"licenses_token_key", func(tx *postgres.Tx, own string) {
			sell(tx, license.License{ID: uuid.New(), Email: own, Token: "222222222222"}, paid(own, own))
		}},
		{"grants_pkey", func(tx *postgres.Tx, _ string) {
			tx.ExecLater(`insert into grants (license_id, feature) values ($1, 'auto_reply')`, holder.ID)
		}},
		{"grants_one_for_each_unit", func(tx *postgres.Tx, own string) {
			tx.ExecLater(`insert into grants (license_id, feature, purchase_id) values ($1, $2, $3)`, holder.ID, own, payment.ID)
		}},
	} {
		stoppedBy := shoptest.Race(racers, func(int) string {
			err := postgres.InTx(t.Context(), pool, func(tx *postgres.Tx) error {
				c.grant(tx, uuid.NewString())
				return nil
			})
			if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
				return refusal.ConstraintName
			}
			return fmt.Sprint(err)
		})
		if stoppedBy["<nil>"] != 1 || stoppedBy[c.constraint] != racers-1 {
			t.Errorf("got %v, want all but one stopped by %s", stoppedBy, c.constraint)
		}
		shoptest.Equal(t, "grants", shoptest.Must(postgres.Value[int](t.Context(), pool, `select count(*) from grants`)), i+1)
	}
}
