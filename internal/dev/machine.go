package dev

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/term"
)

// machineNames are those that a pretend app can run on. The start page shows the first.
var machineNames = []string{"Laptop", "Desktop", "Office PC", "New laptop", "Workshop PC", "Spare laptop"}

var (
	errOffline   = errors.New("this machine has no network")
	errCertified = errors.New("an operator's certificate holds this machine's place, so only an operator can free it (200 freed: false)")
)

// machine is one product's app on one pretend computer.
type machine struct {
	Number  int // from 1
	Offline bool
	// Ahead is how far its clock was moved. The service's clock does not move, so it is zero when online.
	Ahead time.Duration
	installation
}

// installation is what the app stores. Only the certificate unlocks it.
type installation struct {
	Buyer       buyer
	Certificate string
	Usage       *device.Usage
	Lock        lock
	// These outlast the certificate, because a 403 says neither.
	LicenseID string
	WasTrial  bool
}

// lock is the refusal that took a certificate away. It is zero if there was none.
type lock struct {
	Code, Words string
	ExpiresAt   term.Time
	Holders     []device.Device
}

// DeviceID is what a real app would derive from the computer's own id.
func (m machine) DeviceID() string { return "machine-" + strconv.Itoa(m.Number) }

// DeviceName is what the buyer calls it.
func (m machine) DeviceName() string { return machineNames[m.Number-1] }

// Clock is the time on the machine.
func (m machine) Clock() term.Time { return term.At(time.Now().Add(m.Ahead)) }

// install replaces all that the app stores with what was typed.
func (m *machine) install(typed buyer) { m.installation = installation{Buyer: typed} }

// callFrom is call for an app on a machine.
func (s *Stack) callFrom(ctx context.Context, m *machine, path string, b buyer) (answer, error) {
	if m.Offline {
		return answer{}, errOffline
	}
	return s.call(ctx, path, b)
}

// onDevice is a request with the machine's token and identity.
func (s *Stack) onDevice(m *machine) buyer {
	request := s.credentials(m.Buyer)
	request.Device = &deviceField{m.DeviceID(), m.DeviceName()}
	return request
}

// check validates the stored token, in place of the device whose ref is replace unless that is empty.
// It returns an error only if the reply changed nothing.
func (s *Stack) check(ctx context.Context, m *machine, replace string) error {
	request := s.onDevice(m)
	request.Replace = replace
	return m.remember(s.callFrom(ctx, m, "/api/license/validate", request))
}

// remember follows docs/api.md: a 200 unlocks, the service's own 403 or device_limit
// locks, and anything else changes nothing and is returned.
func (i *installation) remember(license answer, err error) error {
	if err == nil {
		*i = installation{Buyer: i.Buyer, Certificate: license.Certificate, Usage: license.Devices, LicenseID: license.LicenseID, WasTrial: license.Trial}
		return nil
	}
	r, refused := errors.AsType[*refusal](err)
	if !refused || !r.locks() {
		return err
	}
	if r.Code == "no_license" {
		*i = installation{Buyer: i.Buyer}
	}
	i.Certificate, i.Usage, i.Lock = "", nil, lock{r.Code, r.Error(), r.ExpiresAt, r.Devices}
	return nil
}

func (r *refusal) locks() bool {
	return (r.HTTPStatus == http.StatusForbidden && (r.Code == "no_license" || r.Code == "expired")) ||
		(r.HTTPStatus == http.StatusConflict && r.Code == "device_limit")
}

// deactivate gives the machine's place back, and then forgets the licence.
func (s *Stack) deactivate(ctx context.Context, m *machine) error {
	reply, err := s.callFrom(ctx, m, "/api/license/deactivate", s.onDevice(m))
	if reply.Reason == "certified" || err != nil {
		return cmp.Or(err, errCertified)
	}
	m.install(buyer{Product: m.Buyer.Product})
	return nil
}
