package pgtest_test

import (
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/dev/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestDatabasesAreSeparate(t *testing.T) {
	t.Parallel()
	for range 2 {
		conn, err := pgx.Connect(t.Context(), pgtest.URL(t))
		if err != nil {
			t.Fatal(err)
		}
		// The connection stays open, which must not stop the database from being dropped.
		if _, err := conn.Exec(t.Context(), "CREATE TABLE only_once ()"); err != nil {
			t.Fatal(err)
		}
	}
}
