package main

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/bench/rig"
)

//go:embed seed.sql
var seedSQL string

//go:embed seed_packs.sql
var seedPacksSQL string

//go:embed seed_devices.sql
var seedDevicesSQL string

// seed migrates a shop and fills it with finished sales. It leaves the tables
// vacuumed and on disk.
func seed(ctx context.Context, shop *rig.Shop, licenses int) error {
	if _, err := shop.Command(ctx, "migrate"); err != nil {
		return err
	}
	return fill(ctx, shop, licenses)
}

// fill is seed for a shop that has a schema, which may be from before products.
func fill(ctx context.Context, shop *rig.Shop, licenses int) error {
	if err := insertSales(ctx, shop, licenses, true); err != nil {
		return err
	}
	return tidy(ctx, shop)
}

func insertSales(ctx context.Context, shop *rig.Shop, licenses int, history bool) error {
	if _, err := shop.DB.Exec(ctx, fmt.Sprintf("set bench.licenses = %d; set bench.history = %t;\n%s", licenses, history, seedSQL)); err != nil {
		return fmt.Errorf("seed %d licences: %w", licenses, err)
	}
	return nil
}

// seedForDevices is seed and then seedDevices, without the rows that validate never reads.
func seedForDevices(ctx context.Context, shop *rig.Shop, licenses int) error {
	if _, err := shop.Command(ctx, "migrate"); err != nil {
		return err
	}
	if err := insertSales(ctx, shop, licenses, false); err != nil {
		return err
	}
	return seedDevices(ctx, shop)
}

// seedDevices makes a seeded shop count devices and sign certificates, and gives each licence seededDevices.
func seedDevices(ctx context.Context, shop *rig.Shop) error {
	if err := shop.CountDevices(seededDevices + 1); err != nil {
		return err
	}
	if _, err := shop.DB.Exec(ctx, seedDevicesSQL); err != nil {
		return fmt.Errorf("seed devices: %w", err)
	}
	return tidy(ctx, shop)
}

// seedPacks adds packs of packProduct to a seeded shop.
func seedPacks(ctx context.Context, shop *rig.Shop, packs int) error {
	if _, err := shop.DB.Exec(ctx, fmt.Sprintf("set bench.packs = %d;\n%s", packs, seedPacksSQL)); err != nil {
		return fmt.Errorf("seed %d packs: %w", packs, err)
	}
	return tidy(ctx, shop)
}

func tidy(ctx context.Context, shop *rig.Shop) error {
	for _, sql := range []string{`vacuum analyze`, `checkpoint`} {
		if _, err := shop.DB.Exec(ctx, sql); err != nil {
			return fmt.Errorf("%s: %w", sql, err)
		}
	}
	return nil
}

// seededBuyer is buyer n of seed.sql, counted from 1.
func seededBuyer(n int) (email, token string) {
	sum := sha256.Sum256([]byte(strconv.Itoa(n)))
	return hex.EncodeToString(sum[:8]) + "@example.com", hex.EncodeToString(sum[8:14])
}

// seededPack is the buyer of pack n of seed_packs.sql, counted from 1, with its first token.
func seededPack(n int) (email, token string) {
	return fmt.Sprintf("office%d@example.com", n), fmt.Sprintf("PACK%dUNIT1", n)
}
