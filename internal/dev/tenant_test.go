package dev

import (
	"cmp"
	"io"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func TestTheStartPagePlaysATenantAndItsNeighbour(t *testing.T) {
	t.Parallel()
	run, steps := newTour(start(t, "")), slices.Concat(subscribeSteps, switchSteps, periodSteps)
	see := func(path string, form url.Values, want string) {
		t.Helper()
		page, _, err := visit(t.Context(), run.StartURL+path, form)
		must(t, cmp.Or(err, expect(strings.Contains(page, want), "after %s %v the page lacks %q:\n%s", path, form, want, page)))
	}
	see("/tenant", url.Values{}, "409 no_customer")
	see("/tenant", url.Values{"plan": {"solo"}}, "price_solo")
	must(t, run.walk(t.Context(), io.Discard, steps[:1]))
	see("/", nil, "Renews")
	see("/tenant", url.Values{"plan": {"solo"}}, "409 already_subscribed")
	see("/tenant", url.Values{}, "Cancel at the end of the period")
	must(t, run.walk(t.Context(), io.Discard, steps[2:7]))
	see("/", nil, "Ends")
	see("/neighbour", url.Values{}, "the quiet one got its checkout")
}
