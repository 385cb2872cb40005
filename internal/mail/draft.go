package mail

import (
	_ "embed"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"strings"

	"github.com/oncepaid/oncepaid/internal/texts"
)

// draft is an email that is being written. Each block goes into both of its parts, so they cannot differ.
type draft struct {
	Writer
	Product string
	Colors  palette
	Heading string
	Blocks  []block
	Footer  []template.HTML
	text    []string // the paragraphs of the text part
}

// block is a paragraph of the HTML part.
type block struct {
	Kind    blockKind
	Content template.HTML
	URL     string // of a button
}

// blockKind chooses a block's style in layout.html.
type blockKind string

const (
	paragraphBlock blockKind = "paragraph"
	noteBlock      blockKind = "note"
	panelBlock     blockKind = "panel"
	tokenBlock     blockKind = "token"
	tokensBlock    blockKind = "tokens"
	buttonBlock    blockKind = "button"
	warningBlock   blockKind = "warning"
)

const indent = "    "

func (w Writer) draft(product string) *draft {
	return &draft{Writer: w, Product: product, Colors: paletteOf(w.Color)}
}

// sentence returns a message that may name the product.
func (d *draft) sentence(key string) texts.Message { return texts.New(key).With("Product", d.Product) }

// sentenceIf returns a message with no key, which is left out, unless it is wanted.
func (d *draft) sentenceIf(wanted bool, key string) texts.Message {
	if !wanted {
		return texts.Message{}
	}
	return d.sentence(key)
}

func (d *draft) add(kind blockKind, text, markup string) {
	d.text = append(d.text, text)
	d.Blocks = append(d.Blocks, block{Kind: kind, Content: d.colorLinks(markup)})
}

// colorLinks takes markup whose text is escaped, so it finds only real links.
func (d *draft) colorLinks(markup string) template.HTML {
	if strings.Contains(markup, "<a href=") {
		markup = strings.ReplaceAll(markup, "<a href=", `<a style="color:`+d.Colors.Link.String()+`" href=`)
	}
	return template.HTML(markup)
}

// join writes messages as text and as markup, each with a separator. It leaves out those with no key.
func (d *draft) join(messages []texts.Message, inText, inMarkup string) (text, markup string) {
	var plain, rich []string
	for _, m := range messages {
		if m.Key != "" {
			plain, rich = append(plain, m.In(d.Language)), append(rich, string(d.Language.HTML(m)))
		}
	}
	return strings.Join(plain, inText), strings.Join(rich, inMarkup)
}

func (d *draft) sentences(kind blockKind, messages []texts.Message) {
	if text, markup := d.join(messages, " ", " "); text != "" {
		d.add(kind, text, markup)
	}
}

func (d *draft) paragraph(sentences ...texts.Message) { d.sentences(paragraphBlock, sentences) }

// note is a paragraph in small print.
func (d *draft) note(sentences ...texts.Message) { d.sentences(noteBlock, sentences) }

// lines is a paragraph with each message on a line of its own.
func (d *draft) lines(messages ...texts.Message) {
	text, markup := d.join(messages, "\n", "<br>")
	d.add(paragraphBlock, text, markup)
}

// panel sets lines apart. Their bold text may be in any script, and does not reorder what is around it.
func (d *draft) panel(messages ...texts.Message) {
	text, markup := d.join(messages, "\n"+indent, "<br>")
	d.add(panelBlock, indent+text, isolateBold.Replace(markup))
}

var isolateBold = strings.NewReplacer("<strong>", "<strong><bdi>", "</strong>", "</bdi></strong>")

// tokens puts each on a line of its own, where people and programs look for it.
func (d *draft) tokens(kind blockKind, tokens ...string) {
	d.add(kind, indent+strings.Join(tokens, "\n"+indent), strings.ReplaceAll(html.EscapeString(strings.Join(tokens, "\n")), "\n", "<br>\n"))
}

func (d *draft) button(label texts.Message, address string) {
	d.add(buttonBlock, address, html.EscapeString(label.In(d.Language)))
	d.Blocks[len(d.Blocks)-1].URL = address
}

// linkToAccount ends the body with where the buyer's licences are.
func (d *draft) linkToAccount() {
	m := texts.New("mail.account").With("AccountURL", d.accountURL())
	d.text, d.Footer = append(d.text, m.In(d.Language)), append(d.Footer, d.colorLinks(string(d.Language.HTML(m))))
}

// offerSupport makes the address a link itself, because a link in the message would repeat it in the text part.
func (d *draft) offerSupport() {
	m, address := texts.New("mail.support").With("Address", d.Support), html.EscapeString(d.Support)
	text, markup := m.In(d.Language), string(d.Language.HTML(m))
	if strings.HasSuffix(text, d.Support+".") { // The full stop could be copied with it.
		text = strings.TrimSuffix(text, ".")
	}
	if !strings.Contains(markup, "<a ") { // A vendor's sentence may have its own link.
		markup = strings.Replace(markup, address, `<a href="mailto:`+html.EscapeString(url.PathEscape(d.Support))+`">`+address+`</a>`, 1)
	}
	d.text, d.Footer = append(d.text, text), append(d.Footer, d.colorLinks(markup))
}

// finish returns a buyer's email.
func (d *draft) finish(subject, heading texts.Message) Message {
	if d.Support != "" {
		d.offerSupport()
	}
	d.Heading = heading.In(d.Language)
	return d.message(subject.In(d.Language), subject.String())
}

// LogoSrc is empty if the shop has no logo.
func (d *draft) LogoSrc() string { return d.Logo.Src(d.PublicURL + "/") }

//go:embed layout.html
var layoutSource string

var layout = template.Must(template.New("layout").Parse(layoutSource))

// message panics only on a mistake in the layout: no data can make it fail.
func (d *draft) message(subject, englishSubject string) Message {
	var rich strings.Builder
	rich.Grow(2 * len(layoutSource))
	if err := layout.Execute(&rich, d); err != nil {
		panic(fmt.Errorf("mail: %w", err))
	}
	signature := "-- \n" + d.Product + "\n"
	for _, link := range d.Links {
		signature += link.Name + ": " + link.URL + "\n"
	}
	return Message{
		Subject: oneLine(subject), EnglishSubject: oneLine(englishSubject), Language: d.Language.Tag(),
		Text: strings.Join(append(d.text, signature), "\n\n"), HTML: rich.String(),
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
