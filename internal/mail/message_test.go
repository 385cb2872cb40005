package mail

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	netmail "net/mail"
	"strings"
	"testing"
)

func TestAMessageArrivesAsTextAndHTML(t *testing.T) {
	t.Parallel()
	r, sender := startRelay(t, clearText, "")
	m := emailTo(pat)
	m.Subject, m.Text = "£20\r\nBcc: sam@example.com", "£20\n.\nMAIL FROM:<sam@example.com>\n"
	m.Language = "de-CH"
	must(t, sender.Send(t.Context(), m))

	got, err := netmail.ReadMessage(strings.NewReader(r.received()[0]))
	must(t, err)
	for name, want := range map[string]string{
		"Message-ID": "<token.42@shop.example.com>", "Auto-Submitted": "auto-generated", "Subject": m.Subject,
		"From": "Rentwatch Café <sales@shop.example.com>", "To": "<" + pat + ">", "Bcc": "", "Content-Language": "de-CH",
	} {
		if value, _ := new(mime.WordDecoder).DecodeHeader(got.Header.Get(name)); value != want {
			t.Errorf("%s is %q, want %q", name, value, want)
		}
	}
	_, err = got.Header.Date()
	must(t, err)
	kind, params, _ := mime.ParseMediaType(got.Header.Get("Content-Type"))
	if kind != "multipart/alternative" {
		t.Fatalf("the message is %s", kind)
	}
	parts := multipart.NewReader(got.Body, params["boundary"])
	for _, want := range []string{m.Text, m.HTML} {
		part, err := parts.NextPart()
		must(t, err)
		if body, _ := io.ReadAll(part); string(body) != want {
			t.Errorf("a part is %q, want %q", body, want)
		}
	}
}

func TestEveryAddressReachesOneRecipient(t *testing.T) {
	t.Parallel()
	r, sender := startRelay(t, clearText, "", "SMTPUTF8")
	for to, path := range map[string]string{
		"o'pat+100%s@example.com": "o'pat+100%s@example.com",
		"<b>x</b>@example.com":    `"<b>x</b>"@example.com`,
		"sam,pat@example.com":     `"sam,pat"@example.com`,
		`"a,b"@example.com`:       `"a,b"@example.com`,
		`a"b\c@example.com`:       `"a\"b\\c"@example.com`,
		"(sam)pat..@example.com":  `"(sam)pat.."@example.com`,
		"josé@bücher.example":     "josé@bücher.example",
	} {
		must(t, sender.Send(t.Context(), emailTo(to)))
		mails := r.received()
		got, err := netmail.ReadMessage(strings.NewReader(mails[len(mails)-1]))
		must(t, err)
		if list, _ := got.Header.AddressList("To"); len(list) != 1 || !r.gotLine("RCPT TO:<"+path+">") {
			t.Errorf("%s did not go to <%s> alone; To is %s", to, path, got.Header.Get("To"))
		}
	}
}

func TestImpossibleAddressesAreRejected(t *testing.T) {
	t.Parallel()
	r, sender := startRelay(t, clearText, "")
	for _, to := range []string{
		"", "pat", "pat@example.com>", "pat@example.com,sam.example", "pat@a..example", "pat@example.com.",
		"pat\r\nDATA@example.com", "p\xffat@example.com", "josé@example.com",
	} {
		if err := sender.Send(t.Context(), emailTo(to)); !errors.Is(err, ErrRejected) || r.gotLine("DATA") {
			t.Errorf("%q: got %v", to, err)
		}
	}
	must(t, sender.Send(t.Context(), emailTo("pat@bücher.example")))
	if !r.gotLine("RCPT TO:<pat@xn--bcher-kva.example>") {
		t.Error("a server without SMTPUTF8 must get the domain in ASCII")
	}
}
