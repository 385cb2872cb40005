package dev

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/oncepaid/oncepaid/internal/certificate"
)

// loadSigningKey gives the service the folder's key. One from the environment is never
// used: it may be a real one, and would then sign certificates that real apps accept.
func (s *Stack) loadSigningKey(context.Context) error {
	file := filepath.Join(s.dir, "signing.key")
	kept, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		private, _ := certificate.Generate()
		kept = []byte(private + "\n")
		err = os.WriteFile(file, kept, 0o600)
	}
	if err != nil {
		return fmt.Errorf("keep the signing key: %w", err)
	}
	keys, err := certificate.ParseKeys(string(kept))
	if err != nil {
		return fmt.Errorf("%s is damaged; delete it to get a new key: %w", file, err)
	}
	s.env["ONCEPAID_SIGNING_KEY"], s.publicKey = strings.TrimSpace(string(kept)), keys[0].Public
	return nil
}

// describeSigningKey tells the developer what their own app needs.
func (s *Stack) describeSigningKey() {
	if s.catalog.SellsLicenses() {
		fmt.Fprintf(s.opts.Out, "To try your own app, point it at %s and give it this public key. Never ship an app that trusts it.\n\n    %s\n\n",
			s.PublicURL, s.publicKey)
	}
}
