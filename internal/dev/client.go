package dev

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/oncepaid/oncepaid/internal/device"
	"github.com/oncepaid/oncepaid/internal/tenant"
	"github.com/oncepaid/oncepaid/internal/term"
)

// browser makes the requests of the start page and the tour. It keeps no connection open, which would hold up a drain.
var browser = &http.Client{Timeout: 20 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}

// buyer is what a vendor's app stores, and sends to the API.
type buyer struct {
	Email      string `json:"email,omitempty"`
	Token      string `json:"token,omitempty"`
	Product    string `json:"product,omitempty"`
	Feature    string `json:"feature,omitempty"`
	Quantity   int64  `json:"quantity,omitempty"`
	Additional bool   `json:"additional,omitempty"`
	preferences

	Device  *deviceField `json:"device,omitempty"`
	Replace string       `json:"replace,omitempty"`
}

type deviceField struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// answer holds the fields of every reply that an app reads.
type answer struct {
	URL          string                           `json:"url"`
	LicenseID    string                           `json:"licenseId"`
	Features     map[string]bool                  `json:"features"`
	Trial        bool                             `json:"trial"`
	ExpiresAt    term.Time                        `json:"expiresAt"`
	UpdatesUntil term.Time                        `json:"updatesUntil"`
	Products     map[string]struct{ Name string } `json:"products"`
	Devices      *device.Usage                    `json:"devices"`
	Certificate  string                           `json:"certificate"`
	Reason       string                           `json:"reason"`
	tenant.Entitlement
}

// refusal is an API reply other than success.
type refusal struct {
	HTTPStatus int             `json:"-"`
	Code       string          `json:"code"`
	Message    string          `json:"error"`
	ExpiresAt  term.Time       `json:"expiresAt"`
	Devices    []device.Device `json:"devices"`
}

func (r *refusal) Error() string { return fmt.Sprintf("%s (%d %s)", r.Message, r.HTTPStatus, r.Code) }

// call posts to the service's public API, as a vendor's app would.
func (s *Stack) call(ctx context.Context, path string, b buyer) (answer, error) {
	body, _ := json.Marshal(b) // Its fields always encode.
	return s.send(ctx, http.MethodPost, path, "", body)
}

// send makes a request of the public API, with a bearer token if there is one.
func (s *Stack) send(ctx context.Context, method, path, bearer string, body []byte) (answer, error) {
	req, err := http.NewRequestWithContext(ctx, method, s.PublicURL+path, bytes.NewReader(body))
	if err != nil {
		return answer{}, err
	}
	if bearer != "" {
		req.Header.Set("Authorization", "Bearer "+bearer)
	}
	req.Header.Set("Content-Type", "application/json")
	resp, err := browser.Do(req)
	if err != nil {
		return answer{}, err
	}
	defer resp.Body.Close()
	var reply answer
	refused := &refusal{HTTPStatus: resp.StatusCode}
	if resp.StatusCode/100 == 2 {
		err = json.NewDecoder(resp.Body).Decode(&reply)
	} else if err = json.NewDecoder(resp.Body).Decode(refused); err == nil {
		return answer{}, refused
	}
	if err != nil {
		return answer{}, fmt.Errorf("read the %d reply from %s: %w", resp.StatusCode, path, err)
	}
	return reply, nil
}
