package main

import (
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

func TestTheBusiestSecondNeedNotStartOnASecond(t *testing.T) {
	t.Parallel()
	var calls []stripesim.Call
	for _, at := range []int64{1100, 0, 800, 900, 1799, 1800, 5000} {
		calls = append(calls, stripesim.Call{Time: time.UnixMilli(at)})
	}
	if got := busiestSecond(calls); got != 4 {
		t.Errorf("the busiest second has %d calls, want 4", got)
	}
}

func TestASlowdownComparesRoundsInPairs(t *testing.T) {
	t.Parallel()
	// The machine's speed doubles with each round.
	middle, least, most := slowdown([]float64{50, 250, 300}, []float64{100, 200, 400})
	if middle != 25 || least != -25 || most != 50 {
		t.Errorf("the slowdown is %v%%, from %v%% to %v%%; want 25%%, from -25%% to 50%%", middle, least, most)
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	t.Parallel()
	for p, want := range map[int]int{20: 1, 50: 3, 99: 5} {
		if got := percentile([]int{5, 3, 1, 4, 2}, p); got != want {
			t.Errorf("p%d is %d, want %d", p, got, want)
		}
	}
}
