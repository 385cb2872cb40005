package main

import (
	"fmt"

	"github.com/oncepaid/oncepaid/internal/certificate"
)

type keygenCmd struct{ outputFlags }

func (cmd keygenCmd) Run(c *shell) error {
	private, public := certificate.Generate()
	if cmd.JSON {
		return printJSON(c.out, struct {
			PrivateKey string `json:"privateKey"`
			PublicKey  string `json:"publicKey"`
		}{private, public})
	}
	_, err := fmt.Fprintf(c.out, "# Keep this secret, and give it to the service.\nONCEPAID_SIGNING_KEY=%s\n\n# Build this public key into your app:\n# %s\n", private, public)
	return err
}
