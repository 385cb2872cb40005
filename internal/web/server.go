package web

import (
	"log/slog"
	"net/http"
	"time"
)

// NewServer returns a server whose timeouts keep slow callers from holding it.
func NewServer(router *Router) *http.Server {
	return &http.Server{
		Handler:           router,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      requestTimeout + 5*time.Second,
		// Longer than the 60 s for which common proxies keep an idle connection.
		IdleTimeout:    75 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ConnState:      newCrowd(maxConns).track,
		ErrorLog:       slog.NewLogLogger(router.Log.Handler(), slog.LevelWarn),
	}
}
