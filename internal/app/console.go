package app

import (
	"github.com/oncepaid/oncepaid/internal/console"
	"github.com/oncepaid/oncepaid/internal/web"
)

func (s *Server) consoleRoutes(pages web.Limit) []web.Route {
	return console.Routes(console.Config{
		Door: s.consoleDoor(), Desk: s.Desk(), Reconciler: s.Reconciler(), Live: s.StripeKey.Live(), Log: s.Log,
		Pages: pages, SignIns: s.Counters.Shared("admin_sign_in", s.Catalog.Limits.AdminSignIn),
	})
}

// ConsoleLink returns a path on the admin listener that signs its visitor in,
// for the next few minutes.
func (s *Server) ConsoleLink() string { return s.consoleDoor().Link() }

func (s *Server) consoleDoor() console.Door {
	return console.NewDoor(s.AdminToken, string(s.StripeKey))
}
