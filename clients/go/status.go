package oncepaid

import (
	"maps"
	"time"
)

// State says whether the app may run, and if not, why.
type State string

// The states. The last three are also the codes of the refusals that cause them.
const (
	Licensed     State = "licensed"
	NotActivated State = "not_activated" // Ask for a token.
	Stale        State = "stale"         // The certificate has ended. Ask for a connection, or a new file.
	NoLicense    State = "no_license"    // The licence was refunded or revoked, or its token was replaced.
	Expired      State = "expired"       // Offer a renewal, or after a trial a purchase.
	DeviceLimit  State = "device_limit"  // Another device has taken this one's place.
)

func (s State) locks() bool { return s == NoLicense || s == Expired || s == DeviceLimit }

// Status is what is known of the licence. A time that does not apply is zero.
type Status struct {
	// Licensed is whether State is Licensed.
	Licensed  bool
	State     State
	LicenseID string
	// Features has the product's upgrades. It is empty unless the app is licensed.
	Features map[string]bool
	Trial    bool
	// ExpiresAt is when the licence stops working.
	ExpiresAt time.Time
	// UpdatesUntil is the date of the last release that the licence covers.
	UpdatesUntil time.Time
	// OfflineUntil is how long the app stays licensed if it never reaches the service again.
	OfflineUntil time.Time
}

// Covers reports whether the app is licensed, and may run a release that was built at the given time.
func (s Status) Covers(built time.Time) bool {
	return s.Licensed && (s.UpdatesUntil.IsZero() || !built.After(s.UpdatesUntil))
}

// judge returns the status of a record, given the claims of those of its certificates that are genuine.
func judge(r record, certificates []*claims, now time.Time) Status {
	switch {
	case r.Lock.locks():
		status := Status{State: r.Lock, LicenseID: r.LicenseID, Trial: r.Trial}
		if r.ExpiredAt > 0 {
			status.ExpiresAt = time.Unix(r.ExpiredAt, 0).UTC()
		}
		return status
	case len(certificates) == 0 && r.Token == "":
		return Status{State: NotActivated}
	case len(certificates) == 0:
		return Status{State: Stale}
	}
	// The newest certificate has the terms, and the longest says how long they hold.
	newest := certificates[0]
	for _, c := range certificates {
		if c.IssuedAt.After(newest.IssuedAt.Time) {
			newest = c
		}
	}
	status := Status{State: Stale, LicenseID: newest.Subject, Trial: newest.Trial, ExpiresAt: newest.LicenseEnd, UpdatesUntil: newest.UpdatesUntil}
	for _, c := range certificates {
		if c.Subject == newest.Subject && c.ExpiresAt.After(status.OfflineUntil) {
			status.OfflineUntil = c.ExpiresAt.UTC()
		}
	}
	ends := !status.ExpiresAt.IsZero()
	if ends && status.ExpiresAt.Before(status.OfflineUntil) {
		status.OfflineUntil = status.ExpiresAt
	}
	switch {
	case now.Before(status.OfflineUntil):
		status.Licensed, status.State, status.Features = true, Licensed, maps.Clone(newest.Features)
	case ends && !now.Before(status.ExpiresAt):
		status.State = Expired
	}
	return status
}
