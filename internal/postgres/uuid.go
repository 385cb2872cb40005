package postgres

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// uuidCodec sends our ids as their bytes. Left alone, pgx prints each one, fails
// to encode that text, formats the error, and parses the text again.
type uuidCodec struct{ pgtype.UUIDCodec }

func useUUIDCodec(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "uuid", OID: pgtype.UUIDOID, Codec: uuidCodec{}})
	return nil
}

func (c uuidCodec) PlanEncode(m *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ours := asNullUUID(value); ours && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.UUIDCodec.PlanEncode(m, oid, format, value)
}

func (uuidCodec) Encode(value any, buf []byte) ([]byte, error) {
	if id, _ := asNullUUID(value); id.Valid {
		return append(buf, id.UUID[:]...), nil
	}
	return nil, nil
}

func asNullUUID(value any) (_ uuid.NullUUID, ours bool) {
	if id, ok := value.(uuid.UUID); ok {
		return uuid.NullUUID{UUID: id, Valid: true}, true
	}
	id, ok := value.(uuid.NullUUID)
	return id, ok
}
