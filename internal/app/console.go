package app

import "github.com/oncepaid/oncepaid/internal/web"

func (s *Server) consoleRoutes(web.Limit) []web.Route { return nil }
