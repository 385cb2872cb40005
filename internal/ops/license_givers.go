package ops

// The cell in which an export says who gave a licence away.

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/sheet"
)

func giversCell(givers []license.Giver) string {
	written := make([]license.Giver, len(givers))
	for i, g := range givers {
		written[i] = license.Giver{Email: g.Email, At: g.At.UTC()}
	}
	return sheet.ListCell(written)
}

func parseGivers(cell string) ([]license.Giver, error) {
	givers, err := sheet.ParseList[license.Giver](cell)
	seen := map[string]bool{}
	for i, g := range givers {
		address, ok := emailaddr.Stored(g.Email)
		switch {
		case !ok:
			return nil, fmt.Errorf("%.100q is not an email address", g.Email)
		case g.At.IsZero():
			return nil, fmt.Errorf("%s has no time", address)
		case seen[address]:
			return nil, fmt.Errorf("%s is there twice", address)
		}
		givers[i].Email, seen[address] = address, true
	}
	return givers, err
}
