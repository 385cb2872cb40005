package main

import (
	"reflect"
	"slices"
	"testing"
)

func TestAPlanFollowsFromItsSeed(t *testing.T) {
	t.Parallel()
	script := func(p plan) (order []string) {
		for _, b := range p.everyone() {
			order = append(order, b.email+b.scenario.name+b.at.String())
		}
		return order
	}
	if !reflect.DeepEqual(newPlan(7, 400), newPlan(7, 400)) {
		t.Error("one seed gave two plans")
	}
	if slices.Equal(script(newPlan(7, 400)), script(newPlan(8, 400))) {
		t.Error("two seeds gave one plan")
	}
}

func TestAPlanOfAnySizeHasEverything(t *testing.T) {
	t.Parallel()
	for _, sales := range []int{minSales, salesPerRound, salesPerRound + 1, 10_000} {
		p := newPlan(uint64(sales), sales)
		everyone := p.everyone()
		if len(everyone) != sales {
			t.Errorf("a plan for %d sales has %d", sales, len(everyone))
		}
		for _, s := range slices.Concat(commonOrders, commonProducts, rareScenarios) {
			if !slices.ContainsFunc(everyone, func(b buyer) bool { return b.scenario == s }) {
				t.Errorf("%d sales: nobody is to %s", sales, s.name)
			}
		}
		for i, track := range p.tracks {
			for _, f := range tracks[i] {
				if !slices.ContainsFunc(track, func(b injection) bool { return b.fault == f }) {
					t.Errorf("%d sales: %q never happens", sales, f.name)
				}
			}
			if last := track[len(track)-1]; last.at+last.lasts != p.length {
				t.Errorf("%d sales: a track's last fault ends at %s of %s", sales, last.at+last.lasts, p.length)
			}
		}
	}
}
