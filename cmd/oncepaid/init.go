package main

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

//go:embed starter
var starters embed.FS

// nextSteps is what a vendor does after trying each starter catalogue.
var nextSteps = map[string]string{
	"licenses": `  3. Make your app check its token: docs/api.md.
  4. Go live: docs/going-live.md. "oncepaid doctor" checks the settings.
`,
	"orders": `  3. Make your server receive the signed messages, and put its url in the file: docs/orders.md.
  4. Go live: docs/going-live.md. You need ONCEPAID_ENDPOINT_SECRET_APP too. "oncepaid doctor" checks the settings.
`,
	"subscriptions": `  3. Make a recurring price at Stripe, put its id in the file, and set tenants.return_url.
  4. Make your backend call the billing routes with a tenant's token: docs/tenants.md.
  5. Go live: docs/going-live.md. You need ONCEPAID_TENANT_JWT_SECRET or ONCEPAID_TENANT_JWKS_URL too.
     "oncepaid doctor" checks the settings.
`,
}

type initCmd struct {
	Sells    string `arg:"" optional:"" help:"What you sell: licenses (the default), orders or subscriptions."`
	Texts    bool   `help:"Write a message file instead, to reword or translate what buyers read."`
	Language string `help:"The language of the message file, such as de or pt-BR. The default is en." placeholder:"CODE"`
}

func (i *initCmd) starter() string {
	if i.Sells == "" || i.Sells == "licences" {
		return "licenses"
	}
	return i.Sells
}

func (i *initCmd) Validate() error {
	switch {
	case nextSteps[i.starter()] == "":
		return fmt.Errorf("choose licenses, orders or subscriptions, not %q", i.Sells)
	case i.Texts && i.Sells != "":
		return fmt.Errorf(`--texts writes no catalogue: run "oncepaid init %s" first, and then "oncepaid init --texts"`, i.Sells)
	case i.Language != "" && !i.Texts:
		return errors.New("--language needs --texts")
	default:
		return nil
	}
}

func (i *initCmd) Run(c *shell) error {
	path := cmp.Or(strings.TrimSpace(c.env("ONCEPAID_CONFIG")), "oncepaid.toml")
	if i.Texts {
		return writeTexts(c, path, cmp.Or(i.Language, "en"))
	}
	starter, _ := starters.ReadFile("starter/" + i.starter() + ".toml") // Validate knows the same names.
	if err := writeNew(path, starter); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is left as it is; set ONCEPAID_CONFIG to write another", path)
	} else if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Wrote %s, which sells %s.\n", path, strings.Replace(i.starter(), "licenses", "licences", 1))
	if i.Sells == "" {
		fmt.Fprintln(c.out, `To sell something else, delete it and run "oncepaid init orders" or "oncepaid init subscriptions".`)
	}
	fmt.Fprintf(c.out, "\n  1. Edit it to say what you sell.\n  2. Make a first sale, with no Stripe account: oncepaid dev --config %s\n%s",
		asArgument(path), nextSteps[i.starter()])
	return nil
}

// asArgument quotes a path that a shell would split or expand.
func asArgument(path string) string {
	if !strings.ContainsAny(path, " \t'\"$`&;|<>()*?#") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

// writeNew fails with fs.ErrExist rather than replace a file.
func writeNew(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
