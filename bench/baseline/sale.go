package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/stripe/stripe-go/v76"
	"github.com/stripe/stripe-go/v76/webhook"
)

func (s *shop) webhook(w http.ResponseWriter, r *http.Request) {
	began := time.Now()
	status, err := s.receive(r.Context(), http.MaxBytesReader(w, r.Body, 1<<20), r.Header.Get("Stripe-Signature"))
	w.WriteHeader(status)
	if err != nil {
		slog.Error("delivery refused", "error", err)
	}
	slog.Info("request", "method", r.Method, "path", r.URL.Path, "status", status, "duration", time.Since(began))
}

func (s *shop) receive(ctx context.Context, body io.Reader, signature string) (status int, err error) {
	payload, err := io.ReadAll(body)
	if err != nil {
		return http.StatusBadRequest, err
	}
	event, err := webhook.ConstructEventWithOptions(payload, signature, s.secret, webhook.ConstructEventOptions{IgnoreAPIVersionMismatch: true})
	if err != nil {
		return http.StatusBadRequest, err
	}
	if event.Type != stripe.EventTypeCheckoutSessionCompleted {
		return http.StatusOK, nil
	}
	err = pgx.BeginFunc(ctx, s.db, func(tx pgx.Tx) error {
		inserted, err := tx.Exec(ctx, `insert into events (id, type, object) values ($1, $2, $3) on conflict do nothing`,
			event.ID, string(event.Type), []byte(event.Data.Raw))
		if err == nil && inserted.RowsAffected() == 1 {
			_, err = s.queue.InsertTx(ctx, tx, fulfilArgs{event.ID}, nil)
		}
		return err
	})
	if err != nil {
		return http.StatusServiceUnavailable, err
	}
	return http.StatusOK, nil
}

type fulfilArgs struct {
	Event string `json:"event"`
}

func (fulfilArgs) Kind() string { return "fulfil" }

func (s *shop) fulfil(ctx context.Context, job *river.Job[fulfilArgs]) error {
	var object []byte
	if err := s.db.QueryRow(ctx, `select object from events where id = $1`, job.Args.Event).Scan(&object); err != nil {
		return err
	}
	var session stripe.CheckoutSession
	if err := json.Unmarshal(object, &session); err != nil {
		return river.JobCancel(err)
	}
	if session.PaymentStatus == stripe.CheckoutSessionPaymentStatusUnpaid || session.Metadata["kind"] != "license" {
		return nil
	}
	return pgx.BeginFunc(ctx, s.db, func(tx pgx.Tx) error {
		var mail mailArgs
		err := tx.QueryRow(ctx, `insert into licenses (email, token, session_id) values ($1, $2, $3) on conflict do nothing returning id`,
			session.Metadata["email"], rand.Text()[:12], session.ID).Scan(&mail.License)
		if errors.Is(err, pgx.ErrNoRows) { // Granted already.
			return nil
		}
		if err == nil {
			_, err = s.queue.InsertTx(ctx, tx, mail, &river.InsertOpts{Queue: mailQueue})
		}
		return err
	})
}
