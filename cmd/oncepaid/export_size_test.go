package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
)

// The second line is broken, so that the import stops there and the test is quick.
func TestOnlyAnExportMayBeOver256MiB(t *testing.T) {
	t.Parallel()
	s, _ := shoptest.OpenWithProducts(t, "")
	oneMiB := strings.Repeat("x", 1<<20)
	for header, want := range map[string]string{lastExportHeader: `line 2: bare "`, "email,token": "the file is over 256 MiB"} {
		parts := []io.Reader{strings.NewReader(header + "\na\"b" + strings.Repeat("\n", 100))}
		for range 256 {
			parts = append(parts, strings.NewReader(oneMiB))
		}
		_, err := s.Server.Ops().ImportLicenses(t.Context(), audit.System("test"), io.MultiReader(parts...), ops.Mapping{}, true)
		shoptest.Contains(t, "the error under "+header, fmt.Sprint(err), want)
	}
}
