package certificate_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/certificate"
)

func TestAListOfKeysKeepsItsOrder(t *testing.T) {
	t.Parallel()
	first, firstPublic := certificate.Generate()
	second, secondPublic := certificate.Generate()
	keys, err := certificate.ParseKeys(first + " ,\n" + second + "," + first)
	if got := fmt.Sprint(keys); err != nil || got != "["+firstPublic+" "+secondPublic+"]" {
		t.Errorf("got %s and the error %v", got, err)
	}
}

func TestABadKeyIsNamedByItsPlaceAndNeverQuoted(t *testing.T) {
	t.Parallel()
	private, public := certificate.Generate()
	for list, want := range map[string]string{
		public:                   "entry 1 is not a private key",
		private + ",":            "entry 2 is not a private key",
		private[:len(private)-4]: "entry 1 is cut short",
		private + " " + private:  "entry 1 is cut short or damaged",
	} {
		_, err := certificate.ParseKeys(list)
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, private[15:30]) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
