package dev

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
)

// deviceSteps play the machines of the start page's app.
var deviceSteps = []step{
	{"Activate one machine more than the licence allows", (*tour).fillPlaces},
	{"Replace an old machine from the new one", (*tour).replaceMachine},
	{"Refund the licence while that machine is offline", (*tour).refundOffline},
}

// fitsDeviceSteps reports whether there are machines enough to fill a product's places, and a buyer may replace one.
func fitsDeviceSteps(p catalog.Product) bool {
	return p.Devices > 0 && p.Devices < len(machineNames) && p.DeviceChanges > 0
}

func (t *tour) newestMachine() *machine { return &t.owned[len(t.owned)-1] }

func (t *tour) fillPlaces(ctx context.Context) (string, error) {
	t.buyer = buyer{Email: "traveller@example.com", Product: t.deviceProduct}
	if err := t.buy(ctx, "/api/checkout", t.buyer); err != nil {
		return "", err
	}
	if _, err := t.readToken(ctx); err != nil {
		return "", err
	}
	limit := t.catalog.Products[t.deviceProduct].Devices
	for i := range limit + 1 {
		m := newMachine(i+1, t.buyer)
		err := t.check(ctx, &m, "")
		if err := cmp.Or(err, expect(t.judge(m).Licensed == (i < limit), "with a limit of %d, machine %d is %+v", limit, m.Number, t.judge(m))); err != nil {
			return "", err
		}
		t.owned = append(t.owned, m)
	}
	var names []string
	for _, holder := range t.newestMachine().Lock.Holders {
		names = append(names, holder.Name.Label())
	}
	slices.Sort(names)
	return "It gets 409 device_limit, with those that hold the places: " + strings.Join(names, ", "), expect(len(names) == limit, "the refusal lists %q", names)
}

func (t *tour) replaceMachine(ctx context.Context) (string, error) {
	added := t.newestMachine()
	chosen := added.Lock.Holders[0]
	old := &t.owned[slices.Index(machineNames, chosen.Name.Label())]
	err := cmp.Or(t.check(ctx, added, chosen.Ref), t.check(ctx, old, ""), t.awaitIdle(ctx))
	mailed := slices.ContainsFunc(t.mail.To(t.buyer.Email), func(m mailbox.Message) bool { return strings.Contains(m.Subject, "replaced") })
	return fmt.Sprintf("One request moves the place to %s. %s is locked at its next check, and the buyer is mailed", added.DeviceName(), old.DeviceName()), cmp.Or(err,
		expect(t.judge(*added).Licensed, "the new machine is locked: %s", added.Lock.Words),
		expect(old.Lock.Code == "device_limit", "the old machine is %+v", t.judge(*old)),
		expect(mailed, "no mail tells of the replacement"))
}

func (t *tour) refundOffline(ctx context.Context) (string, error) {
	m := t.newestMachine()
	if _, err := t.press(ctx, path.Base(t.payURL), "refund"); err != nil {
		return "", err
	}
	offline, later := t.judge(*m), *m
	later.Ahead = time.Until(offline.CertificateEnd.UTC()) + time.Second
	err := t.check(ctx, m, "")
	return "Its signed certificate works until " + offline.CertificateEnd.Words() + ", and no longer. Back online, it is locked at once", cmp.Or(err,
		expect(offline.Licensed && !t.judge(later).Licensed, "the certificate gives %+v now, and %+v after its end", offline, t.judge(later)),
		expect(m.Lock.Code == "no_license", "back online, the machine is %+v", t.judge(*m)))
}
