package console

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/device"
)

const devicesShown = 20

// deviceList is one page of a licence's devices, the latest seen first.
type deviceList struct {
	device.Places
	Rows      []device.Device
	Pages     pager
	Search    *field // for a long list
	Certifies bool   // a certificate can be issued now
}

// addDevices reads the devices of the open licence alone. Of the others on the page it reads only how many they have.
func (c *console) addDevices(req *request, b *buyer) (err error) {
	if b.List != nil {
		if err := c.countDevices(req, b.List.Rows); err != nil {
			return err
		}
	}
	if b.Open == nil || (b.Open.DeviceLimit == 0 && !c.signs()) {
		return nil
	}
	list := &deviceList{Certifies: c.signs() && b.Open.Active}
	if b.Devices = list; b.Open.DeviceLimit == 0 {
		return nil
	}
	if list.Places, err = c.Ops.Devices(req.ctx(), b.Open.Key()); err != nil {
		return err
	}
	wanted := strings.TrimSpace(req.Get("named"))
	if len(list.Devices) > devicesShown || wanted != "" {
		list.Search = &field{Name: "named", Label: "Name or ref", Value: wanted, Input: optionalText}
	}
	rows := matchingDevices(list.Devices, wanted)
	list.Pages = pageWith(req.r.URL.Path, req.Values, "devices", devicesShown, len(rows), 0)
	list.Rows = rowsOf(list.Pages, rows)
	return nil
}

func matchingDevices(all []device.Device, wanted string) (found []device.Device) {
	wanted = strings.ToLower(wanted)
	for _, d := range slices.Backward(all) {
		if strings.Contains(d.Ref, wanted) || strings.Contains(strings.ToLower(d.Name.Label()), wanted) {
			found = append(found, d)
		}
	}
	return found
}

func (c *console) countDevices(req *request, rows []licenseRow) error {
	if !slices.ContainsFunc(rows, func(r licenseRow) bool { return r.DeviceLimit > 0 }) {
		return nil
	}
	ids := make([]uuid.UUID, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	used, err := c.Ops.CountDevices(req.ctx(), ids)
	for i, n := range used {
		if limit := rows[i].DeviceLimit; limit > 0 {
			rows[i].Usage = &device.Usage{Used: n, Limit: limit}
		}
	}
	return err
}

// signs reports whether there is a key for certificates.
func (c *console) signs() bool { return len(c.Ops.Keys) > 0 }
