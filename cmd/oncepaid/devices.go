package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

type devicesCmd struct {
	Email string `arg:"" help:"The licence's address, or its id."`
	outputFlags
}

func (cmd devicesCmd) Run(ctx context.Context, c *shell) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		places, err := service.Devices(ctx, cmd.Email)
		if err != nil {
			return err
		}
		if !cmd.JSON {
			fmt.Fprintln(c.err, placesOf(places))
		}
		return printList(c.out, cmd.outputFlags, places.Devices, "REF,NAME,LAST SEEN,CERTIFIED UNTIL", func(d device.Device) []string {
			certified := ""
			if d.Certified() {
				certified = clock(d.CertifiedUntil.UTC())
			}
			return []string{d.Ref, d.Name.Label(), clock(d.LastSeenAt.UTC()), certified}
		})
	})
}

func placesOf(p device.Places) string {
	if p.Limit == 0 {
		return "The licence works on any number of devices."
	}
	return fmt.Sprintf("The licence has %s, and its limit is %d. Device changes that its buyer has left: %d of %d.",
		count(len(p.Devices), "device"), p.Limit, p.ChangesLeft(), p.MaxChanges)
}

// deviceFacts is for printDetail.
func deviceFacts(l ops.License) (facts []string) {
	if l.DeviceChangesLeft != nil {
		facts = []string{"Devices", fmt.Sprintf("%d of %d, and the buyer has %s left", len(l.Devices), l.DeviceLimit, count(*l.DeviceChangesLeft, "change"))}
	}
	for _, d := range l.Devices {
		line := d.Ref + "  " + d.Name.Label() + "  last seen " + clock(d.LastSeenAt.UTC())
		if d.Certified() {
			line += "  certified until " + clock(d.CertifiedUntil.UTC())
		}
		facts = append(facts, "Device", line)
	}
	return facts
}

// changeDevices reports on the licence's places after a change.
func (a amendment) changeDevices(ctx context.Context, c *shell, done string, change func(*ops.Service) error) error {
	return c.withService(ctx, app.NeedCatalog, func(service *ops.Service) error {
		if err := change(service); err != nil {
			return err
		}
		places, err := service.Devices(ctx, a.Email)
		if err != nil {
			return err
		}
		return report(c.out, a.outputFlags, places.Usage(), done+" "+placesOf(places))
	})
}

type freeCmd struct {
	amendment
	Ref string `arg:"" help:"A device's ref, from licenses devices."`
}

func (cmd freeCmd) Run(ctx context.Context, c *shell) error {
	return cmd.changeDevices(ctx, c, "The device is freed.", func(service *ops.Service) error {
		return service.FreeDevice(ctx, cmd.actor(), cmd.Email, cmd.Ref)
	})
}

type setDevicesCmd struct {
	amendment
	N deviceLimit `arg:"" name:"number" help:"How many devices it may have, or \"default\" for its product's number."`
}

func (cmd setDevicesCmd) Run(ctx context.Context, c *shell) error {
	return cmd.changeDevices(ctx, c, "The limit is set.", func(service *ops.Service) error {
		return service.SetDeviceLimit(ctx, cmd.actor(), cmd.Email, int(cmd.N))
	})
}

// deviceLimit is zero for the product's.
type deviceLimit int

// UnmarshalText refuses 0, which could mean none, any number or the default.
func (l *deviceLimit) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if string(text) != "default" && (err != nil || n < 1 || n > catalog.MaxDevices) {
		return fmt.Errorf(`%q is neither a whole number from 1 to %d nor the word "default"`, text, catalog.MaxDevices)
	}
	*l = deviceLimit(n)
	return nil
}

type certificateCmd struct {
	amendment
	Device string      `required:"" placeholder:"ID" help:"The device id that the app shows on that machine."`
	Name   string      `help:"What to call the device in lists."`
	For    term.Period `placeholder:"1y" help:"How long it lasts, such as 90d or 6mo. The default is one year. It ends with the licence at the latest."`
}

func (cmd certificateCmd) Run(ctx context.Context, c *shell) error {
	question := fmt.Sprintf("Let the device %s use the licence of %s for up to %s? That cannot be taken back.", cmd.Device, cmd.Email, cmp.Or(cmd.For, ops.DefaultCertificateLength).Words())
	if err := c.confirm(cmd.changeFlags, question); err != nil {
		return err
	}
	return c.withService(ctx, app.NeedCatalog|app.NeedSigningKeys, func(service *ops.Service) error {
		issued, err := service.Certify(ctx, cmd.actor(), cmd.Email, ops.CertificateRequest{Device: cmd.Device, Name: cmd.Name, For: cmd.For})
		if err != nil {
			return err
		}
		fmt.Fprintf(c.err, "It works until %s, even if the licence is refunded or revoked before then.\n", issued.EndsAt.Words())
		return report(c.out, cmd.outputFlags, issued, issued.Certificate)
	})
}
