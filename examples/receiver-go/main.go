// Command receiver-go keeps a balance of credits from Oncepaid's messages. Copy it into your own service.
//
// Messages may come twice, out of order or at the same time, and each holds the whole state of
// its order. So it never adds to a balance: it keeps each order's highest revision, and sums the orders.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

const (
	kind           = "credits" // its key under [kinds] in the catalogue
	creditsPerUnit = 100
	maxBodyBytes   = 1 << 20
)

// In your own service, make this a migration.
const schema = `
	create table if not exists credit_orders (
		id          text primary key,
		revision    bigint not null, -- too large for an integer
		account     text,            -- null if no message has named one
		credits     bigint not null,
		amount_kept bigint not null, -- in the currency's smallest unit
		currency    text not null
	);
	create index if not exists credit_orders_account on credit_orders (account);
	create or replace view credit_balances as
		select account, sum(credits)::bigint as credits from credit_orders group by account`

// One statement locks the row, so deliveries at the same time take turns. The account comes from
// any revision that has one: after an erasure, the newest may have no email and no reference.
const upsert = `
	insert into credit_orders as stored (id, revision, account, credits, amount_kept, currency)
	values ($1, $2, $3, $4, $5, $6)
	on conflict (id) do update set
		account     = coalesce(stored.account, excluded.account),
		revision    = greatest(stored.revision, excluded.revision),
		credits     = case when excluded.revision > stored.revision then excluded.credits else stored.credits end,
		amount_kept = case when excluded.revision > stored.revision then excluded.amount_kept else stored.amount_kept end`

// order is the data of an order.changed message. A null becomes "".
type order struct {
	ID             string `json:"id"`
	Revision       int64  `json:"revision"`
	Status         string `json:"status"`
	Kind           string `json:"kind"`
	Quantity       int64  `json:"quantity"`
	TenantID       string `json:"tenantId"`
	Reference      string `json:"reference"`
	Email          string `json:"email"`
	Amount         int64  `json:"amount"`
	AmountRefunded int64  `json:"amountRefunded"`
	Currency       string `json:"currency"`
}

// account says whose credits they are. A buyer can type any reference or email,
// so the prefix keeps those apart from tenants, whose ids are verified.
func (o order) account() *string {
	switch {
	case o.TenantID != "":
		return new("tenant:" + o.TenantID)
	case o.Reference != "":
		return new("reference:" + o.Reference)
	case o.Email != "":
		return new("email:" + o.Email)
	default:
		return nil // The order is still stored, for you to give to someone.
	}
}

// worth returns the order's credits, and the money that you still have for them.
func (o order) worth() (credits, amountKept int64) {
	if o.Status != "paid" { // After a won dispute or a failed refund, a new revision says "paid" again.
		return 0, 0
	}
	credits, amountKept = o.Quantity*creditsPerUnit, o.Amount-o.AmountRefunded
	if o.Amount == 0 { // A free order gets all of its credits.
		return credits, 0
	}
	return credits * amountKept / o.Amount, amountKept // A partial refund takes its share. This rounds down.
}

type receiver struct {
	db      *pgxpool.Pool
	secrets []*standardwebhooks.Webhook // two while one replaces the other
}

func (rc receiver) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil {
		http.Error(w, "The body is too large, or did not arrive.", http.StatusRequestEntityTooLarge)
		return
	}
	// The signature is of the exact bytes, so verify before you parse. The library also checks the timestamp.
	signed := func(secret *standardwebhooks.Webhook) bool { return secret.Verify(body, r.Header) == nil }
	if !slices.ContainsFunc(rc.secrets, signed) {
		http.Error(w, "The signature or the timestamp is wrong.", http.StatusUnauthorized)
		return
	}
	if err := rc.apply(r.Context(), body); err != nil {
		log.Printf("message %s: %v", r.Header.Get("webhook-id"), err)
		http.Error(w, "The message was not stored.", http.StatusInternalServerError) // Oncepaid sends it again.
		return
	}
	w.WriteHeader(http.StatusNoContent) // Only after the commit, because a 2xx ends the retries.
}

// apply stores an order of credits. It accepts ping, other types and other kinds, which would otherwise be retried.
func (rc receiver) apply(ctx context.Context, body []byte) error {
	var message struct {
		Type string          `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := json.Unmarshal(body, &message); err != nil || message.Type != "order.changed" {
		return err
	}
	var o order
	if err := json.Unmarshal(message.Data, &o); err != nil || o.Kind != kind {
		return err
	}
	credits, amountKept := o.worth()
	// The account is a buyer's text. It goes into SQL only as a parameter; escape it if you show it on a page.
	_, err := rc.db.Exec(ctx, upsert, o.ID, o.Revision, o.account(), credits, amountKept, o.Currency)
	return err
}

func run(ctx context.Context) (err error) {
	databaseURL, secrets := os.Getenv("DATABASE_URL"), os.Getenv("ONCEPAID_ENDPOINT_SECRET_APP")
	if databaseURL == "" || secrets == "" {
		return errors.New("set DATABASE_URL and ONCEPAID_ENDPOINT_SECRET_APP")
	}
	var rc receiver
	for text := range strings.SplitSeq(secrets, ",") {
		secret, err := standardwebhooks.NewWebhook(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("ONCEPAID_ENDPOINT_SECRET_APP: %w", err)
		}
		rc.secrets = append(rc.secrets, secret)
	}
	if rc.db, err = pgxpool.New(ctx, databaseURL); err != nil {
		return fmt.Errorf("DATABASE_URL: %w", err)
	}
	defer rc.db.Close()
	if _, err := rc.db.Exec(ctx, schema); err != nil {
		return fmt.Errorf("create the table: %w", err)
	}

	host, port := cmp.Or(os.Getenv("LISTEN_HOST"), "127.0.0.1"), cmp.Or(os.Getenv("PORT"), "4300")
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return err
	}
	fmt.Println("Listening on port", listener.Addr().(*net.TCPAddr).Port)
	routes := http.NewServeMux()
	routes.Handle("POST /hooks/oncepaid", rc)
	server := http.Server{Handler: routes, ReadTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	return server.Serve(listener)
}

func main() {
	log.Fatal(run(context.Background()))
}
