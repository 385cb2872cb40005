package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

// amendment is what the commands that change a licence share.
type amendment struct {
	Email string `arg:"" help:"The licence's address, or its id."`
	changeFlags
}

const tokenQueued = " Its token is queued to be mailed."

// apply changes the one licence that the command names.
func (a amendment) apply(ctx context.Context, c *shell, note string, change func(service *ops.Service, id string) error) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		id, err := service.LicenseID(ctx, a.Email)
		if err == nil {
			err = change(service, id.String())
		}
		if err != nil {
			return err
		}
		return a.reportState(ctx, c, service, id, note)
	})
}

func (a amendment) do(ctx context.Context, c *shell, action ops.LicenseAction, note string) error {
	return a.apply(ctx, c, note, func(service *ops.Service, id string) error { return action(service, ctx, a.actor(), id) })
}

func (a amendment) reportState(ctx context.Context, c *shell, service *ops.Service, id uuid.UUID, note string) error {
	l, err := service.OneLicense(ctx, id.String())
	if err != nil {
		return err
	}
	if note == tokenQueued && !l.Owned() {
		note = " Its token will be mailed only once it is active."
	}
	about := fmt.Sprintf(" It is %s, of the product %s", l.ID, l.ProductLabel())
	if end := endOf(l); end != "" {
		about += "; " + end
	}
	return report(c.out, a.outputFlags, l,
		fmt.Sprintf("The licence of %s is %s; features: %s.%s%s.", l.Email, stateOf(l), featuresOf(l), note, about))
}

type issueCmd struct {
	amendment
	Product    string `help:"A product's key in the catalogue. The licence lasts for its term."`
	Additional bool   `help:"Give one beside any that the address has."`
}

func (cmd issueCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		id, err := service.Issue(ctx, cmd.actor(), cmd.Email, ops.Gift{Product: cmd.Product, Additional: cmd.Additional})
		if err != nil {
			return err
		}
		return cmd.reportState(ctx, c, service, id, tokenQueued)
	})
}

type (
	resendCmd  struct{ amendment }
	revokeCmd  struct{ amendment }
	restoreCmd struct{ amendment }
	rotateCmd  struct{ amendment }
)

func (cmd resendCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		if err := service.Resend(ctx, cmd.actor(), cmd.Email); err != nil {
			return err
		}
		return cmd.reportMailed(ctx, c, service, cmd.Email)
	})
}

// reportMailed reports on a licence or an address whose tokens are being mailed.
func (a amendment) reportMailed(ctx context.Context, c *shell, service *ops.Service, name string) error {
	holder, err := service.Holder(ctx, name)
	switch {
	case err != nil || len(holder.Licenses) == 0:
		return err
	case holder.Named != nil:
		return a.reportState(ctx, c, service, holder.Named.ID, tokenQueued)
	}
	sent := slices.DeleteFunc(slices.Clone(holder.Licenses), func(l ops.HeldLicense) bool { return !l.Owned() })
	return report(c.out, a.outputFlags, struct {
		ops.License
		Licenses []ops.HeldLicense `json:"licenses"`
	}{holder.Licenses[0].License, holder.Licenses},
		fmt.Sprintf("The tokens of %d of their %d licences are queued to be mailed to %s.", len(sent), len(holder.Licenses), holder.Email))
}

func (cmd revokeCmd) Run(ctx context.Context, c *shell) error {
	if err := c.confirm(cmd.changeFlags, "Turn off the licence of "+cmd.Email+"?"); err != nil {
		return err
	}
	return cmd.do(ctx, c, (*ops.Service).Revoke, "")
}

func (cmd restoreCmd) Run(ctx context.Context, c *shell) error {
	return cmd.do(ctx, c, (*ops.Service).Restore, "")
}

func (cmd rotateCmd) Run(ctx context.Context, c *shell) error {
	if err := c.confirm(cmd.changeFlags, "Stop the token of "+cmd.Email+" from working, free its devices, and mail a new one?"); err != nil {
		return err
	}
	return cmd.do(ctx, c, (*ops.Service).Rotate, tokenQueued)
}

type extendCmd struct {
	amendment
	Until term.Time `required:"" placeholder:"DATE" help:"The last day, such as 2030-01-31, or a time, such as 2030-01-31T12:00:00Z. It replaces the terms paid for so far, and may be in the past."`
}

func (cmd extendCmd) Run(ctx context.Context, c *shell) error {
	return cmd.apply(ctx, c, "", func(service *ops.Service, id string) error {
		l, err := service.OneLicense(ctx, id)
		if end := max(l.ExpiresAt, l.UpdatesUntil); err == nil && (end == 0 || cmd.Until < end) {
			err = c.confirm(cmd.changeFlags, "That is earlier than this licence ends now, if it ends at all. End it on "+cmd.Until.Words()+"?")
		}
		if err != nil {
			return err
		}
		return service.Extend(ctx, cmd.actor(), id, cmd.Until)
	})
}

type setEmailCmd struct {
	amendment
	New    string `arg:"" help:"The new address."`
	All    bool   `help:"Move all the licences of the address, and the payments for its packs."`
	Rotate bool   `help:"With --all, also replace every token, in case somebody else has received them."`
}

// Validate is called by kong.
func (cmd setEmailCmd) Validate() error {
	if cmd.Rotate && !cmd.All {
		return errors.New("--rotate needs --all; for one licence, run licenses rotate afterwards")
	}
	return nil
}

func (cmd setEmailCmd) Run(ctx context.Context, c *shell) error {
	if cmd.All {
		return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
			if err := service.MoveAll(ctx, cmd.actor(), cmd.Email, cmd.New, cmd.Rotate); err != nil {
				return err
			}
			return cmd.reportMailed(ctx, c, service, cmd.New)
		})
	}
	return cmd.apply(ctx, c, tokenQueued, func(service *ops.Service, id string) error { return service.SetEmail(ctx, cmd.actor(), id, cmd.New) })
}

type featureChange struct {
	amendment
	Feature string `arg:"" help:"An upgrade's key in the catalogue."`
}

func (f featureChange) set(ctx context.Context, c *shell, on bool) error {
	return f.apply(ctx, c, "", func(service *ops.Service, id string) error {
		return service.SetFeature(ctx, f.actor(), id, f.Feature, on)
	})
}

type (
	grantCmd   struct{ featureChange }
	ungrantCmd struct{ featureChange }
)

func (cmd grantCmd) Run(ctx context.Context, c *shell) error   { return cmd.set(ctx, c, true) }
func (cmd ungrantCmd) Run(ctx context.Context, c *shell) error { return cmd.set(ctx, c, false) }
