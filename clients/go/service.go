package oncepaid

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const maxReply = 1 << 20

// refusals are the service's own codes, by status. Any other refusal may be a proxy's, so it counts as an outage.
var refusals = map[int][]string{
	400: {"invalid_body", "invalid_email", "invalid_device", "unknown_product", "unknown_feature", "unknown_currency", "retired", "not_renewable", "no_trial"},
	403: {"no_license", "expired"},
	409: {"device_limit", "too_many_changes", "already_owned", "payment_pending"},
	413: {"too_large"},
	429: {"rate_limited", "busy"},
	502: {"stripe_unavailable"},
	503: {"unavailable"},
}

// request is the body of any route.
type request struct {
	credentials
	Product  string         `json:"product,omitempty"`
	Feature  string         `json:"feature,omitempty"`
	Currency string         `json:"currency,omitempty"`
	Device   *requestDevice `json:"device,omitempty"`
	Replace  string         `json:"replace,omitempty"`
}

type requestDevice struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
}

// reply is the success of any route. A captive portal answers 200 too, so a caller checks for the field that it needs.
type reply struct {
	LicenseID, Certificate, URL, Message, Reason string
	Freed                                        *bool
}

// service sends requests to Oncepaid.
type service struct {
	url     string
	locale  string
	http    http.Client
	timeout time.Duration
	now     func() time.Time
}

func newService(config Config) service {
	s := service{url: strings.TrimRight(config.URL, "/"), locale: config.Locale, timeout: config.Timeout, now: config.Now}
	if config.HTTPClient != nil {
		s.http = *config.HTTPClient
	}
	// A redirect would carry the token to another host, and let that host lock the app.
	s.http.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return s
}

func (s *service) post(ctx context.Context, path string, body request) (reply, *Error) {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	sent, _ := json.Marshal(body) // Strings always encode.
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url+path, bytes.NewReader(sent))
	if err != nil {
		return reply{}, unreachable(err)
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Accept", "application/json")
	if s.locale != "" {
		req.Header.Set("Accept-Language", s.locale)
	}
	resp, err := s.http.Do(req)
	if err != nil {
		return reply{}, unreachable(err)
	}
	defer resp.Body.Close()
	text, err := io.ReadAll(io.LimitReader(resp.Body, maxReply))
	if err != nil {
		return reply{}, unreachable(err)
	}
	if resp.StatusCode != http.StatusOK && resp.StatusCode != http.StatusAccepted {
		return reply{}, s.refusal(resp, text)
	}
	var answer reply
	if json.Unmarshal(text, &answer) != nil {
		return reply{}, strangeReply()
	}
	return answer, nil
}

func (s *service) refusal(resp *http.Response, text []byte) *Error {
	refused := &Error{}
	if json.Unmarshal(text, refused) != nil || refused.Message == "" || !slices.Contains(refusals[resp.StatusCode], refused.Code) {
		// A stranger's page is not quoted, because it may repeat the request.
		refused = fail("unavailable", fmt.Sprintf("The licence service could not be reached (HTTP %d).", resp.StatusCode))
	}
	after := resp.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 32); err == nil {
		refused.RetryAt = s.now().Add(time.Duration(seconds) * time.Second)
	} else if at, err := http.ParseTime(after); err == nil {
		refused.RetryAt = at
	}
	return refused
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.User == nil
}
