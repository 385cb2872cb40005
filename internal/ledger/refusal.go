package ledger

import (
	"fmt"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/emailaddr"
)

// Refusal is an operator's request that cannot be met. It says why, and what to
// do instead.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef returns a Refusal.
func Refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// NoLicense refuses a request about an address that has no licence.
func NoLicense(name string) error { return Refusef("%s has no licence", name) }

// NoSuchLicense refuses a request about an id that no licence has.
func NoSuchLicense(id uuid.UUID) error {
	return Refusef("there is no licence %s; it may have been erased", id)
}

func errRevoked(email string) error {
	return Refusef("the licence of %s is revoked: restore it first", email)
}

// NewAddress returns an address as it is to be stored, or refuses one that no mail could reach.
func NewAddress(typed string) (string, error) {
	email, ok := emailaddr.Parse(typed)
	if !ok {
		return "", Refusef("%q is not an email address that mail can reach", typed)
	}
	return email, nil
}
