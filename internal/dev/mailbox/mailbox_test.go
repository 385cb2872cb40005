package mailbox_test

import (
	"errors"
	"net/http/httptest"
	"net/smtp"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/mailbox"
)

const rawMessage = `From: Shop <shop@example.com>
Subject: =?UTF-8?q?Caf=C3=A9_<b>?=
Message-ID: <1@example.com>
Content-Type: multipart/alternative; boundary=b

--b
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: quoted-printable

=C2=A320 <script>
--b
Content-Type: text/html; charset=UTF-8
Content-Transfer-Encoding: base64

PHA+SGk8L3A+
--b--
`

func start(t *testing.T) (box *mailbox.Mailbox, send func(text string) error) {
	t.Helper()
	box, err := mailbox.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(box.Close)
	return box, func(text string) error {
		return smtp.SendMail(strings.TrimPrefix(box.URL(), "smtp://"), nil, "shop@example.com", []string{"ada@example.com"}, []byte(text))
	}
}

func TestMailIsDecodedAndShownAsText(t *testing.T) {
	t.Parallel()
	box, send := start(t)
	if err := send(rawMessage); err != nil {
		t.Fatal(err)
	}
	got := box.To("ADA@example.com")
	if len(got) != 1 || len(box.To("bob@example.com")) != 0 {
		t.Fatalf("got %+v", box.Messages())
	}
	if m := got[0]; m.Subject != "Café <b>" || m.Text != "£20 <script>" || m.HTML != "<p>Hi</p>" || m.MessageID != "<1@example.com>" {
		t.Errorf("got %+v", m)
	}
	if body := open(box, "/inbox"); !strings.Contains(body, "£20 &lt;script&gt;") || !strings.Contains(body, `href="/inbox?message=1"`) {
		t.Errorf("the inbox: %s", body)
	}
	if body := open(box, "/inbox?message=1"); !strings.Contains(body, `sandbox="allow-popups allow-popups-to-escape-sandbox" srcdoc="&lt;p&gt;Hi`) || strings.Contains(body, "<b>") {
		t.Errorf("the mail's page: %s", body)
	}
	if body := open(box, "/inbox?message=2"); !strings.Contains(body, "No such mail") {
		t.Errorf("a mail that is not there: %s", body)
	}
}

func TestOnlyWebLinksCanBeClicked(t *testing.T) {
	t.Parallel()
	box, send := start(t)
	if err := send("Subject: Link\n\nOpen http://127.0.0.1:1/account?link=a-b_&c. Not javascript:x or <b>."); err != nil {
		t.Fatal(err)
	}
	const link = "http://127.0.0.1:1/account?link=a-b_&amp;c"
	want := `Open <a href="` + link + `" target="_blank" rel="noreferrer">` + link + `</a>. Not javascript:x or &lt;b&gt;.`
	if body := open(box, "/inbox"); !strings.Contains(body, want) {
		t.Errorf("the inbox: %s", body)
	}
}

func open(box *mailbox.Mailbox, address string) string {
	page := httptest.NewRecorder()
	box.ServeHTTP(page, httptest.NewRequest("GET", address, nil))
	return page.Body.String()
}

func TestTheInboxHasPagesAndNoFrames(t *testing.T) {
	t.Parallel()
	box, send := start(t)
	for range 52 {
		if err := send(rawMessage); err != nil {
			t.Fatal(err)
		}
	}
	if page := open(box, "/inbox"); strings.Count(page, "<article") != 50 || !strings.Contains(page, `href="?from=2"`) || strings.Contains(page, "<iframe") {
		t.Errorf("the first page: %s", page)
	}
	if page := open(box, "/inbox?from=2"); strings.Count(page, "<article") != 2 || !strings.Contains(page, "51 to 52 of 52") || strings.Contains(page, "Older") {
		t.Errorf("the second page: %s", page)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	box, send := start(t)
	var reply *textproto.Error
	box.Refuse(451, "Try later")
	if err := send(rawMessage); !errors.As(err, &reply) || reply.Code != 451 || !strings.Contains(reply.Msg, "Try later") {
		t.Fatalf("while refusing: %v", err)
	}
	box.Accept()
	if err := send(strings.TrimSuffix(rawMessage, "--b--\n")); !errors.As(err, &reply) || reply.Code != 554 {
		t.Fatalf("a message cut short: %v", err)
	}
	if err := send(rawMessage); err != nil || len(box.Messages()) != 1 {
		t.Fatalf("after Accept: %v, %d messages", err, len(box.Messages()))
	}
}

func TestStall(t *testing.T) {
	t.Parallel()
	box, send := start(t)
	resume := box.Stall()
	sent := make(chan error, 1)
	go func() { sent <- send(rawMessage) }()
	for box.Attempts() == 0 && len(sent) == 0 {
		time.Sleep(time.Millisecond)
	}
	if len(box.Messages()) != 0 {
		t.Fatal("a message got past the stall")
	}
	resume()
	if err := <-sent; err != nil || len(box.Messages()) != 1 {
		t.Fatalf("after the stall: %v, %d messages", err, len(box.Messages()))
	}
}
