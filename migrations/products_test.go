package migrations_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
	"github.com/oncepaid/oncepaid/internal/term"
)

// bypass writes with no lock and no look, and returns the constraint that stopped it, or "stored".
func bypass(s *shoptest.Shop, write func(*postgres.Tx)) string {
	err := postgres.InTx(s.T.Context(), s.DB, func(tx *postgres.Tx) error {
		write(tx)
		return nil
	})
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.ConstraintName
	}
	ok(s.T, err)
	return "stored"
}

func TestConstraintsAloneLimitProductsPacksAndTerms(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, "")
	race := func(write func(tx *postgres.Tx, i int)) string {
		return fmt.Sprint(shoptest.Race(12, func(i int) string { return bypass(s, func(tx *postgres.Tx) { write(tx, i) }) }))
	}
	shoptest.Equal(t, "plain licences of three products", race(func(tx *postgres.Tx, i int) {
		license.Insert(tx, license.New(at("pat"), fmt.Sprint("product", i%3)))
	}), "map[licenses_one_plain:9 stored:3]")

	pack, plain := paid("cs_pack", "pi_pack"), paid("cs_plain", "pi_plain")
	pack.SetItem(catalog.LicenseItem("product0", 3))
	bypass(s, func(tx *postgres.Tx) { purchase.Insert(tx, pack, plain) })
	unitsOf := func(p *purchase.Purchase) string {
		return race(func(tx *postgres.Tx, i int) {
			unit := license.New(at("pat"), "product0")
			unit.Additional = true
			license.Insert(tx, unit)
			license.InsertGrants(tx, license.GrantRow{LicenseID: unit.ID, Grant: license.Grant{PurchaseID: audit.ID(p.ID), Unit: int64(i % 6)}})
		})
	}
	shoptest.Equal(t, "a pack of three", unitsOf(pack), "map[grants_one_for_each_unit:3 grants_unit_check:2 grants_unit_paid_for:4 stored:3]")
	shoptest.Equal(t, "a plain payment", unitsOf(plain), "map[grants_one_for_each_unit:1 grants_unit_check:2 grants_unit_paid_for:8 stored:1]")

	shoptest.Equal(t, "terms for one payment", race(func(tx *postgres.Tx, _ int) {
		renewal := paid("cs_renewal", uuid.NewString())
		renewal.Kind, renewal.Term = catalog.KindRenewal, term.Term{TermKind: term.Validity, TermLength: "1y"}
		purchase.Insert(tx, renewal)
	}), "map[purchases_session_id_key:11 stored:1]")
}

// These statements are what a replica from before products sends during a rollout.
func TestAnOlderReplicaCannotTakeAPacksLicenceForThePlainOne(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	pack, _ := s.BuyProduct(at("team"), catalog.DefaultProduct, 1)
	s.Buy(at("single"))
	sell := func(name string) string {
		_, err := s.DB.Exec(t.Context(), `
			insert into purchases (id, session_id, kind, feature, license_id, currency, payment, refunded, awaits_license, duplicate, refundable, imported, erased)
			select gen_random_uuid(), $1, 'license', '', id, 'gbp', 'paid', false, false, true, false, false, false from licenses where email = $1`, at(name))
		return fmt.Sprint(err)
	}
	shoptest.Equal(t, "a duplicate of a plain licence", sell("single"), "<nil>")
	shoptest.Contains(t, "a duplicate of a pack's", sell("team"), "a newer replica must record the payment")
	shoptest.Equal(t, "a pack delivered as one plain licence", bypass(s, func(tx *postgres.Tx) {
		tx.ExecLater(`update purchases set license_id = (select id from licenses where not additional) where session_id = $1`, pack.ID)
	}), "purchases_pack")
}
