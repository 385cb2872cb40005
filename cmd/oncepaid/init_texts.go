package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/language"

	"github.com/oncepaid/oncepaid/internal/texts"
)

const defaultTextsFolder = "texts"

// writeTexts writes a message file where the catalogue at a path looks for it, or should.
func writeTexts(c *shell, catalogPath, code string) error {
	tag, err := texts.ParseTag(code)
	if err != nil {
		return fmt.Errorf("--language: %w", err)
	}
	named, err := namedTextsFolder(catalogPath)
	if err != nil {
		return err
	}
	folder := cmp.Or(named, defaultTextsFolder)
	if !filepath.IsAbs(folder) {
		folder = filepath.Join(filepath.Dir(catalogPath), folder)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	path := filepath.Join(folder, fileFor(folder, tag))
	if err := writeNew(path, texts.Starter(tag)); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is left as it is", path)
	} else if err != nil {
		return err
	}

	fmt.Fprintf(c.out, "Wrote %s. To change a sentence, remove the \"# \" before it and edit it.\n", path)
	switch base, _ := tag.Base(); base.String() {
	case "en":
	case "de":
		fmt.Fprintln(c.out, "The German is a language model's translation. Have a German speaker read it before you sell with it.")
	default:
		fmt.Fprintln(c.out, `Its sentences are in English, for you to translate. Buyers read the rest in English, and "oncepaid doctor" counts them.`)
	}
	if named == "" {
		fmt.Fprintf(c.out, "\nTo use it, add this to %s. If that has a [brand] already, add only the second line, under it.\n\n[brand]\ntexts = %q\n",
			catalogPath, defaultTextsFolder)
	}
	return nil
}

// namedTextsFolder reads only that key, because a catalogue does not load until its folder has a message file.
func namedTextsFolder(catalogPath string) (string, error) {
	var file struct{ Brand struct{ Texts string } }
	if _, err := toml.DecodeFile(catalogPath, &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s: %w", catalogPath, err)
	}
	return file.Brand.Texts, nil
}

// fileFor names a language's file. It keeps the spelling of one that exists, since two for one language do not load.
func fileFor(folder string, tag language.Tag) string {
	entries, _ := os.ReadDir(folder) // If it cannot be read, writing says why.
	for _, entry := range entries {
		name, isTOML := strings.CutSuffix(strings.ToLower(entry.Name()), ".toml")
		if found, err := texts.ParseTag(name); isTOML && err == nil && found == tag {
			return entry.Name()
		}
	}
	return tag.String() + ".toml"
}
