// Package device stores the devices that hold a licence's places, and has the rules for
// taking and freeing a place. Package activation applies them under the licence's lock.
package device

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/term"
)

// MaxLength is the most characters in a device's id or name.
const MaxLength = 200

// Device holds one of a licence's places.
type Device struct {
	Digest     string    `json:"-"`
	Ref        string    `json:"ref"`
	Name       Name      `json:"name"`
	LastSeenAt term.Time `json:"lastSeenAt"`
	// CertifiedUntil is the end of an operator's certificate. It is zero once that has passed.
	CertifiedUntil term.Time `json:"certifiedUntil"`
}

// Certified reports whether only an operator can free the device.
func (d Device) Certified() bool { return d.CertifiedUntil != 0 }

// Name is what an app calls its device. It may be empty.
type Name string

// CleanName keeps a name on one line, and keeps it from giving orders to a terminal.
func CleanName(typed string) Name {
	return Name(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, typed))
}

// Label is the name for a person to read.
func (n Name) Label() string { return cmp.Or(strings.TrimSpace(string(n)), "Unnamed device") }

// MarshalJSON writes no name as null.
func (n Name) MarshalJSON() ([]byte, error) {
	if n == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(n))
}

// Identity is what an app says of the device that it runs on.
type Identity struct {
	ID   string // never stored
	Name Name
}

// ErrBadName is Identify's error for a name. Its other error is for the id.
var ErrBadName = fmt.Errorf("a device's name must be 1 to %d characters, or be left out", MaxLength)

// Identify checks a device's id, and its name unless that is nil.
func Identify(id string, name *string) (Identity, error) {
	fits := func(s string) bool { return s != "" && utf8.ValidString(s) && utf8.RuneCountInString(s) <= MaxLength }
	switch {
	case !fits(id):
		return Identity{}, fmt.Errorf("a device's id must be 1 to %d characters", MaxLength)
	case name == nil:
		return Identity{ID: id}, nil
	case !fits(*name):
		return Identity{}, ErrBadName
	default:
		return Identity{id, CleanName(*name)}, nil
	}
}

// Digest is what is stored in place of the id.
func (i Identity) Digest() string {
	sum := sha256.Sum256([]byte(i.ID))
	return hex.EncodeToString(sum[:])
}

// New returns a device that is not yet stored.
func New(i Identity) Device {
	return Device{Digest: i.Digest(), Ref: "dev_" + strings.ToLower(rand.Text()[:16]), Name: i.Name, LastSeenAt: term.Now()}
}
