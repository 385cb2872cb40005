package storefront

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/web"
)

var (
	//go:embed assets/style.css
	styleCSS []byte
	//go:embed assets/form.js
	formJS []byte
	//go:embed assets/progress.js
	progressJS []byte
	//go:embed assets/icon.svg
	iconSVG []byte
)

var assets = map[string]asset{
	"style.css":   newAsset("text/css", styleCSS),
	"form.js":     newAsset("text/javascript", formJS),
	"progress.js": newAsset("text/javascript", progressJS),
	"icon.svg":    newAsset("image/svg+xml", iconSVG),
}

type asset struct {
	mediaType, version string
	content            []byte
}

func newAsset(mediaType string, content []byte) asset {
	return asset{mediaType, fmt.Sprintf("%08x", crc32.ChecksumIEEE(content)), content}
}

// assetURL changes with the file, so that browsers can keep it for good.
func assetURL(name string) string { return "assets/" + name + "?v=" + assets[name].version }

func assetRoutes(limit web.Limit) []web.Route {
	routes := make([]web.Route, 0, len(assets))
	for name, a := range assets {
		routes = append(routes, web.Get("/assets/"+name, limit, a.serve))
	}
	return routes
}

func (a asset) serve(w http.ResponseWriter, r *http.Request) error {
	// During a deploy, another replica's page may ask for a version that we lack.
	caching := "no-store"
	if r.URL.Query().Get("v") == a.version {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("Content-Type", a.mediaType+"; charset=utf-8")
	_, _ = w.Write(a.content) // A buyer who has left needs no file.
	return nil
}
