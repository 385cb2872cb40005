package migrations_test

import (
	"testing"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/purchase"
)

// everyCombination returns a purchase for each combination of the facts behind a status.
func everyCombination() (all []*purchase.Purchase) {
	for _, payment := range []purchase.Payment{purchase.Clearing, purchase.Failed, purchase.Paid} {
		for _, chargeback := range []purchase.Chargeback{"", purchase.ChargebackOpen, purchase.ChargebackLost} {
			for _, problem := range []string{"", "no email"} {
				for bits := range 4 {
					all = append(all, &purchase.Purchase{
						ID: uuid.New(), SessionID: uuid.NewString(),
						Payment: payment, Chargeback: chargeback, Problem: problem, Refunded: bits&1 != 0, Duplicate: bits&2 != 0,
					})
				}
			}
		}
	}
	return all
}

func TestStatusAgreesWithTheGeneratedColumn(t *testing.T) {
	t.Parallel()
	s := shoptest.NewMigrated(t, "")
	all := everyCombination()
	err := postgres.InTx(t.Context(), s.DB, func(tx *postgres.Tx) error {
		for _, p := range all {
			purchase.Insert(tx, p)
		}
		return nil
	})
	shoptest.Equal(t, "store them", err, nil)

	for _, p := range all {
		if column := shoptest.Query[purchase.Status](s, `select status from purchases where id = $1`, p.ID); column != p.Status() {
			t.Errorf("%+v is %s in Go and %s in SQL", *p, p.Status(), column)
		}
	}
	shoptest.Equal(t, "statuses reached", shoptest.Query[int](s, `select count(distinct status) from purchases`), 7)
}
