package ops

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/oncepaid/oncepaid/internal/sheet"
)

const (
	// importPage is how many rows an import sends to the database at a time.
	importPage = 2000
	// importPageBytes ends a page early, because a row with many devices can have megabytes.
	importPageBytes = 2 << 20
)

// rowReader makes a value from a row, or reports false to leave the row out.
type rowReader[T any] func(sheet.Row) (T, bool)

// eachPage calls use with the values of each page of rows. It reads the next page
// meanwhile, on another goroutine. A page may be empty: sending that too keeps
// the transaction from being ended as idle.
func eachPage[T any](ctx context.Context, s *sheet.Sheet, read rowReader[T], use func([]T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	pages := make(chan []T)
	send := func(page []T) error {
		select {
		case pages <- page:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	group.Go(func() error {
		defer close(pages)
		var page []T
		rows, size := 0, 0
		err := s.Each(func(row sheet.Row) (err error) {
			if value, wanted := read(row); wanted {
				page = append(page, value)
			}
			if rows, size = rows+1, size+row.Size(); rows == importPage || size >= importPageBytes {
				err, page, rows, size = send(page), nil, 0, 0
			}
			return err
		})
		if err != nil {
			return err
		}
		return send(page)
	})
	group.Go(func() error {
		for page := range pages {
			if err := use(page); err != nil {
				return err
			}
		}
		return nil
	})
	return group.Wait()
}

// onLines reads only the rows on the given lines, which are in order.
func onLines[T any](lines []int, read rowReader[T]) rowReader[T] {
	return func(row sheet.Row) (none T, wanted bool) {
		if _, found := slices.BinarySearch(lines, row.Line); !found {
			return none, false
		}
		return read(row)
	}
}
