package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
)

func (c *console) askFreeDevice(req *request) (confirmation, error) {
	q, _, err := c.askOfLicense(req, confirmation{Title: "Free this device", Button: "Free it",
		Effect: "Its place becomes free, and this does not count as one of the buyer's changes. " +
			"If the device still has the token, it takes a free place again at its next check."})
	if q.License == nil {
		return q, err
	}
	places, err := c.Ops.Devices(req.ctx(), q.License.Key())
	if err != nil {
		return q, err
	}
	if q.Device = places.Find(device.Selector{Ref: req.Get("ref")}); q.Device == nil {
		return q, ledger.Refusef("this licence has no such device; it may have been freed already")
	}
	q.Hidden.Set("ref", q.Device.Ref)
	if q.Danger = q.Device.Certified(); q.Danger {
		q.Effect += " Its certificate cannot be taken back, so it works without a place until " + q.Device.CertifiedUntil.Words() + "."
	} else if c.signs() {
		q.Effect += " With no network, it works until the certificate from its last check ends."
	}
	return q, nil
}

func (c *console) freeDevice(req *request, by audit.Actor) (string, error) {
	l, err := c.change(req, func(id string) error { return c.Ops.FreeDevice(req.ctx(), by, id, req.Get("ref")) })
	return "The device is freed." + c.naming(l), err
}

func (c *console) askSetDevices(req *request) (confirmation, error) {
	q, _, err := c.askOfLicense(req, confirmation{Title: "Set the device limit", Button: "Set it"})
	if q.License == nil {
		return q, err
	}
	usual := c.Ops.Catalog.Products[q.License.Product].Devices
	if usual == 0 {
		return q, ledger.Refusef("this licence works on any number of devices, because its product counts none")
	}
	limit := field{Name: "limit", Label: fmt.Sprintf("Devices. Leave it empty for the product's number, which is %d", usual), Input: optionalNumber}
	if q.License.OwnDeviceLimit {
		limit.Value = strconv.Itoa(q.License.DeviceLimit)
	}
	q.Fields = []field{limit}
	q.Effect = fmt.Sprintf("Its limit is %d now. A lower limit frees no device: those that have a place keep it.", q.License.DeviceLimit)
	return q, nil
}

func (c *console) setDevices(req *request, by audit.Actor) (string, error) {
	typed := strings.TrimSpace(req.Get("limit"))
	limit, err := strconv.Atoi(typed)
	if typed != "" && (err != nil || limit < 1 || limit > catalog.MaxDevices) {
		return "", ledger.Refusef("enter a whole number from 1 to %d, or nothing for the product's number", catalog.MaxDevices)
	}
	l, err := c.change(req, func(id string) error { return c.Ops.SetDeviceLimit(req.ctx(), by, id, limit) })
	if typed == "" {
		return "The licence has its product's device limit." + c.naming(l), err
	}
	return "The licence may have " + count(limit, "device") + "." + c.naming(l), err
}

// devicesGo is what else happens when licences lose their tokens, or nothing if they have no devices to lose.
func (c *console) devicesGo(text string, licenses ...ops.HeldLicense) string {
	if !slices.ContainsFunc(licenses, func(l ops.HeldLicense) bool { return l.DeviceLimit > 0 }) {
		text = ""
	}
	if c.signs() && len(licenses) > 0 {
		text += " A machine with no network works until its certificate ends."
	}
	return text
}
