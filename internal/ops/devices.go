package ops

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Every method in this file needs Catalog.

// Devices returns a licence's devices, and its limits.
func (svc *Service) Devices(ctx context.Context, name string) (device.Places, error) {
	holder, err := onlyLicense(ctx, svc.DB, name)
	if err != nil {
		return device.Places{}, err
	}
	places, err := device.PlacesOf(ctx, svc.DB, svc.Catalog, holder.License)
	return places[0], err
}

// CountDevices returns how many devices each licence has.
func (svc *Service) CountDevices(ctx context.Context, licenses []uuid.UUID) ([]int, error) {
	return postgres.Values[int](ctx, svc.DB, `
		select (select count(*) from license_devices where license_id = l.id) from unnest($1::uuid[]) with ordinality l (id, place) order by place`, licenses)
}

func (svc *Service) addDevices(ctx context.Context, detail *LicenseDetail) error {
	var counted []license.License
	var described []*License
	for i, l := range detail.Licenses {
		if l.DeviceLimit > 0 {
			counted, described = append(counted, license.License{ID: l.ID, Product: l.Product}), append(described, &detail.Licenses[i].License)
		}
	}
	places, err := device.PlacesOf(ctx, svc.DB, svc.Catalog, counted...)
	for i, l := range described {
		if l.Devices, l.DeviceChangesLeft = places[i].Devices, new(places[i].ChangesLeft()); l.ID == detail.ID {
			detail.License = *l
		}
	}
	return err
}

// FreeDevice frees any device. It does not count as one of the buyer's changes.
func (svc *Service) FreeDevice(ctx context.Context, by audit.Actor, name, ref string) error {
	holder, err := onlyLicense(ctx, svc.DB, name)
	if err != nil {
		return err
	}
	freed, err := svc.activation().ForceFree(ctx, by, holder.License, strings.TrimSpace(ref))
	if err == nil && !freed {
		return ledger.Refusef("the licence of %s has no device with the ref %q; it may have been freed already", holder.Email, ref)
	}
	return deviceRefusal(err)
}

// SetDeviceLimit gives a licence a number of places of its own. With zero it has its product's again.
func (svc *Service) SetDeviceLimit(ctx context.Context, by audit.Actor, name string, limit int) error {
	if limit < 0 || limit > catalog.MaxDevices {
		return ledger.Refusef("a licence can have 1 to %d devices", catalog.MaxDevices)
	}
	return svc.amend(ctx, by, name, func(l *ledger.Ledger, holder *license.Entitlements) error {
		if limit > 0 && svc.Catalog.Products[holder.Product].Devices == 0 {
			return ledger.Refusef("this licence works on any number of devices: to count them, set devices under [%s] in the catalogue", catalog.Table(holder.Product))
		}
		return l.SetDeviceLimit(ctx, holder.ID, limit)
	})
}

// DefaultCertificateLength is how long a certificate for a machine with no network lasts.
const DefaultCertificateLength term.Period = "1y"

// CertificateRequest asks for a certificate for a machine with no network.
type CertificateRequest struct {
	Device string // the id that the app shows there
	Name   string // may be empty
	For    term.Period
}

// Certificate is a signed certificate.
type Certificate struct {
	Certificate string    `json:"certificate"`
	IssuedAt    term.Time `json:"issuedAt"`
	EndsAt      term.Time `json:"endsAt"`
}

// MayCertify refuses a licence that can have no certificate, whatever the device.
func (svc *Service) MayCertify(l License) error {
	switch {
	case len(svc.Keys) == 0:
		return ledger.Refusef(`there is no key to sign with: set ONCEPAID_SIGNING_KEY to the one that your servers have. If they have none, make one with "oncepaid keygen"`)
	case l.State == LicenseReversed:
		return ledger.Refusef("the licence of %s is refunded or disputed, so it can have no certificate", l.Email)
	case !l.Active:
		return ledger.Refusef("the licence of %s is %s, so it can have no certificate", l.Email, l.State)
	default:
		return nil
	}
}

func (svc *Service) certifiable(ctx context.Context, name string) (*license.Entitlements, error) {
	holder, err := onlyLicense(ctx, svc.DB, name)
	if err != nil {
		return nil, err
	}
	return holder, svc.MayCertify(svc.describe(*holder))
}

// Certify signs a certificate, and gives its device a place that only an operator can free until it ends. It needs Keys.
func (svc *Service) Certify(ctx context.Context, by audit.Actor, name string, request CertificateRequest) (Certificate, error) {
	identity, err := request.identity()
	if err != nil {
		return Certificate{}, ledger.Refusal(err.Error())
	}
	holder, err := svc.certifiable(ctx, name)
	if err != nil {
		return Certificate{}, err
	}
	claims := certificate.For(svc.Catalog.App, holder.Report(svc.Catalog), identity.ID, cmp.Or(request.For, DefaultCertificateLength))
	if err := svc.activation().Certify(ctx, by, holder.License, identity, claims.End()); err != nil {
		return Certificate{}, deviceRefusal(err)
	}
	return svc.sign(claims)
}

// SignAgain repeats a certificate that Certify has recorded, of which only the times are known. It records nothing. It needs Keys.
func (svc *Service) SignAgain(ctx context.Context, name, deviceID string, first Certificate) (Certificate, error) {
	holder, err := svc.certifiable(ctx, name)
	if err != nil {
		return Certificate{}, err
	}
	claims := certificate.For(svc.Catalog.App, holder.Report(svc.Catalog), deviceID, DefaultCertificateLength)
	claims.IssuedAt.Time, claims.ExpiresAt.Time = first.IssuedAt.UTC(), min(first.EndsAt, cmp.Or(claims.LicenseEnd, first.EndsAt)).UTC()
	return svc.sign(claims)
}

func (svc *Service) sign(claims certificate.Claims) (Certificate, error) {
	signed, err := svc.Keys.Sign(claims)
	return Certificate{signed, term.At(claims.IssuedAt.Time), claims.End()}, err
}

func (r CertificateRequest) identity() (device.Identity, error) {
	id := strings.TrimSpace(r.Device) // It is often pasted from an email.
	if r.Name == "" {
		return device.Identify(id, nil)
	}
	return device.Identify(id, &r.Name)
}

func (svc *Service) activation() activation.Service {
	return activation.Service{Catalog: svc.Catalog, Pool: svc.DB, Queue: svc.Queue, LockWait: lockWait}
}

func deviceRefusal(err error) error {
	if full, ok := errors.AsType[*device.LimitError](err); ok {
		return ledger.Refusef("%s; free a device or raise the limit first", full)
	}
	if errors.Is(err, activation.ErrTokenChanged) {
		return ledger.Refusef("nothing was changed, because %s", err)
	}
	return lockRefusal(err)
}
