package app

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/oncepaid/oncepaid/internal/web"
)

func healthRoutes(db *pgxpool.Pool) []web.Route {
	ok := func(w http.ResponseWriter, _ *http.Request) error {
		return web.WriteJSON(w, http.StatusOK, struct {
			Status string `json:"status"`
		}{"ok"})
	}
	probe := &databaseProbe{db: db}
	return []web.Route{
		web.Get("/healthz", web.Bounded("no work"), ok),
		web.Get("/readyz", web.Bounded("one query a second"), func(w http.ResponseWriter, r *http.Request) error {
			if err := probe.check(r.Context()); err != nil {
				return err
			}
			return ok(w, r)
		}),
	}
}

// databaseProbe asks the database once a second at most, however often it is asked.
type databaseProbe struct {
	db *pgxpool.Pool

	mu       sync.Mutex
	answered time.Time
	answer   error
}

func (p *databaseProbe) check(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.answered) >= time.Second {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
		defer cancel()
		p.answer, p.answered = p.db.Ping(ctx), time.Now()
	}
	return p.answer
}
