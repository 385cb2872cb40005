package message

import (
	"encoding/json"

	"github.com/oncepaid/oncepaid/internal/endpoint"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

// Attempted is one attempt to deliver a message.
type Attempted struct {
	MessageID string
	endpoint.Attempt
}

// RecordAttempts adds attempts to their messages. A message keeps its first attempt and its last 99.
func RecordAttempts(tx *postgres.Tx, attempts []Attempted) {
	postgres.ExecRowsLater(tx, `
		update endpoint_messages m set
			attempts = case when jsonb_array_length(attempts) < 100 then attempts else attempts - 1 end
				|| case when erased then a.attempt::jsonb - 'reply' else a.attempt::jsonb end,
			delivered_at = case when a.delivered then now() else delivered_at end
		from unnest($1::text[], $2::text[], $3::bool[]) a (id, attempt, delivered) where m.id = a.id`,
		attempts, func(a Attempted) []any {
			attempt, _ := json.Marshal(a.Attempt) // Strings and numbers always encode.
			return []any{a.MessageID, string(attempt), a.Delivered()}
		})
}
