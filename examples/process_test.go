package examples_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// process is a running receiver.
type process struct {
	shop *shoptest.Shop
	db   *pgxpool.Pool
	url  string
}

func start(s *shoptest.Shop, command []string, databaseURL, secrets string) process {
	t := s.T
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "DATABASE_URL="+databaseURL, "ONCEPAID_ENDPOINT_SECRET_APP="+secrets, "LISTEN_HOST=", "PORT=0")
	cmd.Stderr = t.Output()
	out := shoptest.Must(cmd.StdoutPipe())
	shoptest.Equal(t, "start "+command[0], cmd.Start(), nil)
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait() // It reports the kill.
	})
	var port int
	_, err := fmt.Fscanf(bufio.NewReader(out), "Listening on port %d\n", &port)
	shoptest.Equal(t, "read the receiver's port", err, nil)
	db := shoptest.Must(pgxpool.New(t.Context(), databaseURL))
	t.Cleanup(db.Close)
	return process{s, db, fmt.Sprintf("http://127.0.0.1:%d/hooks/oncepaid", port)}
}

// message is one that Oncepaid has stored.
type message struct{ ID, Body string }

// headers signs a message as if it were sent at some time.
func (m message) headers(at time.Time, secrets ...string) []string {
	var signatures []string
	for _, secret := range secrets {
		signatures = append(signatures, shoptest.Must(shoptest.Must(standardwebhooks.NewWebhook(secret)).Sign(m.ID, at, []byte(m.Body))))
	}
	return []string{"webhook-id", m.ID, "webhook-timestamp", strconv.FormatInt(at.Unix(), 10), "webhook-signature", strings.Join(signatures, " ")}
}

func (p process) post(body string, headers ...string) (status int) {
	return p.shop.Do(http.MethodPost, p.url, body, headers...).Status
}

// deliver posts a message as Oncepaid does during a rotation.
func (p process) deliver(m message) (status int) {
	return p.post(m.Body, m.headers(time.Now(), newSecret, oldSecret)...)
}

func (p process) deliverInTurn(messages []message) {
	p.shop.T.Helper()
	for _, m := range messages {
		shoptest.Equal(p.shop.T, "deliver "+m.Body, p.deliver(m), http.StatusNoContent)
	}
}

func (p process) exec(sql string) {
	p.shop.T.Helper()
	_, err := p.db.Exec(p.shop.T.Context(), sql)
	shoptest.Equal(p.shop.T, sql, err, nil)
}

func (p process) count(rows string) int {
	return shoptest.Must(postgres.Value[int](p.shop.T.Context(), p.db, `select count(*) from `+rows))
}
