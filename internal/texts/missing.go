package texts

import (
	"maps"
	"slices"
)

// Missing lists, in order, the keys of the messages that the language lacks, and so writes in English.
func (l *Language) Missing() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(English().messages)), func(key string) bool { return l.messages[key] != nil })
}
