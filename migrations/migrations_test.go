package migrations_test

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/migrations"
)

func connect(t testing.TB, url string) *pgxpool.Pool {
	config := shoptest.Must(pgxpool.ParseConfig(url))
	config.MaxConns = racers
	pool := shoptest.Must(pgxpool.NewWithConfig(t.Context(), config))
	t.Cleanup(pool.Close)
	return pool
}

const racers = 8

func TestReplicasThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	results := shoptest.Race(racers, func(int) string {
		applied, err := migrations.Apply(t.Context(), connect(t, url))
		return fmt.Sprint(applied > 0, err)
	})
	if results["true <nil>"] != 1 || results["false <nil>"] != racers-1 {
		t.Errorf("got %v, want one to apply them all and the rest none", results)
	}
}
