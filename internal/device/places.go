package device

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/license"
	"github.com/oncepaid/oncepaid/internal/term"
)

// ChangeWindow is for how long a freed device counts against its product's device_changes.
const ChangeWindow = 30 * 24 * time.Hour

// Usage is how many of a licence's places are taken. After a limit is lowered, Used may be over it.
type Usage struct {
	Used  int `json:"used"`
	Limit int `json:"limit"`
}

// LimitOf returns how many places a licence has, or zero if its product does not count devices.
func LimitOf(c *catalog.Catalog, l license.License) int {
	if limit := c.Products[l.Product].Devices; limit > 0 {
		return cmp.Or(l.DeviceLimit, limit)
	}
	return 0
}

// Places is all that decides whether a licence's place can be taken or freed.
type Places struct {
	Devices    []Device    // the one that was seen longest ago first
	Changes    []term.Time // when its buyer freed one within the ChangeWindow, oldest first
	Limit      int         // from LimitOf
	MaxChanges int
}

// Usage counts the places.
func (p Places) Usage() Usage { return Usage{len(p.Devices), p.Limit} }

// ChangesLeft is how many devices the buyer may free now.
func (p Places) ChangesLeft() int { return max(0, p.MaxChanges-len(p.Changes)) }

// NextChangeAt is when a buyer who has no changes left gets one. It is zero if they have one, or never will.
func (p Places) NextChangeAt() term.Time {
	if p.ChangesLeft() > 0 || p.MaxChanges == 0 {
		return 0
	}
	return term.At(p.Changes[len(p.Changes)-p.MaxChanges].UTC().Add(ChangeWindow))
}

// Selector names a device by one of its fields.
type Selector struct{ Digest, Ref string }

// Find returns the device that holds a place, or nil.
func (p Places) Find(s Selector) *Device {
	if i := slices.IndexFunc(p.Devices, func(d Device) bool { return d.Digest == s.Digest || d.Ref == s.Ref }); i >= 0 {
		return &p.Devices[i]
	}
	return nil
}

// Admit decides whether a device that has no place gets one, and returns the device that it
// replaces, if any. A replacement needs no free place, so it works under a lowered limit too.
func (p Places) Admit(replace string) (replaced *Device, err error) {
	old := p.Find(Selector{Ref: replace})
	switch {
	case old != nil && !old.Certified():
		return old, p.MayFree(*old)
	case len(p.Devices) >= p.Limit:
		return nil, &LimitError{p, old != nil}
	default:
		return nil, nil
	}
}

// MayFree refuses what only an operator may free.
func (p Places) MayFree(d Device) error {
	switch {
	case d.Certified():
		return &CertifiedError{d.CertifiedUntil}
	case p.ChangesLeft() == 0:
		return &TooManyChangesError{p.NextChangeAt()}
	default:
		return nil
	}
}

// Replaceable reports whether the buyer may free any of the devices now.
func (p Places) Replaceable() bool {
	return slices.ContainsFunc(p.Devices, func(d Device) bool { return p.MayFree(d) == nil })
}

// LimitError says that every place is taken.
type LimitError struct {
	Places
	Certified bool // the device to replace is one that only an operator can free
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("the licence has no free place: it has %d in use, and its limit is %d", len(e.Devices), e.Limit)
}

// TooManyChangesError says that the buyer has freed as many devices as they may.
type TooManyChangesError struct{ RetryAt term.Time }

func (*TooManyChangesError) Error() string { return "the licence has no device changes left" }

// CertifiedError says that an operator's certificate holds a device's place.
type CertifiedError struct{ Until term.Time }

func (e *CertifiedError) Error() string {
	return "only an operator can free the device until " + e.Until.String()
}
