package ops

import (
	"context"
	"slices"
)

// MessagesNamed returns the messages with some ids, each once and newest first. It refuses an id that names none.
func (svc *Service) MessagesNamed(ctx context.Context, ids ...string) (named []Message, err error) {
	for _, id := range slices.Backward(slices.Compact(slices.Sorted(slices.Values(ids)))) {
		m, err := oneMessage(ctx, svc.DB, id)
		if err != nil {
			return nil, err
		}
		named = append(named, m)
	}
	return named, nil
}
