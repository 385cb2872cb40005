// Package postgres opens connection pools and runs pipelined transactions.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const connectTimeout = 5 * time.Second

// Config says how to reach one database. Each kind of work opens its own pool
// from it, so that a backlog of jobs cannot keep a request waiting.
type Config struct{ pool *pgxpool.Config }

// ParseURL reads a connection URL without connecting.
func ParseURL(url string) (Config, error) {
	pool, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx quotes the URL, and cannot find the password in a malformed one.
		return Config{}, errors.New("it is not a Postgres URL such as postgres://user:password@host:5432/oncepaid")
	}
	if pool.ConnConfig.ConnectTimeout == 0 {
		pool.ConnConfig.ConnectTimeout = connectTimeout
	}
	return Config{pool}, nil
}

// Probe connects once and returns the config fitted to what answered.
func (c Config) Probe(ctx context.Context) (Config, error) {
	conn, err := pgx.ConnectConfig(ctx, c.pool.ConnConfig)
	if err != nil {
		return c, err
	}
	defer conn.Close(ctx)

	var backend uint32
	var version int
	err = conn.QueryRow(ctx, `select pg_backend_pid(), current_setting('server_version_num')::int / 10000`,
		pgx.QueryExecModeExec).Scan(&backend, &version)
	if err != nil {
		return c, err
	}
	if version < 14 {
		return c, fmt.Errorf("it is Postgres %d, and 14 or later is needed", version)
	}
	fitted := c.pool.Copy()
	// A pooler greets us with a process id of its own invention. Behind one, a
	// statement prepared on one server connection is missing on the next.
	if backend != conn.PgConn().PID() && fitted.ConnConfig.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		fitted.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return Config{fitted}, nil
}

// Pool returns a pool of at most size connections, which it opens as needed.
func (c Config) Pool(ctx context.Context, size int32) (*pgxpool.Pool, error) {
	config := c.pool.Copy()
	config.MaxConns, config.ConnConfig.Tracer = size, &shedder{}
	return pgxpool.NewWithConfig(ctx, config)
}
