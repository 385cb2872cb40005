package web

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/term"
)

// maxBody bounds every request body but the webhook's.
const maxBody = 16 << 10

// Refusal is an answer other than success.
type Refusal struct {
	Status     int             `json:"-"`
	Message    string          `json:"error"`            // a sentence for a person
	Code       string          `json:"code"`             // stable, for programs
	Reason     string          `json:"reason,omitempty"` // tells apart the cases of one code
	ExpiresAt  term.Time       `json:"expiresAt,omitempty"`
	Devices    []device.Device `json:"devices,omitempty"`
	RetryAt    term.Time       `json:"retryAt,omitempty"`
	RetryAfter time.Duration   `json:"-"`
	Cause      error           `json:"-"` // logged, never sent
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Message }

// Refuse returns a refusal.
func Refuse(status int, code, message string) *Refusal {
	return &Refusal{Status: status, Code: code, Message: message}
}

// Refusals that several routes share.
var (
	ErrInvalidEmail   = Refuse(http.StatusBadRequest, "invalid_email", "That does not look like an email address.")
	ErrUnknownProduct = Refuse(http.StatusBadRequest, "unknown_product", "Name one of the products that GET /api/catalog lists.")
	ErrRetired        = Refuse(http.StatusBadRequest, "retired", "This is no longer for sale.")
	// ErrNoLicense is the same for an unknown token, another address and an
	// inactive licence, so that it tells a stranger nothing.
	ErrNoLicense = Refuse(http.StatusForbidden, "no_license", "No active licence matches that email and token.")
)

// NoLicense is ErrNoLicense, in words that fit whether a token needs its address.
func NoLicense(requireEmail bool) *Refusal {
	if requireEmail {
		return ErrNoLicense
	}
	return Refuse(ErrNoLicense.Status, ErrNoLicense.Code, "No active licence has that token.")
}

// Expired refuses the holder of a licence that has stopped working.
func Expired(at term.Time) *Refusal {
	return &Refusal{Status: http.StatusForbidden, Code: "expired", ExpiresAt: at, Message: "This licence expired on " + at.Words() + "."}
}

// TooManyChanges refuses to free a device until a time, which is zero if a buyer never may.
func TooManyChanges(until term.Time) *Refusal {
	refusal := Refuse(http.StatusConflict, "too_many_changes", "Only the seller can free this licence's devices.")
	if refusal.RetryAt = until; until != 0 {
		refusal.Message = "This licence has changed devices too often. It can free another on " + until.Words() + ". Before then, ask the seller."
	}
	return refusal
}

// RateLimited refuses a caller who has used up a bucket of their own.
func RateLimited(wait time.Duration) *Refusal {
	return &Refusal{Status: http.StatusTooManyRequests, Code: "rate_limited", RetryAfter: wait,
		Message: "Too many requests. Wait a moment and try again."}
}

// Busy refuses a caller because of something that all callers share.
func Busy(wait time.Duration) *Refusal {
	return &Refusal{Status: http.StatusTooManyRequests, Code: "busy", RetryAfter: wait,
		Message: "Checkout is very busy. Nothing was charged. Try again in a moment."}
}

// Unavailable answers a fault on our side: the database, or overload.
func Unavailable(cause error) *Refusal {
	return &Refusal{Status: http.StatusServiceUnavailable, Code: "unavailable", RetryAfter: 5 * time.Second, Cause: cause,
		Message: "The service is unavailable. Try again in a moment."}
}

// TooLarge refuses a body over the given limit, such as "16 KiB".
func TooLarge(limit string) *Refusal {
	return Refuse(http.StatusRequestEntityTooLarge, "too_large", "The request's body is over "+limit+".")
}

// SetRetryAfter says in a reply's header how long to wait, if waiting may help.
func (r *Refusal) SetRetryAfter(w http.ResponseWriter) {
	if r.Status == http.StatusTooManyRequests || r.Status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", strconv.Itoa(max(1, int(math.Ceil(r.RetryAfter.Seconds())))))
	}
}

// WriteJSON sends a reply that nothing may cache.
func WriteJSON[T any](w http.ResponseWriter, status int, reply T) error {
	body, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // A caller who has left needs no reply.
	return nil
}

// ReadBody returns a request's body, or the refusal for it.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, TooLarge("16 KiB")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, TooLarge("16 KiB")
	}
	if err != nil {
		return nil, Refuse(http.StatusBadRequest, "invalid_body", "The request's body did not arrive whole.")
	}
	return body, nil
}

// ReadJSON decodes a request's body, which must be one JSON object.
func ReadJSON[T any](w http.ResponseWriter, r *http.Request) (T, error) {
	var zero T
	body, err := ReadBody(w, r)
	if err != nil {
		return zero, err
	}
	var request *T // A pointer tells null from {}.
	err = json.Unmarshal(body, &request)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		field, wanted := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:], "a string" // An embedded struct's name comes first.
		if mistyped.Type.Kind() == reflect.Bool {
			wanted = "true or false"
		}
		return zero, Refuse(http.StatusBadRequest, "invalid_body", "The field "+field+" must be "+wanted+".")
	}
	if err != nil || request == nil {
		return zero, Refuse(http.StatusBadRequest, "invalid_body", "The request's body must be a JSON object.")
	}
	return *request, nil
}
