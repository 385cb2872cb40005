package doctor_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func TestALogoThatMailHidesAndAHalfTranslationAreReported(t *testing.T) {
	t.Parallel()
	s, folder := soundShop(t), t.TempDir()
	for name, text := range map[string]string{"fr.toml": "[month]\nmay = 'mai'\n", "de-CH.toml": "", "logo.SVG": "<svg/>"} {
		shoptest.Equal(t, name, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600), nil)
	}
	for _, c := range []struct{ key, faults, says string }{
		{"texts = '" + folder + "'", "language fr: warning", " more."},
		{"logo = '" + filepath.Join(folder, "logo.SVG") + "'", "brand.logo: warning", "PNG"},
		{"logo = 'https://example.com/logo.webp?v=2'", "brand.logo: warning", "PNG"},
		{"logo = 'https://example.com/logo.png?from=.svg'", "", "settings ok"},
		{"logo = 'gone.png'", "settings: failure", "its path under [brand]"},
	} {
		s.SetCatalog(shoptest.Everything + "[brand]\n" + c.key + "\n" + tail)
		shoptest.Contains(t, c.key, examine(t, s, c.faults), c.says)
	}
}
