package brand

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
)

// Color is a colour in sRGB.
type Color struct{ R, G, B uint8 }

// The ends of every scale.
var (
	Black = Color{}
	White = Color{255, 255, 255}
)

// DefaultColor is for a shop that has chosen none.
var DefaultColor = Color{0x3d, 0x44, 0xc9}

// TextContrast is the least contrast that WCAG 2 allows for ordinary text, at level AA.
const TextContrast = 4.5

var colorShape = regexp.MustCompile(`^#([0-9A-Fa-f]{3}){1,2}$`)

// UnmarshalText reads a colour as CSS writes it in hex.
func (c *Color) UnmarshalText(text []byte) error {
	if !colorShape.Match(text) {
		return fmt.Errorf(`%q is not a colour: write it in hex, such as "#0b7a5a"`, text)
	}
	digits := text[1:]
	if len(digits) == 3 {
		digits = []byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]}
	}
	channel := func(i int) uint8 {
		n, _ := strconv.ParseUint(string(digits[i:i+2]), 16, 8) // They are hex digits.
		return uint8(n)
	}
	*c = Color{channel(0), channel(2), channel(4)}
	return nil
}

func (c Color) String() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Mix returns the colour that is a share of the way to another, from 0 to 1.
func (c Color) Mix(other Color, share float64) Color {
	mix := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from) + share*(float64(to)-float64(from))))
	}
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B)}
}

// luminance is WCAG 2's relative luminance.
func (c Color) luminance() float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Contrast is WCAG 2's ratio between two colours, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	a, b := c.luminance()+0.05, other.luminance()+0.05
	return max(a, b) / min(a, b)
}

// Ink returns black or white, whichever is easier to read on the colour. One of them always has TextContrast.
func (c Color) Ink() Color {
	if c.Contrast(White) >= c.Contrast(Black) {
		return White
	}
	return Black
}

// ReadableOn returns the colour, made just dark or light enough to be text on a background.
func (c Color) ReadableOn(background Color) Color {
	const steps = 50
	for step := range steps {
		if mixed := c.Mix(background.Ink(), float64(step)/steps); mixed.Contrast(background) >= TextContrast {
			return mixed
		}
	}
	return background.Ink()
}
