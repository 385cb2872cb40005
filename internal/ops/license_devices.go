package ops

// The cells in which an export writes a licence's devices, its changes and its limit.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/sheet"
	"github.com/oncepaid/oncepaid/internal/term"
)

// writtenDevice is a device.Device with its digest, which only an export shows.
type writtenDevice struct {
	Digest         string      `json:"digest"`
	Ref            string      `json:"ref"`
	Name           device.Name `json:"name,omitempty"`
	LastSeenAt     term.Time   `json:"lastSeenAt"`
	CertifiedUntil term.Time   `json:"certifiedUntil,omitempty"`
}

// devicesCell sorts by what it writes. The database's order goes by fractions of a second, which an import drops.
func devicesCell(devices []device.Device) string {
	written := make([]writtenDevice, len(devices))
	for i, d := range devices {
		written[i] = writtenDevice(d)
	}
	slices.SortFunc(written, func(a, b writtenDevice) int {
		return cmp.Or(cmp.Compare(a.LastSeenAt, b.LastSeenAt), cmp.Compare(a.Ref, b.Ref))
	})
	return sheet.ListCell(written)
}

func parseDevices(cell string) ([]device.Device, error) {
	written, err := sheet.ParseList[writtenDevice](cell)
	if len(written) == 0 {
		return nil, err
	}
	devices := make([]device.Device, len(written))
	for i, d := range written {
		d.Name = device.CleanName(string(d.Name))
		devices[i] = device.Device(d)
	}
	return devices, device.CheckImport(devices)
}

func parseDeviceChanges(cell string) ([]term.Time, error) {
	changes, err := sheet.ParseList[term.Time](cell)
	if i := slices.Index(changes, 0); i >= 0 {
		return nil, fmt.Errorf("change %d has no time", i+1)
	}
	return changes, err
}

func deviceLimitCell(limit int) string {
	if limit == 0 {
		return ""
	}
	return strconv.Itoa(limit)
}

// parseDeviceLimit refuses 0, by which some sellers mean any number and others none.
func parseDeviceLimit(cell string) (int, error) {
	if cell == "" {
		return 0, nil
	}
	limit, err := strconv.Atoi(strings.TrimSuffix(cell, ".0")) // Some tools write that in a column that has empty cells.
	if err != nil || limit < 1 || limit > catalog.MaxDevices {
		return 0, fmt.Errorf("%.40q is not a whole number from 1 to %d; leave it empty for the product's limit", cell, catalog.MaxDevices)
	}
	return limit, nil
}
