package texts

import (
	"fmt"
	"regexp"

	"golang.org/x/text/language"
)

const starterHeader = `## The sentences that buyers read, in the language %q.
## To change one, remove the "# " before it and edit it. The others stay as they are built in.
## {{.Name}} is a placeholder. **This** is bold, and [this]({{.NameURL}}) is a link.
`

var (
	noteLine    = regexp.MustCompile(`(?m)^#`) // A note gets a second mark, so that it does not look like a message.
	messageLine = regexp.MustCompile(`(?m)^(\w)`)
)

// Starter returns a message file for a vendor to begin with. It has the language's built-in sentences, or else the English
// ones. Each is a comment, so that a later release can improve those that the vendor does not change.
func Starter(tag language.Tag) []byte {
	base, _ := tag.Base()
	source := builtinSource(base.String())
	if source == nil {
		source = builtinSource("en")
	}
	source = noteLine.ReplaceAll(source, []byte("##"))
	return append(fmt.Appendf(nil, starterHeader, tag), messageLine.ReplaceAll(source, []byte("# $1"))...)
}
