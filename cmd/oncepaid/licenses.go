package main

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/ops"
)

type licensesCmd struct {
	List        licensesListCmd   `cmd:"" help:"List licences, newest first."`
	Show        licensesShowCmd   `cmd:"" help:"Show a licence, or all of an address's, with its devices and its history."`
	Issue       issueCmd          `cmd:"" help:"Give a licence with no payment, and mail its token."`
	Resend      resendCmd         `cmd:"" help:"Mail a licence's token again, or all of an address's."`
	Revoke      revokeCmd         `cmd:"" help:"Turn a licence off until it is restored. Nothing is refunded."`
	Restore     restoreCmd        `cmd:"" help:"Lift a revocation."`
	Rotate      rotateCmd         `cmd:"" help:"Replace the token, mail the new one, and free every device."`
	Extend      extendCmd         `cmd:"" help:"Set when a licence's term or trial ends."`
	SetEmail    setEmailCmd       `cmd:"" help:"Move a licence to another address, and mail its token there."`
	Grant       grantCmd          `cmd:"" help:"Turn a feature on."`
	Ungrant     ungrantCmd        `cmd:"" help:"Turn a feature off. Nothing is refunded."`
	Devices     devicesCmd        `cmd:"" help:"List the devices that hold a licence's places."`
	Free        freeCmd           `cmd:"" help:"Free a device's place. It does not count as one of the buyer's changes."`
	SetDevices  setDevicesCmd     `cmd:"" help:"Set how many devices a licence may have. A lower number removes none."`
	Certificate certificateCmd    `cmd:"" help:"Print a certificate for a machine with no network."`
	Erase       eraseCmd          `cmd:"" help:"End all of a person's licences and remove them from the database."`
	Import      licensesImportCmd `cmd:"" help:"Take over licences from a CSV file: all of them or none, and with no mail."`
	Export      exportCmd         `cmd:"" help:"Write every licence, with its token, to standard output as CSV."`
}

type licensesListCmd struct{ listFlags }

func (cmd licensesListCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		licenses, err := service.Licenses(ctx, cmd.page())
		if err != nil {
			return err
		}
		return printList(c.out, cmd.outputFlags, licenses, "ID,CREATED,EMAIL,STATE,FEATURES,PRODUCT,END", func(l ops.License) []string {
			return []string{l.Key(), clock(l.CreatedAt), l.Email, stateOf(l), featuresOf(l), l.ProductLabel(), endOf(l)}
		})
	})
}

func stateOf(l ops.License) string {
	if l.State == ops.LicenseReversed {
		return "off (refunded or disputed)"
	}
	return string(l.State)
}

// endOf is empty for a licence with no end.
func endOf(l ops.License) string {
	switch {
	case l.ExpiresAt != 0:
		return "works until " + clock(l.ExpiresAt.UTC())
	case l.UpdatesUntil != 0:
		return "updates until " + clock(l.UpdatesUntil.UTC())
	default:
		return ""
	}
}

func featuresOf(l ops.License) string {
	var on []string
	for feature, granted := range l.Features {
		if granted {
			on = append(on, feature)
		}
	}
	slices.Sort(on)
	return cmp.Or(strings.Join(on, ", "), "none")
}

type licensesShowCmd struct {
	Email string `arg:"" help:"An address, or a licence's id."`
	outputFlags
}

func (cmd licensesShowCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		l, err := service.License(ctx, cmd.Email)
		if err != nil {
			return err
		}
		if cmd.JSON {
			return printJSON(c.out, l)
		}
		facts := licenseFacts(l)
		for _, p := range l.Purchases {
			payment := strings.Join([]string{p.Ref(), bought(p), amount(p), statusOf(p)}, "  ")
			if p.Payer != nil {
				payment += "  paid by " + payer(p) + ", assigned to " + cmp.Or(p.Buyer(), "an erased buyer")
			} else if p.Buyer() != "" && p.Buyer() != l.Email {
				payment += "  paid by " + p.Buyer()
			}
			if holder := p.OtherHolder(); holder != "" && holder != l.Email {
				payment += "  its licence now belongs to " + holder
			}
			facts = append(facts, "Payment", payment)
		}
		return printDetail(c.out, l.Timeline, facts...)
	})
}

// licenseFacts describes one licence in full, or several on a line each.
func licenseFacts(detail ops.LicenseDetail) []string {
	facts := []string{"Email", detail.Email, "Formerly", strings.Join(detail.FormerEmails, ", "), "Given by", strings.Join(detail.GivenBy, ", "), "Language", detail.Locale}
	if l := detail.License; len(detail.Licenses) == 1 {
		return slices.Concat([]string{"Licence", l.Key()}, facts, []string{"State", stateOf(l), "Features", featuresOf(l), "Product", l.ProductLabel(), "End", endOf(l)}, deviceFacts(l))
	}
	for _, l := range detail.Licenses {
		line := []string{l.Key(), l.ProductLabel(), stateOf(l.License), endOf(l.License), "features: " + featuresOf(l.License), l.Payment}
		facts = append(facts, "Licence", strings.Join(slices.DeleteFunc(line, func(part string) bool { return part == "" }), "  "))
		facts = append(facts, deviceFacts(l.License)...)
	}
	return facts
}
