package licenseaudit

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// The codes of validate's refusals.
const (
	expired   = "expired"
	noLicense = "no_license"
)

// Answer is what validate says of a licence that works, or has expired.
type Answer struct {
	Code                      string // of a refusal
	LicenseID, Email, Product string
	Features                  map[string]bool
	Trial                     bool
	ExpiresAt, UpdatesUntil   time.Time
}

// places is what validate says to a device: a count if it has a place, and a list if every place is taken.
type places struct {
	Code    string
	Devices json.RawMessage
}

// API is the URL of a replica that trusts its caller as a proxy.
type API string

var clients atomic.Uint32

// AskForTrial returns nil if the request was accepted, whether or not it gave a trial.
func (api API) AskForTrial(ctx context.Context, email, product string) error {
	status, answer, err := post[Answer](ctx, api, "/api/license/trial", fmt.Sprintf(`{"email": %q, "product": %q}`, email, product))
	if err == nil && status != http.StatusAccepted {
		err = fmt.Errorf("a request for a trial was answered %d %s", status, answer.Code)
	}
	return err
}

// Activate asks for a place on the default product's licence, and replaces the device whose ref is replace unless
// that is empty. If every place is taken, it returns a ref to replace. It is done once another try would be of no use.
func (api API) Activate(ctx context.Context, email, token, device, replace string) (done bool, holder string) {
	status, answer, _ := post[places](ctx, api, "/api/license/validate",
		fmt.Sprintf(`{"email": %q, "token": %q, "device": {"id": %q}, "replace": %q}`, email, token, device, replace))
	var holders []struct{ Ref string }
	if json.Unmarshal(answer.Devices, &holders) == nil && len(holders) > 0 {
		holder = holders[0].Ref
	}
	return status == http.StatusOK || answer.Code == "too_many_changes", holder
}

// validate tries a token in every product's app.
func (api API) validate(ctx context.Context, email, token string) (answers []Answer, err error) {
	for _, product := range Products {
		status, answer, err := post[Answer](ctx, api, "/api/license/validate", fmt.Sprintf(`{"email": %q, "token": %q, "product": %q}`, email, token, product))
		switch {
		case err != nil:
			return nil, err
		case status == http.StatusOK:
			answers = append(answers, answer)
		case status == http.StatusForbidden && answer.Code == expired:
			answer.Product = product
			answers = append(answers, answer)
		case status != http.StatusForbidden || answer.Code != noLicense:
			return nil, fmt.Errorf("validate answered %d %s", status, answer.Code)
		}
	}
	return answers, nil
}

// post comes from a new client each time, so that no client's limit is reached.
func post[T Answer | places](ctx context.Context, api API, path, body string) (status int, answer T, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, string(api)+path, strings.NewReader(body))
	if err != nil {
		return 0, answer, err
	}
	n := clients.Add(1)
	request.Header.Set("X-Forwarded-For", fmt.Sprintf("198.19.%d.%d", n>>8&255, n&255))
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, answer, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(response.Body).Decode(&answer)
	return response.StatusCode, answer, err
}
