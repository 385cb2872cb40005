package stripesim

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

const invalidRequest = "invalid_request_error"

// apiError is a refusal in Stripe's shape.
type apiError struct {
	status  int
	Type    string `json:"type"`
	Code    string `json:"code,omitempty"`
	Param   string `json:"param,omitempty"`
	Message string `json:"message"`
}

func (e *apiError) Error() string { return e.Message }

func invalid(param, format string, args ...any) error {
	return &apiError{status: http.StatusBadRequest, Type: invalidRequest, Param: param, Message: fmt.Sprintf(format, args...)}
}

func unknownParam(name string) error { return invalid(name, "Received unknown parameter: %s", name) }

// request is an API call's parameters, under their flat names such as "metadata[kind]".
type request struct {
	url.Values
	path string
	id   string // The path's {id}.
}

// only refuses any top-level parameter that is not named.
func (r request) only(names ...string) error {
	for key := range r.Values {
		if name, _, _ := strings.Cut(key, "["); !slices.Contains(names, name) {
			return unknownParam(name)
		}
	}
	return nil
}

func (r request) require(names ...string) error {
	for _, name := range names {
		if r.Get(name) == "" {
			return invalid(name, "Missing required param: %s.", name)
		}
	}
	return nil
}

// mentions reports whether the parameter, or any below it, was sent.
func (r request) mentions(name string) bool { return r.Has(name) || len(r.hash(name)) > 0 }

// allows reports whether a value passes a list's filter, which need not have been sent.
func (r request) allows(filter, value string) bool { return !r.Has(filter) || r.Get(filter) == value }

func (r request) integer(name string, absent, least, most int64) (int64, error) {
	if !r.Has(name) {
		return absent, nil
	}
	n, err := strconv.ParseInt(r.Get(name), 10, 64)
	if err != nil || n < least || n > most {
		return 0, invalid(name, "%s must be an integer from %d to %d.", name, least, most)
	}
	return n, nil
}

// hash returns the parameters name[key] by key.
func (r request) hash(name string) map[string]string {
	values := map[string]string{}
	for key := range r.Values {
		if rest, ok := strings.CutPrefix(key, name+"["); ok {
			values[strings.TrimSuffix(rest, "]")] = r.Get(key)
		}
	}
	return values
}

func (r request) metadata(name string) (Metadata, error) {
	metadata := r.hash(name)
	for key, value := range metadata {
		if value == "" {
			delete(metadata, key)
		} else if len([]rune(key)) > 40 || len([]rune(value)) > 500 {
			return nil, invalid(name+"["+key+"]", "Metadata keys hold up to 40 characters, and values up to 500.")
		}
	}
	return metadata, nil
}

// expansion is the dotted paths named by expand[] or expand[0], expand[1] and so on.
type expansion []string

func (r request) expansion() expansion {
	var paths expansion
	for key, values := range r.Values {
		if strings.HasPrefix(key, "expand[") {
			paths = append(paths, values...)
		}
	}
	return paths
}

// into returns the paths below a field, and whether the field itself is expanded.
func (e expansion) into(field string) (below expansion, expanded bool) {
	for _, path := range e {
		if head, rest, _ := strings.Cut(path, "."); head == field {
			below = append(below, rest)
		}
	}
	return below, below != nil
}
