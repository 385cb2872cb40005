package storefront

import (
	_ "embed"
	"fmt"
	"hash/crc32"
	"net/http"

	"github.com/oncepaid/oncepaid/internal/catalog"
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
	contentType, version string
	content              []byte
	policy               string // empty for our own files
}

func newAsset(mediaType string, content []byte) asset {
	return asset{contentType: mediaType + "; charset=utf-8", version: fmt.Sprintf("%08x", crc32.ChecksumIEEE(content)), content: content}
}

// assetURL changes with the file, so that browsers can keep it for good.
func assetURL(name string) string { return "assets/" + name + "?v=" + assets[name].version }

func assetRoutes(b catalog.Brand, limit web.Limit) []web.Route {
	routes := make([]web.Route, 0, len(assets))
	for name, a := range assets {
		routes = append(routes, web.Get("/assets/"+name, limit, a.serve))
	}
	for path, a := range brandAssets(b) {
		routes = append(routes, web.Get("/"+path, limit, a.serve))
	}
	return routes
}

func (a asset) serve(w http.ResponseWriter, r *http.Request) error {
	// During a deploy, another replica's page may ask for a version that we lack. So may an old email.
	caching := "no-store"
	if r.URL.Query().Get("v") == a.version {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("Content-Type", a.contentType)
	if a.policy != "" {
		w.Header().Set("Content-Security-Policy", a.policy)
	}
	_, _ = w.Write(a.content) // A buyer who has left needs no file.
	return nil
}
