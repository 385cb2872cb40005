package device

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/term"
)

// Import is the devices and the changes that a licence had in another database.
type Import struct {
	LicenseID uuid.UUID
	Devices   []Device
	Changes   []term.Time
}

// CheckImport names the first of a licence's devices that cannot be stored.
func CheckImport(devices []Device) error {
	if len(devices) > catalog.MaxDevices {
		return fmt.Errorf("a licence can have at most %d devices, and this one has %d", catalog.MaxDevices, len(devices))
	}
	seen := make(map[Selector]int, 2*len(devices))
	for i, d := range devices {
		digest, ref := Selector{Digest: d.Digest}, Selector{Ref: d.Ref}
		switch err := d.check(); {
		case err != nil:
			return fmt.Errorf("device %d %w", i+1, err)
		case seen[digest] > 0:
			return fmt.Errorf("device %d has the same digest as device %d", i+1, seen[digest])
		case seen[ref] > 0:
			return fmt.Errorf("device %d has the same ref as device %d", i+1, seen[ref])
		}
		seen[digest], seen[ref] = i+1, i+1
	}
	return nil
}

func (d Device) check() error {
	notHex := func(r rune) bool { return (r < '0' || r > '9') && (r < 'a' || r > 'f') }
	notTypable := func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }
	switch {
	case len(d.Digest) != 2*sha256.Size || strings.ContainsFunc(d.Digest, notHex):
		return fmt.Errorf("has a digest that is not %d hexadecimal digits in lower case", 2*sha256.Size)
	case d.Ref == "": // It would match a request that names no ref.
		return errors.New("has no ref")
	case len(d.Ref) > MaxLength || strings.ContainsFunc(d.Ref, notTypable):
		return fmt.Errorf("has a ref that is not one word of up to %d ASCII characters", MaxLength)
	case utf8.RuneCountInString(string(d.Name)) > MaxLength:
		return fmt.Errorf("has a name of over %d characters", MaxLength)
	case d.LastSeenAt == 0:
		return errors.New("has no lastSeenAt")
	default:
		return nil
	}
}

// InsertImports stores the devices and changes of new licences. A change has no names, so no email can follow.
func InsertImports(ctx context.Context, tx *postgres.Tx, imports []Import) error {
	if len(imports) == 0 {
		return nil
	}
	var devices []ofLicense[Device]
	var changes []ofLicense[term.Time]
	for _, i := range imports {
		devices, changes = appendOfLicense(devices, i.LicenseID, i.Devices), appendOfLicense(changes, i.LicenseID, i.Changes)
	}
	err := postgres.Copy(ctx, tx, "license_devices", "license_id, digest, ref, name, last_seen_at, certified_until", devices, func(d ofLicense[Device]) []any {
		return []any{d.licenseID, d.value.Digest, d.value.Ref, string(d.value.Name), d.value.LastSeenAt, d.value.CertifiedUntil}
	})
	if err != nil {
		return err
	}
	return postgres.Copy(ctx, tx, "license_device_changes", "license_id, id, at", changes, func(c ofLicense[term.Time]) []any {
		return []any{c.licenseID, uuid.New(), c.value}
	})
}

type ofLicense[T Device | term.Time] struct {
	licenseID uuid.UUID
	value     T
}

func appendOfLicense[T Device | term.Time](rows []ofLicense[T], licenseID uuid.UUID, values []T) []ofLicense[T] {
	for _, value := range values {
		rows = append(rows, ofLicense[T]{licenseID, value})
	}
	return rows
}
