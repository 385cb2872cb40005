package postgres_test

import (
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// open returns a pool on a database with one table, of unique numbers.
func open(t *testing.T, size int32) *pgxpool.Pool {
	pool := shoptest.Must(shoptest.Must(postgres.ParseURL(pgtest.URL(t))).Pool(t.Context(), size))
	t.Cleanup(pool.Close)
	shoptest.Must(pool.Exec(t.Context(), `create table numbers (n integer primary key)`))
	return pool
}

func stored(t *testing.T, db postgres.DB) int {
	return shoptest.Must(postgres.Value[int](t.Context(), db, `select count(*) from numbers`))
}
