package dev

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
)

func TestBothLinksOpenTheConsoleSignedIn(t *testing.T) {
	t.Parallel()
	s := start(t, "")
	if strings.Contains(s.ConsoleLink(), s.env["ONCEPAID_ADMIN_TOKEN"]) {
		t.Error("the link holds the admin token")
	}
	for _, link := range []string{s.ConsoleLink(), s.StartURL + "/console"} {
		jar, err := cookiejar.New(nil)
		must(t, err)
		reply, err := (&http.Client{Jar: jar}).Get(link)
		must(t, err)
		page, err := io.ReadAll(reply.Body)
		must(t, err)
		must(t, reply.Body.Close())
		if !strings.Contains(string(page), "Nothing needs attention") {
			t.Errorf("%s leads to %s", link, page)
		}
	}
}
