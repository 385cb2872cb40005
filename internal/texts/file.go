package texts

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// messages is a language's messages by key.
type messages map[string]*i18n.Message

// parseFile reads what go-i18n's own reader does, but names the key of each mistake.
func parseFile(source []byte) (messages, error) {
	var table map[string]toml.Primitive
	meta, err := toml.Decode(string(source), &table)
	if err != nil {
		return nil, err
	}
	read := messages{}
	return read, read.addTable(&meta, "", table)
}

func (ms messages) addTable(meta *toml.MetaData, prefix string, table map[string]toml.Primitive) (problems error) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		var text string
		var inner map[string]toml.Primitive
		switch key := prefix + name; {
		case meta.PrimitiveDecode(table[name], &text) == nil:
			ms.add(key, text)
		case meta.PrimitiveDecode(table[name], &inner) == nil && inner != nil:
			problems = errors.Join(problems, ms.addTable(meta, key+".", inner))
		default:
			problems = errors.Join(problems, fmt.Errorf("%s must be text in quotes", key))
		}
	}
	return problems
}

// add takes a key that ends in a plural form for that form of a message, and any other for its form "other".
func (ms messages) add(key, text string) {
	form := strings.TrimPrefix(path.Ext(key), ".")
	if slices.Contains([]string{"zero", "one", "two", "few", "many", "other"}, form) {
		key = strings.TrimSuffix(key, "."+form)
	}
	m := cmp.Or(ms[key], &i18n.Message{ID: key})
	ms[key] = m
	*cmp.Or(map[string]*string{"zero": &m.Zero, "one": &m.One, "two": &m.Two, "few": &m.Few, "many": &m.Many}[form], &m.Other) = text
}

// readFolder reads the files that are named for their language, such as fr.toml.
func readFolder(folder string) (map[language.Tag]messages, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	all := map[language.Tag]messages{}
	var problems []error
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || !strings.EqualFold(filepath.Ext(name), ".toml") {
			continue
		}
		file := filepath.Join(folder, name)
		tag, err := ParseTag(strings.TrimSuffix(name, filepath.Ext(name)))
		if err == nil && all[tag] != nil {
			err = fmt.Errorf("another file is for %s too", tag)
		}
		if err == nil {
			all[tag], err = readFile(file)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", file, err))
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(all[tag])) {
			if err := check(all[tag][key]); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", file, err))
			}
		}
	}
	if len(all)+len(problems) == 0 {
		return nil, fmt.Errorf("%s has no message file, such as en.toml or fr.toml", folder)
	}
	return all, errors.Join(problems...)
}

// ParseTag reads the name of a language.
func ParseTag(name string) (language.Tag, error) {
	tag, err := language.Parse(name)
	if err != nil || tag == language.Und || i18n.NewBundle(language.English).AddMessages(tag) != nil {
		return language.Und, fmt.Errorf("%q is not the code of a language, such as en, fr or pt-BR", name)
	}
	return tag, nil
}

func readFile(name string) (messages, error) {
	source, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return parseFile(source)
}

func formsOf(m *i18n.Message) []string {
	return slices.DeleteFunc([]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}, func(form string) bool { return form == "" })
}

// placeholdersOf returns the placeholders of all of a message's forms, in order.
func placeholdersOf(m *i18n.Message) (names []string, err error) {
	for _, form := range formsOf(m) {
		s, err := parseSentence(form)
		if err != nil {
			return nil, err
		}
		names = append(names, s.placeholders()...)
	}
	if len(formsOf(m)) > 1 {
		names = append(names, countName)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// check makes sure that a message can always be written, because it asks for no more than the built-in English does.
func check(m *i18n.Message) error {
	original := English().messages[m.ID]
	if original == nil {
		return fmt.Errorf("unknown key %s", m.ID)
	}
	known, _ := placeholdersOf(original) // A test reads all of the built-in messages.
	used, err := placeholdersOf(m)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", m.ID, err)
	case len(formsOf(m)) == 0:
		return fmt.Errorf("%s is empty: leave the key out to keep the built-in sentence", m.ID)
	case m.Other == "":
		return fmt.Errorf(`%s needs the plural form "other"`, m.ID)
	case len(formsOf(m)) > 1 && !slices.Contains(known, countName):
		return fmt.Errorf("%s counts nothing, so it has no plural forms", m.ID)
	case m.ID == "format.money" && !slices.Contains(used, "Amount"):
		return errors.New("format.money needs {{.Amount}}, or no page would show a price")
	}
	unknown := slices.DeleteFunc(used, func(name string) bool { return slices.Contains(known, name) })
	switch {
	case len(unknown) == 0:
		return nil
	case len(known) == 0:
		return fmt.Errorf("%s: unknown placeholder %s: this message has none", m.ID, strings.Join(unknown, ", "))
	default:
		return fmt.Errorf("%s: unknown placeholder %s: this message has %s", m.ID, strings.Join(unknown, ", "), strings.Join(known, ", "))
	}
}
