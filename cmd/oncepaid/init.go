package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

//go:embed starter.toml
var starter []byte

type initCmd struct{}

func (initCmd) Run(c *shell) error {
	path := cmp.Or(strings.TrimSpace(c.env("ONCEPAID_CONFIG")), "oncepaid.toml")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is left as it is; set ONCEPAID_CONFIG to write another", path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(starter)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Wrote %s. Put in your product's names and prices, then run \"oncepaid doctor\".\n", path)
	return nil
}
