package device_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/term"
)

const day = 24 * 60 * 60

func TestAdmit(t *testing.T) {
	t.Parallel()
	devices := []device.Device{{Digest: "1", Ref: "laptop"}, {Digest: "2", Ref: "vault", CertifiedUntil: day}}
	for name, c := range map[string]struct {
		limit, changesLeft int
		replace, want      string
	}{
		"a free place":                        {3, 1, "", "takes a place"},
		"no free place":                       {2, 1, "", "*device.LimitError"},
		"a swap":                              {2, 1, "laptop", "replaces laptop"},
		"a swap beside a free place":          {3, 1, "laptop", "replaces laptop"},
		"a swap under a lowered limit":        {1, 1, "laptop", "replaces laptop"},
		"a swap with no changes left":         {2, 0, "laptop", "*device.TooManyChangesError"},
		"a free place with no changes left":   {3, 0, "", "takes a place"},
		"an unknown ref":                      {2, 0, "gone", "*device.LimitError"},
		"an unknown ref and a free place":     {3, 0, "gone", "takes a place"},
		"a digest is not a ref":               {2, 1, "1", "*device.LimitError"},
		"a certified device":                  {2, 1, "vault", "*device.LimitError"},
		"a certified device and a free place": {3, 1, "vault", "takes a place"},
	} {
		got := "takes a place"
		if replaced, err := (device.Places{Devices: devices, Limit: c.limit, MaxChanges: c.changesLeft}).Admit(c.replace); err != nil {
			got = fmt.Sprintf("%T", err)
		} else if replaced != nil {
			got = "replaces " + replaced.Ref
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheNextChangeComesWhenEnoughHaveLeftTheWindow(t *testing.T) {
	t.Parallel()
	for allowed, want := range []term.Time{0, 33 * day, 32 * day, 31 * day, 0} {
		if got := (device.Places{Changes: []term.Time{day, 2 * day, 3 * day}, MaxChanges: allowed}).NextChangeAt(); got != want {
			t.Errorf("with %d allowed: got %s, want %s", allowed, got, want)
		}
	}
}

func TestIdentifyCountsCharacters(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("鍵", device.MaxLength)
	for _, c := range []struct {
		id   string
		name *string
		ok   bool
	}{{"a", nil, true}, {longest, &longest, true}, {"", nil, false}, {longest + "a", nil, false}, {"a", new(""), false}, {"a", new(longest + "a"), false}, {"\xff", nil, false}} {
		if _, err := device.Identify(c.id, c.name); (err == nil) != c.ok {
			t.Errorf("%q, %v: got %v", c.id, c.name, err)
		}
	}
}
