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
	"github.com/oncepaid/oncepaid/internal/texts"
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
	text       texts.Message
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Message }

// Refuse returns a refusal that the router words in the caller's language.
func Refuse(status int, code string, text texts.Message) *Refusal {
	return &Refusal{Status: status, Code: code, Message: text.String(), text: text}
}

// RefuseInEnglish returns a refusal that only an operator or Stripe reads.
func RefuseInEnglish(status int, code, message string) *Refusal {
	return &Refusal{Status: status, Code: code, Message: message}
}

// In returns a copy of the refusal with its Message in a language.
func (r *Refusal) In(l *texts.Language) *Refusal {
	worded := *r
	if r.text.Key != "" {
		worded.Message = r.text.In(l)
	}
	return &worded
}

// Because sets the Reason of a new refusal.
func (r *Refusal) Because(reason string) *Refusal {
	r.Reason = reason
	return r
}

// After sets the RetryAfter of a new refusal.
func (r *Refusal) After(wait time.Duration) *Refusal {
	r.RetryAfter = wait
	return r
}

// Refusals that several routes share.
var (
	ErrInvalidEmail   = Refuse(http.StatusBadRequest, "invalid_email", texts.New("refusal.invalid_email"))
	ErrUnknownProduct = Refuse(http.StatusBadRequest, "unknown_product", texts.New("refusal.unknown_product"))
	ErrRetired        = Refuse(http.StatusBadRequest, "retired", texts.New("refusal.retired"))
	// ErrNoLicense is the same for an unknown token, another address and an
	// inactive licence, so that it tells a stranger nothing.
	ErrNoLicense = Refuse(http.StatusForbidden, "no_license", texts.New("refusal.no_license"))
)

// NoLicense is ErrNoLicense, in words that fit whether a token needs its address.
func NoLicense(requireEmail bool) *Refusal {
	if requireEmail {
		return ErrNoLicense
	}
	return Refuse(ErrNoLicense.Status, ErrNoLicense.Code, texts.New("refusal.no_license_for_token"))
}

// Expired refuses the holder of a licence that has stopped working.
func Expired(at term.Time) *Refusal {
	refusal := Refuse(http.StatusForbidden, "expired", texts.New("refusal.expired").WithValue("Date", texts.Date(at)))
	refusal.ExpiresAt = at
	return refusal
}

// TooManyChanges refuses to free a device until a time, which is zero if a buyer never may.
func TooManyChanges(until term.Time) *Refusal {
	text := texts.New("refusal.only_seller_frees")
	if until != 0 {
		text = texts.New("refusal.too_many_changes").WithValue("Date", texts.Date(until))
	}
	refusal := Refuse(http.StatusConflict, "too_many_changes", text)
	refusal.RetryAt = until
	return refusal
}

// RateLimited refuses a caller who has used up a bucket of their own.
func RateLimited(wait time.Duration) *Refusal {
	return Refuse(http.StatusTooManyRequests, "rate_limited", texts.New("refusal.rate_limited")).After(wait)
}

// Busy refuses a caller because of something that all callers share.
func Busy(wait time.Duration) *Refusal {
	return Refuse(http.StatusTooManyRequests, "busy", texts.New("refusal.busy")).After(wait)
}

// Unavailable answers a fault on our side: the database, or overload.
func Unavailable(cause error) *Refusal {
	refusal := Refuse(http.StatusServiceUnavailable, "unavailable", texts.New("refusal.unavailable")).After(5 * time.Second)
	refusal.Cause = cause
	return refusal
}

// TooLarge refuses a body over the given limit, such as "16 KiB".
func TooLarge(limit string) *Refusal {
	return Refuse(http.StatusRequestEntityTooLarge, "too_large", texts.New("refusal.too_large").With("Limit", limit))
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
		return nil, Refuse(http.StatusBadRequest, "invalid_body", texts.New("refusal.body_incomplete"))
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
		field, wanted := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:], texts.New("refusal.field_not_text") // An embedded struct's name comes first.
		if mistyped.Type.Kind() == reflect.Bool {
			wanted = texts.New("refusal.field_not_boolean")
		}
		return zero, Refuse(http.StatusBadRequest, "invalid_body", wanted.With("Field", field))
	}
	if err != nil || request == nil {
		return zero, Refuse(http.StatusBadRequest, "invalid_body", texts.New("refusal.body_not_object"))
	}
	return *request, nil
}
