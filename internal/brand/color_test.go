package brand_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/oncepaid/oncepaid/internal/brand"
)

func TestContrastIsWCAGs(t *testing.T) {
	t.Parallel()
	var grey brand.Color
	if err := grey.UnmarshalText([]byte("#777")); err != nil || grey.String() != "#777777" {
		t.Fatalf("got %v, %v", grey, err)
	}
	if got := grey.Contrast(brand.White); math.Abs(got-4.478) > 0.001 || math.Round(brand.White.Contrast(brand.Black)) != 21 {
		t.Errorf("grey on white: got %v", got)
	}
}

func TestAnyColourCanBeMadeReadableOnAnyOther(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() brand.Color {
		return brand.Color{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: uint8(random.Uint32())}
	}
	for range 2000 {
		color, background := pick(), pick()
		text := color.ReadableOn(background)
		if text.Contrast(background) < brand.TextContrast || (color.Contrast(background) >= brand.TextContrast && text != color) {
			t.Fatalf("%v on %v became %v", color, background, text)
		}
	}
}
