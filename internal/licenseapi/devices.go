package licenseapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

var theApp = audit.System("asked for by the app")

func invalidDevice(why texts.Message) error {
	return web.Refuse(http.StatusBadRequest, "invalid_device", why)
}

// identityOf reads a request's device. It returns nil if there is none.
func identityOf(field json.RawMessage) (*device.Identity, error) {
	var sent *struct {
		ID   string  `json:"id"`
		Name *string `json:"name"`
	}
	if field != nil && json.Unmarshal(field, &sent) != nil {
		return nil, invalidDevice(texts.New("refusal.device_not_object"))
	}
	if sent == nil {
		return nil, nil
	}
	identity, err := device.Identify(sent.ID, sent.Name)
	if err != nil {
		why := texts.New("refusal.device_id")
		if errors.Is(err, device.ErrBadName) {
			why = texts.New("refusal.device_name")
		}
		return nil, invalidDevice(why.WithValue("Most", texts.Number(device.MaxLength)))
	}
	return &identity, nil
}

// deactivate also serves a licence that has expired, which is still its holder's.
func (a api) deactivate(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		license.Credentials
		Device json.RawMessage `json:"device"`
		Ref    string          `json:"ref"`
	}](w, r)
	if err != nil {
		return err
	}
	which := device.Selector{Ref: request.Ref}
	switch identity, err := identityOf(request.Device); {
	case err != nil:
		return err
	case (identity == nil) == (request.Ref == ""):
		return invalidDevice(texts.New("refusal.device_or_ref"))
	case identity != nil:
		which.Digest = identity.Digest()
	}
	holder, err := license.Authenticate(r.Context(), a.DB, a.Catalog, request.Credentials)
	if holder == nil {
		return cmp.Or(err, error(web.NoLicense(a.Catalog.RequireEmail)))
	}
	var reply struct {
		Freed  bool   `json:"freed"`
		Reason string `json:"reason,omitempty"`
	}
	reply.Freed, err = a.Devices.Free(r.Context(), theApp, holder.License, which)
	if _, certified := errors.AsType[*device.CertifiedError](err); certified {
		reply.Reason = reasonCertified
	} else if err != nil {
		return a.refusalFor(err)
	}
	return web.WriteJSON(w, http.StatusOK, reply)
}

const reasonCertified = "certified"

// refusalFor words an error of package activation for an app to show.
func (a api) refusalFor(err error) error {
	if full, ok := errors.AsType[*device.LimitError](err); ok {
		refusal := web.Refuse(http.StatusConflict, "device_limit", limitMessage(full))
		if refusal.Devices = full.Devices; full.Certified {
			refusal.Reason = reasonCertified
		}
		return refusal
	}
	if spent, ok := errors.AsType[*device.TooManyChangesError](err); ok {
		return web.TooManyChanges(spent.RetryAt)
	}
	if errors.Is(err, activation.ErrTokenChanged) {
		return web.NoLicense(a.Catalog.RequireEmail)
	}
	return err
}

func limitMessage(full *device.LimitError) texts.Message {
	switch limit := texts.Number(full.Limit); {
	case !full.Replaceable():
		return texts.New("refusal.device_limit_fixed").WithValue("Limit", limit)
	case full.Certified:
		return texts.New("refusal.device_certified")
	default:
		return texts.New("refusal.device_limit").WithValue("Limit", limit)
	}
}
