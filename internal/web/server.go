package web

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// Server is an HTTP server that slow callers can neither hold nor fill.
type Server struct {
	http *http.Server
	room int
}

type guestKey struct{}

// NewServer returns a server for the router.
func NewServer(router *Router) *Server { return newServer(router, router.Log, crowdBytes) }

func newServer(handler http.Handler, log *slog.Logger, room int) *Server {
	return &Server{room: room, http: &http.Server{
		Handler:           tellingTheCrowd(handler),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      requestTimeout + 5*time.Second,
		// Longer than the 60 s for which common proxies keep an idle connection.
		IdleTimeout:    75 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),

		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, guestKey{}, conn)
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateIdle {
				conn.(*guest).idle()
			}
		},
	}}
}

// Serve answers on a TCP listener until Shutdown, and then returns nil.
func (s *Server) Serve(listener net.Listener) error {
	if err := s.http.Serve(&crowd{Listener: listener, room: s.room}); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown takes no more requests, and waits for those under way.
func (s *Server) Shutdown(ctx context.Context) error { return s.http.Shutdown(ctx) }

func tellingTheCrowd(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		g := r.Context().Value(guestKey{}).(*guest)
		g.headersRead()
		defer g.answered()
		if r.Body == http.NoBody {
			g.bodyRead()
		} else {
			r = r.WithContext(r.Context()) // A copy: net/http looks at its own body afterwards.
			r.Body = guestBody{r.Body, g}
		}
		next.ServeHTTP(w, r)
	})
}

type guestBody struct {
	io.ReadCloser
	from *guest
}

func (b guestBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == io.EOF {
		b.from.bodyRead()
	}
	return n, err
}
