package storefront

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/brand"
)

var colorProperty = regexp.MustCompile(`--([a-z-]+): (#[0-9a-f]+);`)

// cascade returns the colours that stylesheets set in light or dark mode, as a browser would find them.
func cascade(t *testing.T, dark bool, sheets ...[]byte) map[string]brand.Color {
	t.Helper()
	colors := map[string]brand.Color{}
	for _, sheet := range sheets {
		rules := string(sheet)
		if !dark {
			rules, _, _ = strings.Cut(rules, "@media (prefers-color-scheme: dark)")
		}
		for _, found := range colorProperty.FindAllStringSubmatch(rules, -1) {
			var color brand.Color
			if err := color.UnmarshalText([]byte(found[2])); err != nil {
				t.Fatal(err)
			}
			colors[found[1]] = color
		}
	}
	return colors
}

func TestEveryBrandColourCanBeReadInLightAndDark(t *testing.T) {
	t.Parallel()
	colors := []brand.Color{brand.White, brand.Black, rgb(0xfff7b0), rgb(0xffff00), rgb(0x0000ff), rgb(0x767676), rgb(0x777777)}
	random := rand.New(rand.NewPCG(6, 14))
	for range 1000 {
		colors = append(colors, rgb(random.Uint32()))
	}
	for _, color := range colors {
		for _, dark := range []bool{false, true} {
			got := cascade(t, dark, styleCSS, brandSheet(color))
			readable := func(ink string, background brand.Color) {
				if ratio := got[ink].Contrast(background); ratio < brand.TextContrast {
					t.Fatalf("with %s and dark %v, --%s is %s on %s, a contrast of %.2f", color, dark, ink, got[ink], background, ratio)
				}
			}
			backgrounds := []brand.Color{got["card"], got["page"], got["glow"], got["page"].Mix(got["glow"], 0.3), got["page"].Mix(got["glow"], 0.7)}
			for _, tone := range []string{"good", "note", "bad"} {
				backgrounds = append(backgrounds, got["card"].Mix(got[tone], 0.1), got["page"].Mix(got[tone], 0.1))
			}
			for _, background := range backgrounds {
				readable("accent", background) // links, focus rings and the edges of buttons
				readable("ink", background)
				readable("soft", background)
			}
			readable("on-button", got["button"])
			readable("on-button", got["button-hover"])
			if got["button"] != color {
				t.Fatalf("buttons are %s, not the vendor's %s", got["button"], color)
			}
		}
	}
}

func TestAColourThatCanBeReadIsKept(t *testing.T) {
	t.Parallel()
	for color, dark := range map[brand.Color]bool{rgb(0x5b21b6): false, rgb(0xfff7b0): true} {
		if got := cascade(t, dark, styleCSS, brandSheet(color))["accent"]; got != color {
			t.Errorf("links in %s became %s", color, got)
		}
	}
}
