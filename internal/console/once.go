package console

import (
	"context"
	"maps"

	"github.com/oncepaid/oncepaid/internal/once"
)

// nonceField is in every form that changes something, and is new on each page.
const nonceField = "nonce"

// once does what a form asks, unless the same form has been sent before. Then it gives the first one's notice.
func (req *request) once(do func(*request) (notice string, err error)) (string, error) {
	if req.Get(nonceField) == "" {
		return do(req)
	}
	form := once.Form{Path: req.r.URL.Path, Fields: maps.Clone(req.Values)}
	form.Fields.Del("reason")
	return once.Do(req.ctx(), req.config.Ops.DB, form, func(ctx context.Context) (string, error) {
		working := *req
		working.r = req.r.WithContext(ctx)
		return do(&working)
	})
}
