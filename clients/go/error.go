package oncepaid

import "time"

// Error is a refusal by the service, or a failure on this side. It never holds a token.
type Error struct {
	// Code is for programs, such as "device_limit" or "unavailable". The manual lists them.
	Code string `json:"code"`
	// Message is for people.
	Message string `json:"error"`
	// Reason tells apart the cases of some codes.
	Reason string `json:"reason"`
	// Devices are those that hold the places, with the code "device_limit".
	Devices []Device `json:"devices"`
	// ExpiresAt is when the licence ended, with the code "expired".
	ExpiresAt time.Time `json:"expiresAt"`
	// RetryAt is when another attempt may succeed, if the service said so.
	RetryAt time.Time `json:"retryAt"`

	cause error
}

// Device holds one of a licence's places.
type Device struct {
	// Ref names the device in Activation.Replace.
	Ref        string    `json:"ref"`
	Name       string    `json:"name"`
	LastSeenAt time.Time `json:"lastSeenAt"`
	// CertifiedUntil, unless it is zero, is the time until which only an operator can free the place.
	CertifiedUntil time.Time `json:"certifiedUntil"`
}

func (e *Error) Error() string {
	if e.cause != nil {
		return e.Message + " (" + e.cause.Error() + ")"
	}
	return e.Message
}

// Unwrap returns the error of the network or the file system, if there was one.
func (e *Error) Unwrap() error { return e.cause }

func fail(code, message string) *Error { return &Error{Code: code, Message: message} }

func (e *Error) because(cause error) *Error {
	e.cause = cause
	return e
}

func notActivated() *Error {
	return fail("not_activated", "No licence token is stored on this device.")
}

func unreachable(cause error) *Error {
	return fail("unavailable", "The licence service could not be reached.").because(cause)
}

func strangeReply() *Error {
	return fail("unavailable", "The reply was not from the licence service. A proxy or a sign-in page may be in the way.")
}

func certificateEnded() *Error {
	return fail("certificate_ended", "The certificate has ended. Check this device's date and time.")
}
