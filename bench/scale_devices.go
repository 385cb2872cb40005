package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

var knownDevicePath = scalePath{"validate a known device, with a certificate", (*store).validateDevice}

// scaleDevices is one path of scale. It seeds only the tables that validate reads, which takes much less time.
func (b *bench) scaleDevices(ctx context.Context) error {
	if len(b.Scenarios) == 0 { // It was not asked for by name, and scale has run.
		return nil
	}
	heading("scale-devices: %d against %d licences, each with its purchase, its grant and %d devices", b.Licenses/10, b.Licenses, seededDevices)
	return b.inStores(ctx, scalePlan{
		seed:   func(s *store, ctx context.Context) error { return seedForDevices(ctx, s.Shop, s.licenses) },
		tables: []string{"licenses", "purchases", "grants", "license_devices"},
		paths:  []scalePath{knownDevicePath},
	})
}

func (s *store) validateDevice(ctx context.Context, i int) (time.Duration, error) {
	email, token := s.anyBuyer()
	got, err := s.public.expectCertificate(ctx, validateOn(i, email, token, 1+rand.N(seededDevices)))
	if err == nil && !bytes.Contains(s.public.body.Bytes(), fmt.Appendf(nil, `"used":%d,`, seededDevices)) {
		err = fmt.Errorf("the device was not one that its licence knew: %s", &s.public.body)
	}
	return got.took, err
}
