package catalog_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
)

const onePlan = "app = 'a'\nname = 'A'\n[plans.team]\nprice = 'price_team'\n"

func TestMistakesInAPlanAreNamed(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"trial = '731d'":      "plans.team.trial is longer",
		"trial = '25mo'":      "plans.team.trial is longer",
		"trial = '3y'":        "plans.team.trial is longer",
		"trial = '2w'":        "not a length of time",
		"max_seats = 0":       "plans.team.max_seats",
		"max_seats = 1000000": "plans.team.max_seats",
		"tenants = []":        "plans.team.tenants is empty",
		"tenants = [' ']":     "plans.team.tenants has a blank id",
	} {
		if _, err := catalog.Parse(onePlan + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestAPlansTrialGoesByTheCalendar(t *testing.T) {
	t.Parallel()
	morning := time.Date(2027, time.February, 1, 0, 0, 1, 0, time.UTC)
	for line, want := range map[string]int64{"": 0, "trial = '14d'": 14, "trial = '1mo'": 28, "trial = '1y'": 365, "trial = '2y'": 730} {
		plan := parse(t, onePlan+line).Plans["team"]
		if first, later := plan.TrialDays(morning), plan.TrialDays(morning.Add(23*time.Hour)); first != want || later != want {
			t.Errorf("%q: got %d days and then %d, want %d", line, first, later, want)
		}
	}
}

func TestOnlyPublicPlansAreOnSale(t *testing.T) {
	t.Parallel()
	c := parse(t, onePlan+"[plans.deal]\nprice = 'price_deal'\ntenants = ['acme']\n[plans.old]\nprice = 'price_old'\nretired = true")
	if got := fmt.Sprint(c.PlansOnSale()); got != "[team]" {
		t.Errorf("got %s", got)
	}
}
