package shoptest

import (
	"strings"
	"sync"
	"testing"
)

// Everything is a catalogue that sells a licence, an upgrade and a plan.
const Everything = Head + Products + "[plans.team]\nprice = \"price_team\"\n"

// Contains fails the test unless text holds each of the parts.
func Contains(t testing.TB, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%s: no %q in %q", what, part, text)
		}
	}
}

// Race calls do n times at once, and counts how often each result came.
func Race[T comparable](n int, do func(i int) T) map[T]int {
	results, start := make([]T, n), make(chan struct{})
	var racers sync.WaitGroup
	for i := range n {
		racers.Go(func() {
			<-start
			results[i] = do(i)
		})
	}
	close(start)
	racers.Wait()
	counts := map[T]int{}
	for _, result := range results {
		counts[result]++
	}
	return counts
}

// Count returns how many rows there are in a table, which a where clause may follow.
func (s *Shop) Count(rows string, args ...any) int {
	s.T.Helper()
	return Query[int](s, `select count(*) from `+rows, args...)
}
