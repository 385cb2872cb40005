package licenseapi

import (
	"context"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/texts"
	"github.com/oncepaid/oncepaid/internal/web"
)

// Anyone can make these routes mail an address. Each answers the same whether or not it does.

func accepted(w http.ResponseWriter, r *http.Request, message texts.Message) error {
	return web.WriteJSON(w, http.StatusAccepted, struct {
		Message string `json:"message"`
	}{message.In(web.LanguageOf(r))})
}

func mailing(mail func(ctx context.Context, email, locale string) error, message texts.Message) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		request, err := web.ReadJSON[struct {
			Email  string `json:"email"`
			Locale string `json:"locale"`
		}](w, r)
		if web.SetLocale(r, request.Locale); err == nil {
			err = mail(r.Context(), request.Email, web.StatedLocale(r))
		}
		if err != nil {
			return err
		}
		return accepted(w, r, message)
	}
}

func (a api) trial(w http.ResponseWriter, r *http.Request) error {
	request, err := web.ReadJSON[struct {
		Email   string `json:"email"`
		Product string `json:"product"`
		Locale  string `json:"locale"`
	}](w, r)
	if web.SetLocale(r, request.Locale); err != nil {
		return err
	}
	key, known := a.Catalog.Product(request.Product)
	email, mailable := emailaddr.Parse(request.Email)
	switch product := a.Catalog.Products[key]; {
	case !known:
		return web.ErrUnknownProduct
	case product.Trial == "" || product.Retired:
		return web.Refuse(http.StatusBadRequest, "no_trial", texts.New("refusal.no_trial"))
	case !mailable:
		return web.ErrInvalidEmail
	}
	// Before the address is looked up, or a refusal would say that it is a new one.
	if wait := a.Counters.Shared("all_trials", a.Catalog.Limits.AllTrials).Take(r.Context(), "all"); wait > 0 {
		return web.Refuse(http.StatusTooManyRequests, "busy", texts.New("refusal.trials_busy")).After(wait)
	}
	if err := a.Accounts.StartTrial(r.Context(), email, key, a.Catalog.Products[key].Trial, web.StatedLocale(r)); err != nil {
		return err
	}
	return accepted(w, r, texts.New("accepted.trial"))
}
