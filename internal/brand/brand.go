// Package brand is how a vendor's pages and mail look: a logo, a colour and links.
package brand

import (
	"errors"
	"fmt"
	"hash/crc32"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Link is one of the vendor's own pages, such as its terms or its imprint.
type Link struct {
	Name string `toml:"name"`
	URL  string `toml:"url"`
}

// Logo is an image on the vendor's own site, or a file that we serve. The zero Logo is none.
type Logo struct {
	URL       string // empty for a file
	Content   []byte
	MediaType string
	Version   string // changes with Content
}

// LogoPath is where we serve a logo that is a file.
const LogoPath = "assets/logo"

const maxLogoBytes = 1 << 20

var logoTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp", ".svg": "image/svg+xml",
}

// LogoAt returns the logo at an https URL.
func LogoAt(address string) (Logo, error) {
	u, err := url.Parse(address)
	// The address goes into a content security policy, where these characters end it or widen it.
	if err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(u.Host, `*;,'"`) {
		return Logo{}, fmt.Errorf("%q is neither a file nor an https URL", address)
	}
	return Logo{URL: u.String()}, nil
}

// ReadLogo returns the logo in a file.
func ReadLogo(path string) (Logo, error) {
	mediaType := logoTypes[strings.ToLower(filepath.Ext(path))]
	if mediaType == "" {
		return Logo{}, errors.New("the file's name must end in .png, .jpg, .gif, .webp or .svg")
	}
	if info, err := os.Stat(path); err == nil && (info.Size() == 0 || info.Size() > maxLogoBytes) {
		return Logo{}, fmt.Errorf("%s has %d bytes, and a logo must have from 1 byte to 1 MiB", path, info.Size())
	}
	content, err := os.ReadFile(path)
	return Logo{Content: content, MediaType: mediaType, Version: fmt.Sprintf("%08x", crc32.ChecksumIEEE(content))}, err
}

// Src is the logo's address, or empty if there is none. Root leads to the service, and ends with a slash unless it is empty.
func (l Logo) Src(root string) string {
	if l.Content == nil {
		return l.URL
	}
	return root + LogoPath + "?v=" + l.Version
}
