package console

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/postgres"
	"github.com/oncepaid/oncepaid/internal/web"
)

// noticeCookie carries what an action did across its redirect.
const noticeCookie = "oncepaid_notice"

// ownPage matches the console's addresses, and none that a browser could take for another host's.
var ownPage = regexp.MustCompile(`^/([a-z][a-z/-]*)?(\?[!-~]*)?$`)

type handler func(*visit) error

// visit is one request. Its values are a GET's query, or a POST's body alone.
type visit struct {
	url.Values
	w        http.ResponseWriter
	r        *http.Request
	config   *Config
	signedIn bool
}

func (c *console) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{w: w, r: r, config: &c.Config}
	v.signedIn = c.Door.honours(sessionPass, v.cookie(sessionCookie), time.Now())
	return v
}

// open serves a handler to anyone.
func (c *console) open(handle handler) web.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v := c.newVisit(w, r)
		if err := v.readForm(); err != nil {
			return err
		}
		return handle(v)
	}
}

func (v *visit) readForm() (err error) {
	encoded := v.r.URL.RawQuery
	if v.r.Method == http.MethodPost {
		body, err := web.ReadBody(v.w, v.r)
		if err != nil {
			return err
		}
		encoded = string(body)
	}
	if v.Values, err = url.ParseQuery(encoded); err != nil {
		return badRequest("The address or the form is garbled.")
	}
	for _, values := range v.Values {
		for i := range values {
			values[i] = postgres.Text(values[i])
		}
	}
	return nil
}

func (v *visit) ctx() context.Context { return v.r.Context() }

// back is the page to return to.
func (v *visit) back() string {
	if back := v.Get("back"); ownPage.MatchString(back) {
		return back
	}
	return "/"
}

func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
	return nil
}

func (v *visit) cookie(name string) string {
	cookie, err := v.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie makes it Lax, so that a link in an alert opens signed in. No GET changes the books.
func (v *visit) setCookie(name, value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.overHTTPS(),
	})
}

func (v *visit) dropCookie(name string) { v.setCookie(name, "", -time.Second) }

func (v *visit) overHTTPS() bool {
	scheme, _, _ := strings.Cut(v.r.Header.Get("X-Forwarded-Proto"), ",")
	return v.r.TLS != nil || web.ClientOf(v.r).ViaProxy && strings.EqualFold(strings.TrimSpace(scheme), "https")
}

func (v *visit) leaveNotice(text string) {
	v.setCookie(noticeCookie, url.QueryEscape(text), time.Minute)
}

func (v *visit) takeNotice() string {
	text, _ := url.QueryUnescape(v.cookie(noticeCookie)) // A garbled one is not shown.
	if text != "" {
		v.dropCookie(noticeCookie)
	}
	return text
}

// only returns those of the visit's values that have the names.
func (v *visit) only(names ...string) url.Values {
	kept := url.Values{}
	for _, name := range names {
		kept[name] = v.Values[name]
	}
	return kept
}
