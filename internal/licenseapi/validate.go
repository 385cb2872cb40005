package licenseapi

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/certificate"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/logging"
	"github.com/oncepaid/oncepaid/internal/web"
)

type validation struct {
	license.Report
	Devices     *device.Usage `json:"devices,omitempty"`
	Certificate string        `json:"certificate,omitempty"`
}

func (a api) validate(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		license.Credentials
		Product string          `json:"product"`
		Device  json.RawMessage `json:"device"`
		Replace string          `json:"replace"`
	}](w, r)
	if err != nil {
		return err
	}
	product, ok := a.Catalog.Product(request.Product)
	if !ok {
		return web.ErrUnknownProduct
	}
	on, err := identityOf(request.Device)
	if err != nil {
		return err
	}
	holder, err := a.authenticate(r.Context(), request.Credentials, on)
	switch {
	case err != nil:
		return err
	case holder == nil || holder.Product != product:
		return web.NoLicense(a.Catalog.RequireEmail)
	case !holder.Active():
		return web.Expired(holder.ExpiresAt())
	}
	reply := validation{Report: holder.Report(a.Catalog)}
	if !a.Catalog.RequireEmail { // Whoever has the token need not be whoever bought it.
		reply.Email = nil
	}
	if on == nil {
		return web.WriteJSON(w, http.StatusOK, reply)
	}
	if reply.Devices, err = a.takePlace(r.Context(), holder, *on, request.Replace); err != nil {
		return a.refusalFor(err)
	}
	if reply.Certificate, err = a.Keys.Sign(certificate.For(a.Catalog.App, reply.Report, on.ID, a.Catalog.Products[product].Offline)); err != nil {
		return err
	}
	return web.WriteJSON(w, http.StatusOK, reply)
}

// authenticate reads nothing of devices for a request that names none.
func (a api) authenticate(ctx context.Context, typed license.Credentials, on *device.Identity) (*device.Holder, error) {
	if on != nil {
		return device.Authenticate(ctx, a.DB, a.Catalog, typed, *on)
	}
	holder, err := license.Authenticate(ctx, a.DB, a.Catalog, typed)
	if holder == nil {
		return nil, err
	}
	return &device.Holder{Entitlements: *holder}, nil
}

// takePlace returns nil if the product does not count devices.
func (a api) takePlace(ctx context.Context, holder *device.Holder, on device.Identity, replace string) (*device.Usage, error) {
	limit := device.LimitOf(a.Catalog, holder.License)
	switch {
	case limit == 0:
		return nil, nil
	case !holder.Known:
		usage, err := a.Devices.Activate(ctx, theApp, holder.License, on, replace)
		return &usage, err
	case holder.Stale:
		if err := device.Touch(ctx, a.DB, holder.ID, on); err != nil { // A read-only database must not lock anyone out.
			logging.Add(ctx, slog.String("last_seen_not_stored", err.Error()))
		}
	}
	return &device.Usage{Used: holder.Used, Limit: limit}, nil
}

// keySet may be read by any site's page, because it is public.
func (a api) keySet(w http.ResponseWriter, _ *http.Request) error {
	set, err := a.Keys.JWKS()
	if err != nil {
		return err
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	return web.WriteJSON(w, http.StatusOK, set)
}
