package license

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxEmailBytes = 254

// NormalizeEmail trims and lower-cases an address, and reports whether it looks
// like one. The check is loose on purpose: delivering the token is the real one.
func NormalizeEmail(s string) (email string, ok bool) {
	email = strings.ToLower(strings.TrimSpace(s))
	local, domain, _ := strings.Cut(email, "@")
	ok = len(email) <= maxEmailBytes && !strings.ContainsRune(email, utf8.RuneError) && // what bad UTF-8 is decoded to
		local != "" && !strings.Contains(domain, "@") &&
		len(domain) >= 3 && strings.Contains(domain[1:len(domain)-1], ".") &&
		!strings.ContainsFunc(email, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if !ok {
		return "", false
	}
	return email, true
}
