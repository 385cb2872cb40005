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

func TestPercentilesAreByNearestRank(t *testing.T) {
	t.Parallel()
	for p, want := range map[int]int{20: 1, 50: 3, 99: 5} {
		if got := percentile([]int{5, 3, 1, 4, 2}, p); got != want {
			t.Errorf("p%d is %d, want %d", p, got, want)
		}
	}
}
