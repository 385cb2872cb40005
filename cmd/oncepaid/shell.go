package main

import (
	"context"
	"io"
	"log/slog"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/logging"
)

// shell is a command's surroundings.
type shell struct {
	in       io.Reader
	out, err io.Writer
	env      app.Env
}

// open connects with the settings that a command needs.
func (c *shell) open(ctx context.Context, needs app.Needs) (*app.App, error) {
	return app.Open(ctx, c.env, needs, logging.New(c.err, slog.LevelWarn))
}
