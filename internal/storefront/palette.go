package storefront

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/brand"
)

// scheme is the colours of style.css that are behind a brand's colour, in light or in dark mode.
type scheme struct {
	page, card brand.Color
	tones      []brand.Color // each tints the background of a notice
}

var (
	lightScheme = scheme{rgb(0xf4f5f9), brand.White, []brand.Color{rgb(0x11703f), rgb(0x8a5300), rgb(0xb3261e)}}
	darkScheme  = scheme{rgb(0x0f1117), rgb(0x191c26), []brand.Color{rgb(0x6fd69f), rgb(0xf0bd63), rgb(0xff9d94)}}
)

// Shares of one colour in another.
const (
	glowShare   = 0.12
	noticeShare = 0.1
	hoverShare  = 0.1
)

func rgb(hex uint32) brand.Color {
	return brand.Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex)}
}

// brandSheet overrides the accent of style.css. Buttons have the vendor's exact colour. Links,
// focus rings and the edges of buttons have it as dark or as light as they need to be read.
func brandSheet(color brand.Color) []byte {
	return fmt.Appendf(nil, ":root { --button: %s; --button-hover: %s; --on-button: %s; %s }\n@media (prefers-color-scheme: dark) { :root { %s } }\n",
		color, hovered(color), color.Ink(), lightScheme.accent(color), darkScheme.accent(color))
}

func (s scheme) accent(color brand.Color) string {
	glow := s.page.Mix(color, glowShare)
	for _, surface := range []brand.Color{s.card, s.page, s.page.Mix(glow, 0.5), glow} {
		color = color.ReadableOn(surface)
	}
	for _, tone := range s.tones {
		color = color.ReadableOn(s.card.Mix(tone, noticeShare)).ReadableOn(s.page.Mix(tone, noticeShare))
	}
	return fmt.Sprintf("--accent: %s; --glow: %s;", color, glow)
}

// hovered moves a button's colour towards that of its label, or away if the label would be hard to read.
func hovered(button brand.Color) brand.Color {
	label := button.Ink()
	if nearer := button.Mix(label, hoverShare); nearer.Contrast(label) >= brand.TextContrast {
		return nearer
	}
	return button.Mix(label.Ink(), hoverShare)
}
