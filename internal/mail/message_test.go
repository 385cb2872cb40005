package mail

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	netmail "net/mail"
	"regexp"
	"strings"
	"testing"

	"github.com/oncepaid/oncepaid/internal/term"
)

func TestAMessageArrivesAsTextAndHTML(t *testing.T) {
	t.Parallel()
	r, sender := startRelay(t, clearText, "")
	m := emailTo(pat)
	m.Subject, m.Text = "£20\r\nBcc: sam@example.com", "£20\n.\nMAIL FROM:<sam@example.com>\n"
	must(t, sender.Send(t.Context(), m))

	got, err := netmail.ReadMessage(strings.NewReader(r.received()[0]))
	must(t, err)
	for name, want := range map[string]string{
		"Message-ID": "<token.42@shop.example.com>", "Auto-Submitted": "auto-generated", "Subject": m.Subject,
		"From": "Rentwatch Café <sales@shop.example.com>", "To": "<" + pat + ">", "Bcc": "",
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

func TestEmails(t *testing.T) {
	t.Parallel()
	const token, markup, support = "ABCD-EFGH-2345", "<b>R&D</b>", "help@example.com"
	tokenLike := regexp.MustCompile(`(?i)\b\w{4}-\w{4}-\w{4}\b`)
	expiry, updates := term.End{EndKind: term.Validity, EndsAt: 1893456000}, term.End{EndKind: term.Updates, EndsAt: 1893456000}
	for says, c := range map[string]struct {
		Message
		tokens string
	}{
		"Thank you":            {TokenEmail(Token{Product: markup, Support: support, Item: markup, Email: markup, Token: token, RecoverURL: "https://example.com/recover"}), token},
		"did not ask":          {TokenEmail(Token{Product: markup, Support: support, Item: markup, Email: markup, Token: token, Again: true}), token},
		"never costs anything": {TokenEmail(Token{Product: markup, Support: support, Token: token, Trial: true, Lasts: Lasts(expiry, 0)}), token},
		"enter this token.":    {TokenEmail(Token{Product: markup, Support: support, Token: token}), token},
		"It stopped working on 1 January 2030, 00:00 UTC.": {TokensEmail(Tokens{Product: markup, Support: support, Count: 2, Groups: []TokenGroup{
			{Item: markup, Lasts: Lasts(expiry, expiry.EndsAt), Tokens: []string{token, token}}}}), token + " " + token},
		"with the updates released up to 1 January 2030": {RenewalEmail(Renewal{markup, support, "", Lasts(updates, expiry.EndsAt), ""}), ""},
		"renew each licence for £9.00":                   {ReminderEmail(Reminder{Product: markup, Support: support, End: expiry, Count: 2, Price: "£9.00", PricingURL: "x"}), ""},
		"go on working":                                  {ReminderEmail(Reminder{Product: markup, Support: support, End: updates}), ""},
		"token stays the same":                           {ReminderEmail(Reminder{Product: markup, Support: support, End: expiry, Trial: true, PricingURL: "x"}), ""},
		"nothing else to pay":                            {UpgradeEmail(Upgrade{markup, support, "", markup, Which(token)}), ""},
		"£20.00":                                         {RefundEmail(Refund{markup, support, "", markup, "£20.00"}), ""},
		"example.com/pricing":                            {FailedPaymentEmail(FailedPayment{Support: support, Item: markup, PricingURL: "https://example.com/pricing"}), ""},
		"buy the upgrade":                                {FailedPaymentEmail(FailedPayment{Support: support, Item: markup, PricingURL: "x", Upgrade: true}), ""},
		"nothing you need":                               {FailedPaymentEmail(FailedPayment{Support: support, Item: markup, Owned: true}), ""},
		"cannot be bought":                               {FailedPaymentEmail(FailedPayment{Support: support, Item: markup}), ""},
		"has given you":                                  {TokenEmail(Token{Product: markup, Support: support, Token: token, Giver: markup}), token},
		"It works for 30 minutes":                        {LinkEmail(Link{markup, support, "https://example.com/account?link=x", 30}), ""},
		"somebody else has your token":                   {ReplacementEmail(Replacement{Support: support, Old: markup, New: markup}), ""},
		"your token for it has stopped":                  {TransferEmail(Transfer{Support: support, Item: markup, To: markup}), ""},
		"oncepaid status":                                {AlertEmail(Alert{markup, "A job failed", []string{markup}, "Run oncepaid status."}), ""},
	} {
		for _, body := range []string{c.Text, c.HTML} {
			if !strings.Contains(body, says) || strings.Join(tokenLike.FindAllString(c.Subject+body, -1), " ") != c.tokens {
				t.Errorf("want %q and the tokens %q in:\n%s", says, c.tokens, body)
			}
			if toBuyer := says != "oncepaid status"; strings.Contains(body, support) != toBuyer {
				t.Errorf("want the support address in buyers' emails alone:\n%s", body)
			}
		}
		if !strings.Contains(c.Text, markup) || strings.Contains(c.HTML, markup) {
			t.Errorf("%s: names must stay text in both forms", c.Subject)
		}
	}
}
