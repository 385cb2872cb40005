package endpoint_test

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/dev/receiver"
	"github.com/oncepaid/oncepaid/internal/endpoint"
)

func secretOf(size int) string {
	return "whsec_" + base64.StdEncoding.EncodeToString([]byte(strings.Repeat("k", size)))
}

// post sends one message, signed with secrets, to a receiver that knows receiver.Secret.
func post(t *testing.T, secrets string, reply receiver.Reply) (endpoint.Attempt, []receiver.Message) {
	t.Helper()
	vendor, _ := receiver.New(receiver.Secret)
	vendor.Answer(receiver.Always(reply))
	server := httptest.NewServer(vendor)
	defer server.Close()
	parsed, err := endpoint.ParseSecrets(secrets)
	if err != nil {
		t.Fatal(err)
	}
	client := endpoint.NewClient(server.URL+"/?key=hunter2", parsed)
	defer client.Close()
	return client.Post(t.Context(), "msg_1", []byte(`{"type": "ping"}`)), vendor.Messages()
}

func TestASecretAtFaultIsExplainedAndNotQuoted(t *testing.T) {
	t.Parallel()
	for _, list := range []string{secretOf(23), secretOf(65), secretOf(32)[6:], "whsec_hunter2!", "whsec_", secretOf(32) + ",", secretOf(32) + ",whsec_a2tr"} {
		if _, err := endpoint.ParseSecrets(list); err == nil || strings.Contains(err.Error(), "a2tr") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", list, err)
		}
	}
}

func TestEverySecretSigns(t *testing.T) {
	t.Parallel()
	for secrets, want := range map[string]bool{
		secretOf(24) + " , " + receiver.Secret: true, receiver.Secret + "," + secretOf(64): true, secretOf(24) + "," + secretOf(64): false,
	} {
		attempt, got := post(t, secrets, receiver.Reply{})
		if signatures := strings.Fields(got[0].Header.Get("webhook-signature")); attempt.Delivered() != want || got[0].Verified != want || len(signatures) != 2 {
			t.Errorf("%s: got %+v and the signatures %q", secrets, attempt, signatures)
		}
	}
}

func TestOnlyA2xxIsASuccess(t *testing.T) {
	t.Parallel()
	for want, reply := range map[string]receiver.Reply{
		"":                {Status: http.StatusNoContent},
		"it answered 410": {Status: http.StatusGone},
		"it answered 307, and redirects are not followed": {Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {"/moved"}}},
		"it closed the connection with no answer":         {Drop: true},
	} {
		if attempt, got := post(t, receiver.Secret, reply); attempt.Error != want || len(got) != 1 {
			t.Errorf("got %+v after %d posts, want the error %q", attempt, len(got), want)
		}
	}
}

func TestARedirectSaysWhereItLeads(t *testing.T) {
	t.Parallel()
	if attempt, _ := post(t, receiver.Secret, receiver.Reply{Status: 308, Header: http.Header{"Location": {"/moved/"}}}); attempt.Reply != "Location: /moved/" {
		t.Errorf("got %+v", attempt)
	}
}

func TestAReplyIsKeptAsShortValidText(t *testing.T) {
	t.Parallel()
	attempt, _ := post(t, receiver.Secret, receiver.Reply{Status: 500, Body: "bad\x00\xff" + strings.Repeat("é", 1<<20)})
	if reply := attempt.Reply; !strings.HasPrefix(reply, "bad") || len(reply) > 510 || !utf8.ValidString(reply) || strings.Contains(reply, "\x00") {
		t.Errorf("got the reply %q", reply)
	}
	if strings.Contains(attempt.Error, "bad") {
		t.Errorf("the error, which is logged, quotes the reply: %q", attempt.Error)
	}
}

func TestRetryAfterIsReadInBothFormsUpToAnHour(t *testing.T) {
	t.Parallel()
	date := func(ahead time.Duration) string { return time.Now().Add(ahead).UTC().Format(http.TimeFormat) }
	for header, want := range map[string]time.Duration{
		"600": 10 * time.Minute, date(20 * time.Minute): 20 * time.Minute,
		"86400": time.Hour, "99999999999999999999": time.Hour, date(48 * time.Hour): time.Hour,
		"": 0, "-600": 0, "soon": 0, date(-time.Hour): 0,
	} {
		attempt, _ := post(t, receiver.Secret, receiver.Reply{Status: 429, Header: http.Header{"Retry-After": {header}}})
		if attempt.Pause().Round(5*time.Minute) != want {
			t.Errorf("%q: got %s, want %s", header, attempt.Pause(), want)
		}
	}
}
