package storefront

import (
	"context"
	"errors"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/activation"
	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

var errTokenChanged = web.Refuse(http.StatusConflict, "token_changed", texts.New("account_refusal.token_changed"))

func (a *accountPages) free(f *submission) error {
	l, err := a.licenseOf(f.r.Context(), f)
	if err != nil {
		return err
	}
	result, err := a.once(f, func(ctx context.Context) (string, error) {
		freed, err := a.Devices.Free(ctx, audit.Buyer, l.License, device.Selector{Ref: f.fields.Get("device")})
		if !freed {
			return string(noticeAlreadyFree), refusalToFree(err)
		}
		return string(noticeFreed), nil
	})
	if err != nil {
		return err
	}
	return a.redirect(f.w, positionOf(f.r), notice(result))
}

func refusalToFree(err error) error {
	if certified, ok := errors.AsType[*device.CertifiedError](err); ok {
		return web.Refuse(http.StatusConflict, "certified", texts.New("account_refusal.certified").WithValue("Date", texts.Date(certified.Until)))
	}
	if spent, ok := errors.AsType[*device.TooManyChangesError](err); ok {
		return web.TooManyChanges(spent.RetryAt)
	}
	if errors.Is(err, activation.ErrTokenChanged) {
		return errTokenChanged
	}
	return mayHaveActed(err, texts.New("account_refusal.maybe_freed"))
}
