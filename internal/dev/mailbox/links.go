package mailbox

import "regexp"

// linkShape leaves out the punctuation that ends a sentence.
var linkShape = regexp.MustCompile(`https?://[^\s<>"]*[^\s<>".,;:!?)]`)

// textPart is some text, and the link that follows it, if one does.
type textPart struct{ Text, Link string }

// Parts splits the text at its links, so that the inbox can let them be clicked.
func (v messageView) Parts() (parts []textPart) {
	from := 0
	for _, at := range linkShape.FindAllStringIndex(v.Text, -1) {
		parts, from = append(parts, textPart{v.Text[from:at[0]], v.Text[at[0]:at[1]]}), at[1]
	}
	return append(parts, textPart{Text: v.Text[from:]})
}

// FramedHTML opens links in a new tab, because the service's pages refuse to be shown in a frame.
func (v messageView) FramedHTML() string { return v.HTML + `<base target="_blank">` }
