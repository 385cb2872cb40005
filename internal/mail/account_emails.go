package mail

import "github.com/oncepaid/oncepaid/internal/term"

// Link is what the email with a link to the buyer's page says.
type Link struct {
	Product, Support, URL string
	Minutes               int // how long it works
}

// Replacement is what the email about a replaced device says.
type Replacement struct {
	Product, Support, AccountURL string
	Old, New                     string // the devices' names
	At                           term.Time
	Which                        string // from Which
}

// Transfer is what the email to somebody who has given a licence away says.
type Transfer struct {
	Product, Support, AccountURL, Item string
	To                                 string // may be empty
}

// LinkEmail gives a buyer the link that they asked for.
func LinkEmail(l Link) Message {
	return linkTemplate.write("Your link to your "+l.Product+" account", l)
}

// ReplacementEmail tells a holder that one device has taken another's place. The subject
// leaves the names out, because whoever has the token chose them.
func ReplacementEmail(r Replacement) Message {
	return replacementTemplate.write("A device was replaced on your "+r.Product+" licence", r)
}

// TransferEmail confirms that a licence was given away.
func TransferEmail(t Transfer) Message {
	return transferTemplate.write("You have given away a "+t.Product+" licence", t)
}

var (
	linkTemplate        = parseTemplate[Link]("link")
	replacementTemplate = parseTemplate[Replacement]("replacement")
	transferTemplate    = parseTemplate[Transfer]("transfer")
)
