package ledger

import (
	"context"

	"github.com/google/uuid"
)

// Expire notes that licences have stopped working, so that endpoints are told. It
// changes nothing about one that has been renewed meanwhile.
func (l *Ledger) Expire(ctx context.Context, ids []uuid.UUID) error {
	drafts, err := l.lockLicenses(ctx, ids...)
	l.saveAll(Action{}, drafts...)
	return err
}
