package main

import (
	"context"
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/ops"
)

type exportCmd struct{}

func (exportCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error { return service.ExportLicenses(ctx, c.out) })
}

type eraseCmd struct{ amendment }

func (cmd eraseCmd) Run(ctx context.Context, c *shell) error {
	if err := c.confirm(cmd.changeFlags, "Erase "+cmd.Email+", and end all the licences that they hold now? It cannot be undone."); err != nil {
		return err
	}
	return c.withService(ctx, 0, func(service *ops.Service) error {
		erased, err := service.Erase(ctx, cmd.actor(), cmd.Email)
		if err != nil {
			return err
		}
		if erased.Spelling != "" {
			fmt.Fprintf(c.err, "Another spelling of this address, %+q, has a licence of its own. Run the same command again to erase that too.\n", erased.Spelling)
		}
		for _, former := range erased.Former {
			fmt.Fprintf(c.err, "A former address, %+q, is not erased, because it may be somebody else's. If it is the same person's, erase it too.\n", former)
		}
		others := "Stripe, your mail provider and your backups"
		if len(service.Outbox.Catalog.Endpoints) > 0 {
			others = "Your own servers, " + others
		}
		return report(c.out, cmd.outputFlags, struct {
			Erased bool `json:"erased"`
		}{true}, "Erased. Licences ended: "+strconv.Itoa(erased.Licenses)+". "+others+" keep records of their own.")
	})
}
