package ops

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/attention"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/message"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/queue"
)

// EndpointState sums up an endpoint's health.
type EndpointState string

// The states.
const (
	EndpointOK      EndpointState = "ok"
	EndpointFailing EndpointState = "failing" // a message has failed since its last success
	EndpointDown    EndpointState = "down"    // so many have that the others are held
	EndpointMissing EndpointState = "missing" // it has left the catalogue, and messages wait for it
)

// Endpoint is a row of the list of endpoints.
type Endpoint struct {
	Name          string        `json:"name"`
	URL           string        `json:"url"` // without its password; empty if the endpoint is missing
	State         EndpointState `json:"state"`
	Waiting       int           `json:"waiting"` // messages that are neither delivered nor dismissed
	LastSuccessAt *time.Time    `json:"lastSuccessAt"`
	FailingSince  *time.Time    `json:"failingSince"`
	LastError     string        `json:"lastError"`
	NextProbeAt   *time.Time    `json:"nextProbeAt"` // null unless it is down
}

// Endpoints lists the catalogue's endpoints, and any others for which messages wait. It needs Catalog.
func (svc *Service) Endpoints(ctx context.Context) ([]Endpoint, error) {
	endpoints, err := postgres.All[Endpoint](ctx, svc.DB, `
		select name, '', case
				when listed is null then 'missing' when `+endpoint.Down+` then 'down' when failing_since is not null then 'failing' else 'ok' end,
			waiting, last_success_at, failing_since, coalesce(last_error, ''), case when `+endpoint.Down+` then probe_at end
		from (select unnest($1::text[]) collate "C", true) wanted (name, listed) full join endpoint_health using (name),
			lateral (select count(*) from endpoint_messages where endpoint = name and `+message.Waiting+`) m (waiting)
		where listed or waiting > 0 order by name`, svc.Catalog.EndpointNames())
	for i, e := range endpoints {
		endpoints[i].URL = svc.Catalog.Endpoints[e.Name].ShownURL()
	}
	return endpoints, err
}

func (svc *Service) listed(name string) error {
	if _, ok := svc.Catalog.Endpoints[name]; !ok {
		return ledger.Refusef("the catalogue has no endpoint %q; it has: %s", name, cmp.Or(strings.Join(svc.Catalog.EndpointNames(), ", "), "none"))
	}
	return nil
}

// Ping posts a signed message of type ping, and returns what came of it. Nothing is stored,
// but after a success the endpoint's held messages are tried at once. It needs Catalog and Secrets.
func (svc *Service) Ping(ctx context.Context, name string) (endpoint.Attempt, error) {
	if err := svc.listed(name); err != nil {
		return endpoint.Attempt{}, err
	}
	if svc.Secrets[name] == nil {
		return endpoint.Attempt{}, ledger.Refusef("%s is not set in this process, so it cannot sign a message", catalog.SecretSetting(name))
	}
	type data struct {
		ID string `json:"id"`
	}
	body, _ := json.Marshal(struct { // Strings and a time of today always encode.
		Type      string    `json:"type"`
		Timestamp time.Time `json:"timestamp"`
		Data      data      `json:"data"`
	}{"ping", time.Now().UTC(), data{name}})
	client := endpoint.NewClient(svc.Catalog.Endpoints[name].URL, svc.Secrets[name])
	defer client.Close()
	attempt := client.Post(ctx, message.NewID(), body)
	if attempt.Delivered() {
		// If this fails, as on a read-only database, the next probe is at most a little later.
		_ = postgres.InTx(ctx, svc.DB, func(tx *postgres.Tx) error {
			endpoint.ProbeNow(tx, []string{name})
			return nil
		})
	}
	return attempt, nil
}

// ReplayEndpoint sends all of an endpoint's waiting messages now, and returns how many there
// are. If the endpoint is still down, one is tried and the others go on waiting. It needs Catalog.
func (svc *Service) ReplayEndpoint(ctx context.Context, by audit.Actor, name string) (waiting int, err error) {
	if err := svc.listed(name); err != nil {
		return 0, err
	}
	err = svc.changeSeveral(ctx, by, func(l *ledger.Ledger) error {
		// The others go as soon as the endpoint is up.
		jobs, err := postgres.All[struct {
			ID      int64
			Message string
		}](ctx, l.Tx, `
			select j.id, j.message_id from `+queue.Jobs+` j
			where (j.unfinished or j.failed) and j.endpoint = $1 and (j.failed or j.has_errors or j.scheduled_at > now())
				and not `+attention.JobDismissed, name)
		if err != nil {
			return err
		}
		ids, messages := make([]int64, len(jobs)), make([]string, len(jobs))
		for i, job := range jobs {
			ids[i], messages[i] = job.ID, job.Message
		}
		if _, err := svc.Queue.Replay(ctx, l.Tx, ids); err != nil {
			return err
		}
		message.Undismiss(l.Tx, messages)
		if waiting, err = postgres.Value[int](ctx, l.Tx, `select count(*) from endpoint_messages where endpoint = $1 and `+message.Waiting, name); err != nil {
			return err
		}
		audit.Record(l.Tx, by, audit.Entry{Action: "endpoint.replayed", Detail: fmt.Sprintf("%s: %d waiting", name, waiting)})
		endpoint.ProbeNow(l.Tx, []string{name})
		return nil
	})
	return waiting, err
}
