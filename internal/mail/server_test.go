package mail

import (
	"strings"
	"testing"
)

func TestParseURL(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]struct {
		address  string
		security security
	}{
		"smtp://u:p@mail.example.com":      {"mail.example.com:587", startTLS},
		"smtp://localhost.example.com:25/": {"localhost.example.com:25", startTLS},
		"smtps://mail.example.com":         {"mail.example.com:465", implicitTLS},
		"smtps://localhost":                {"localhost:465", implicitTLS},
		"smtp://mailpit:1025?tls=none":     {"mailpit:1025", clearText},
		"smtp://localhost:25":              {"localhost:25", clearText},
		"smtp://[::1]:25":                  {"[::1]:25", clearText},
	} {
		got, err := ParseURL(url)
		if err != nil || got.String() != want.address || got.security != want.security {
			t.Errorf("%s: got %v, security %d, %v", url, got, got.security, err)
		}
	}
}

func TestParseURLRefusesWithoutEchoingThePassword(t *testing.T) {
	t.Parallel()
	for _, url := range []string{
		"", "mail.example.com:587", "http://u:s3cret@example.com", "smtp://u:s3cret@", "smtp://u:s3cret%zz@example.com",
		"smtp://u:s3cret/x@example.com", "smtp://u:12/s3cret@example.com", "smtp://u:12?s3cret@example.com",
		"smtp://u:12#s3cret@example.com", "smtp://u:s3cret@example.com:0", "smtp://u:s3cret@example.com:70000",
		"smtp://u:s3cret@example.com?tls=off", "smtps://u:s3cret@example.com?tls=none", "smtp://:s3cret@example.com",
	} {
		if _, err := ParseURL(url); err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

func TestParseFrom(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"sales@example.com":               "<sales@example.com>",
		`"Rent, Ltd" <sales@example.com>`: `"Rent, Ltd" <sales@example.com>`,
		"Rentwatch":                       "",
		"a@example.com, b@example.com":    "",
	} {
		got, err := ParseFrom(text)
		if (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}
