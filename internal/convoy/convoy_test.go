package convoy

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

// stalled is a line whose first trip is under way, and whose trips end when told to.
func stalled() (line *Line[int], trips *[][]int, end chan<- error) {
	trips, ends := new([][]int), make(chan error)
	line = New(func(_ context.Context, loads []int) error {
		*trips = append(*trips, slices.Sorted(slices.Values(loads)))
		return <-ends
	})
	go func() { _ = line.Send(0, 0) }()
	synctest.Wait()
	return line, trips, ends
}

func TestThoseWhoComeDuringATripShareTheNextAndItsError(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		line, trips, end := stalled()
		results, failure := make(chan error, 2), errors.New("down")
		for _, load := range []int{1, 2} {
			go func() { results <- line.Send(load, 0) }()
		}
		synctest.Wait()
		end <- nil
		if synctest.Wait(); len(results) > 0 {
			t.Fatal("a caller was answered by a trip that did not carry its load")
		}
		end <- failure
		if first, second := <-results, <-results; !errors.Is(first, failure) || !errors.Is(second, failure) {
			t.Errorf("got %v and %v, want the trip's failure for both", first, second)
		}
		if want := [][]int{{0}, {1, 2}}; !slices.EqualFunc(*trips, want, slices.Equal) {
			t.Errorf("the trips were %v, want %v", *trips, want)
		}
	})
}

func TestAFullLineRefusesAtOnce(t *testing.T) {
	t.Parallel()
	for _, fill := range []struct{ callers, bytes int }{{maxWaiting, 0}, {2, maxWaitingBytes / 2}} {
		synctest.Test(t, func(t *testing.T) {
			line, trips, end := stalled()
			for range fill.callers {
				go func() { _ = line.Send(1, fill.bytes) }()
			}
			synctest.Wait()
			if err := line.Send(2, 0); !errors.Is(err, ErrFull) {
				t.Errorf("%+v: got %v, want ErrFull", fill, err)
			}
			close(end)
			if synctest.Wait(); len((*trips)[1]) != fill.callers {
				t.Errorf("%+v: %d were carried", fill, len((*trips)[1]))
			}
		})
	}
}
