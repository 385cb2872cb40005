package main

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"testing/fstest"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/migrate"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/migrations"
)

const (
	migrationTarget = time.Minute
	// firstTimedMigration brought products. It and all later ones are timed.
	firstTimedMigration = "00006"
)

func (b *bench) migration(ctx context.Context) error {
	heading("migrate: %d licences, each with its purchase, grant, event and audit rows, from the schema before %s", b.Licenses, firstTimedMigration)
	return b.inShop(ctx, func(shop *rig.Shop) error {
		if err := applyEarlierMigrations(ctx, shop); err != nil {
			return err
		}
		if err := fill(ctx, shop, b.Licenses); err != nil {
			return err
		}
		pending, err := migrations.Pending(ctx, shop.DB)
		if err != nil {
			return err
		}
		began := time.Now()
		if _, err := shop.Command(ctx, "migrate"); err != nil {
			return err
		}
		took := time.Since(began)
		if err := b.checkMigrated(ctx, shop); err != nil {
			return err
		}
		t := newTable("migrations", "time", "target", "")
		t.row("%d\t%.1f s\tunder %.0f s\t%s", pending, took.Seconds(), migrationTarget.Seconds(), verdict(took < migrationTarget))
		t.print()
		return nil
	})
}

func applyEarlierMigrations(ctx context.Context, shop *rig.Shop) error {
	names, err := fs.Glob(migrations.Files(), "*.sql")
	if err != nil {
		return err
	}
	earlier := fstest.MapFS{}
	for _, name := range names {
		text, err := fs.ReadFile(migrations.Files(), name)
		if err != nil {
			return err
		}
		if name < firstTimedMigration {
			earlier[name] = &fstest.MapFile{Data: text}
		}
	}
	_, err = migrate.Apply(ctx, shop.DB, earlier)
	return err
}

// checkMigrated checks that every licence is a plain one of the default product with no end, and that one validates.
func (b *bench) checkMigrated(ctx context.Context, shop *rig.Shop) error {
	whole, err := postgres.Value[int](ctx, shop.DB, `select count(*) from licenses where product = 'default' and not additional and not trial and ends_at is null`)
	if err != nil {
		return err
	}
	if whole != b.Licenses {
		return fmt.Errorf("%d of %d licences came through as they were", whole, b.Licenses)
	}
	server, err := shop.Serve(ctx, "all")
	if err != nil {
		return err
	}
	c := &client{addr: server.Addr}
	defer c.close()
	email, token := seededBuyer(b.Licenses)
	_, err = c.expect(ctx, validateFrom(0, email, token), http.StatusOK)
	return server.Explain(err)
}
