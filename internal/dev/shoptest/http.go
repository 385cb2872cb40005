package shoptest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/oncepaid/oncepaid/internal/dev/stripesim"
)

var (
	client = &http.Client{
		Transport:     &http.Transport{IdleConnTimeout: stripesim.IdleConnTimeout},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	clients atomic.Uint32
)

// Reply is an answer, with the fields that the API's replies share.
type Reply struct {
	Status int         `json:"-"`
	Header http.Header `json:"-"`
	Body   string      `json:"-"`

	Code      string
	URL       string
	LicenseID string
	Features  map[string]bool
}

// Outcome is the status and, for a refusal, its code: "200" or "409 already_owned".
func (r Reply) Outcome() string { return strings.TrimSpace(strconv.Itoa(r.Status) + " " + r.Code) }

// Post sends JSON to the public listener. Headers are names and values in turn.
// Unless they hold X-Forwarded-For, the request comes from a client not seen before.
func (r *Replica) Post(path, body string, headers ...string) Reply {
	r.shop.T.Helper()
	return r.shop.Do(http.MethodPost, r.URL+path, body, headers...)
}

// Get is Post without a body.
func (r *Replica) Get(path string, headers ...string) Reply {
	r.shop.T.Helper()
	return r.shop.Do(http.MethodGet, r.URL+path, "", headers...)
}

// Do sends any request, and follows no redirect. It may run on any goroutine.
func (s *Shop) Do(method, url, body string, headers ...string) (reply Reply) {
	s.T.Helper()
	req := Must(http.NewRequestWithContext(s.T.Context(), method, url, strings.NewReader(body)))
	n := clients.Add(1)
	req.Header.Set("X-Forwarded-For", fmt.Sprintf("198.18.%d.%d", n>>8&255, n&255))
	req.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := client.Do(req)
	if err != nil {
		s.T.Errorf("%s %s: %v", method, url, err)
		return reply
	}
	defer resp.Body.Close()
	text := Must(io.ReadAll(resp.Body))
	_ = json.Unmarshal(text, &reply) // Pages are not JSON.
	reply.Status, reply.Header, reply.Body = resp.StatusCode, resp.Header, string(text)
	return reply
}

// Credentials is the body that names a licence. The token may be empty.
func Credentials(email, token string) string {
	return string(Must(json.Marshal(struct {
		Email string `json:"email"`
		Token string `json:"token,omitempty"`
	}{email, token})))
}
