package mail

import "github.com/oncepaid/oncepaid/internal/brand"

// pageColor is the darkest background that a link has. It is in layout.html too.
var pageColor = brand.Color{R: 0xf4, G: 0xf5, B: 0xf7}

// palette is an email's colours. They are for a light background, which the layout asks
// mail programs to keep: few of them apply dark styles, and a logo is seldom drawn for one.
type palette struct {
	Link, Button, ButtonText, Panel brand.Color
	Branded                         bool
}

func paletteOf(color brand.Color) palette {
	link := color.ReadableOn(pageColor)
	return palette{Link: link, Button: color, ButtonText: color.Ink(), Panel: link.Mix(brand.White, 0.92), Branded: color != brand.DefaultColor}
}
