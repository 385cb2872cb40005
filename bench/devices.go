package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/postgres"
)

const (
	// deviceTarget is a known device's rate, in per cent of plain validate's.
	deviceTarget = 70
	// seededDevices is how many seed_devices.sql gives each licence. One more has a place.
	seededDevices = 2
)

// validateOn is a check by a licence's nth device, counted from 1.
func validateOn(client int, email, token string, n int) request {
	return postJSON("/api/license/validate",
		fmt.Sprintf(`{"email":%q,"token":%q,"device":{"id":"%s-%d","name":"Laptop %[4]d"}}`, email, token, strings.ToUpper(token), n), from(client))
}

// expectCertificate is expect for a device, which must be counted and get a certificate.
func (c *client) expectCertificate(ctx context.Context, r request) (reply, error) {
	got, err := c.expect(ctx, r, http.StatusOK)
	if body := c.body.Bytes(); err == nil && (!bytes.Contains(body, []byte(`"certificate":"ey`)) || !bytes.Contains(body, []byte(`"devices":{`))) {
		err = fmt.Errorf("a reply lacks its certificate or its count of devices: %s", body)
	}
	return got, err
}

// deviceRows changes with any insert, update or delete of a device.
func deviceRows(ctx context.Context, shop *rig.Shop) (string, error) {
	return postgres.Value[string](ctx, shop.DB, `select format('%s rows of version %s', count(*), sum(xmin::text::bigint)) from license_devices`)
}

func (b *bench) devices(ctx context.Context) error {
	heading("devices: %d requests over %d connections in each of %d alternating rounds, for random ones of %d licences with %d devices each",
		b.Validations, b.Connections, b.Rounds, validatedLicenses, seededDevices)
	return b.inShop(ctx, func(shop *rig.Shop) error {
		if err := seedForDevices(ctx, shop, validatedLicenses); err != nil {
			return err
		}
		server, err := shop.Serve(ctx, "all")
		if err != nil {
			return err
		}
		if err := b.compareKnownDevices(ctx, shop, server); err != nil {
			return server.Explain(err)
		}
		return server.Explain(b.timeDeviceWrites(ctx, shop, server))
	})
}

// compareKnownDevices fails if a device's row is written, because it would then have measured something else.
func (b *bench) compareKnownDevices(ctx context.Context, shop *rig.Shop, server *rig.Replica) error {
	before, err := deviceRows(ctx, shop)
	if err != nil {
		return err
	}
	untimed := *b // It fills the caches, and lets the server's first maintenance end.
	untimed.Profile, untimed.Validations = false, 1+b.Validations/2
	if _, err := untimed.validateKnown(ctx, shop, server); err != nil {
		return err
	}
	t := newTable("round", "plain/s", "known device/s", "share", "target", "")
	defer t.print()
	var plain, known, shares []float64
	order := []struct {
		rates   *[]float64
		measure func(context.Context, *rig.Shop, *rig.Replica) (float64, error)
	}{{&plain, b.validateMany}, {&known, b.validateKnown}}
	for i := range b.Rounds {
		for _, kind := range order {
			rate, err := kind.measure(ctx, shop, server)
			if err != nil {
				return err
			}
			*kind.rates = append(*kind.rates, rate)
		}
		slices.Reverse(order) // Neither always goes first.
		shares = append(shares, 100*known[i]/plain[i])
		t.row("%d\t%.0f\t%.0f\t%.1f%%\t\t", i+1, plain[i], known[i], shares[i])
	}
	if after, err := deviceRows(ctx, shop); err != nil {
		return err
	} else if after != before {
		return fmt.Errorf("checks of known devices changed %s to %s", before, after)
	}
	t.row("median\t%.0f\t%.0f\t%.1f%%\t%d%% at least\t%s", median(plain), median(known), median(shares), deviceTarget, verdict(median(shares) >= deviceTarget))
	t.row("Every device got a certificate, and no device's row was written.")
	return nil
}

// validateKnown is validateMany from devices that have their places, and were seen within the hour.
func (b *bench) validateKnown(ctx context.Context, shop *rig.Shop, server *rig.Replica) (float64, error) {
	buyers := make([]int, b.Validations)
	for i := range buyers {
		buyers[i] = rand.N(validatedLicenses)
	}
	return b.validateDevices(ctx, shop, server, buyers, 1+rand.N(seededDevices))
}

// validateDevices returns validations a second, by the nth device of some buyers, who are counted from 0.
func (b *bench) validateDevices(ctx context.Context, shop *rig.Shop, server *rig.Replica, buyers []int, n int) (rate float64, err error) {
	requests := make([]request, len(buyers))
	for i, buyer := range buyers {
		email, token := seededBuyer(buyer + 1)
		requests[i] = validateOn(buyer+1, email, token, n)
	}
	err = b.profiled(ctx, shop, server, func() error {
		began := time.Now()
		defer func() { rate = perSecond(len(requests), time.Since(began)) }()
		return spread(ctx, server.Addr, b.Connections, len(requests), func(c *client, i int) error {
			_, err := c.expectCertificate(ctx, requests[i])
			return err
		})
	})
	return rate, err
}

// timeDeviceWrites uses each licence once for each kind of write, so that every request has one to make.
func (b *bench) timeDeviceWrites(ctx context.Context, shop *rig.Shop, server *rig.Replica) error {
	if _, err := shop.DB.Exec(ctx, `update license_devices set last_seen_at = now() - interval '1 day'`); err != nil {
		return err
	}
	if err := tidy(ctx, shop); err != nil {
		return err
	}
	fmt.Println()
	t := newTable("with a write, and no target", "requests", "a second")
	defer t.print()
	buyers := rand.Perm(validatedLicenses)[:min(b.Validations, validatedLicenses)]
	for i, kind := range []struct {
		name   string
		device int
	}{{"known device, due for its hourly write", 1}, {"first activation", seededDevices + 1}} {
		rate, err := b.validateDevices(ctx, shop, server, buyers, kind.device)
		if err != nil {
			return err
		}
		written, err := postgres.Value[int](ctx, shop.DB, `select count(*) from license_devices where last_seen_at > now() - interval '12 hours'`)
		if err != nil {
			return err
		}
		if written -= i * len(buyers); written != len(buyers) {
			return fmt.Errorf("%s: %d requests wrote %d rows", kind.name, len(buyers), written)
		}
		t.row("%s\t%d\t%.0f", kind.name, len(buyers), rate)
	}
	return nil
}
