package console

import (
	"crypto/hmac"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/web"
)

const sessionCookie = "oncepaid_console"

// A pass is an expiry, signed for one purpose. It needs no storage, so every
// replica honours it, until the admin token changes.
type pass struct {
	purpose string
	life    time.Duration
}

var (
	sessionPass = pass{"session", 12 * time.Hour}
	linkPass    = pass{"link", 15 * time.Minute}
)

// Door knows the admin token, and issues and checks passes.
type Door struct {
	digest [sha256.Size]byte
	key    []byte
}

// NewDoor returns the door of an admin token. The pepper is another secret that
// the replicas share. Without it, forged cookies would be a way to try tokens
// faster than the limit on sign-ins allows.
func NewDoor(token, pepper string) Door {
	return Door{sha256.Sum256([]byte(token)), mac([]byte(pepper), "oncepaid console "+token)}
}

// Link returns a path that signs its visitor in, for the next few minutes.
func (d Door) Link() string { return "/sign-in?link=" + d.issue(linkPass, time.Now()) }

// opensTo compares digests, so that its time does not tell the token's length either.
func (d Door) opensTo(token string) bool {
	digest := sha256.Sum256([]byte(strings.TrimSpace(token)))
	return subtle.ConstantTimeCompare(digest[:], d.digest[:]) == 1
}

func (d Door) issue(p pass, now time.Time) string { return d.sign(p, now.Add(p.life).Unix()) }

func (d Door) sign(p pass, expiry int64) string {
	until := strconv.FormatInt(expiry, 10)
	return until + "." + base64.RawURLEncoding.EncodeToString(mac(d.key, p.purpose+" "+until))
}

func (d Door) honours(p pass, shown string, now time.Time) bool {
	until, _, _ := strings.Cut(shown, ".")
	expiry, err := strconv.ParseInt(until, 10, 64)
	return err == nil && now.Unix() < expiry && hmac.Equal([]byte(shown), []byte(d.sign(p, expiry)))
}

func mac(key []byte, text string) []byte {
	h := hmac.New(sha256.New, key)
	h.Write([]byte(text))
	return h.Sum(nil)
}

type signInView struct{ Problem, Back string }

var signInPage = parsePage[signInView]("sign-in")

// limitSignIns is web.PerClient, with a page for its refusal. Another site's
// form is refused first, so it cannot spend the operator's attempts.
func (c *console) limitSignIns(next web.Handler) web.Handler {
	return c.guard(func(w http.ResponseWriter, r *http.Request) error {
		if wait := c.SignIns.Take(r.Context(), web.ClientOf(r).Key()); wait > 0 {
			return web.RateLimited(wait)
		}
		return next(w, r)
	})
}

func (c *console) showSignIn(v *visit) error {
	switch {
	case c.Door.honours(linkPass, v.Get("link"), time.Now()):
		return c.admit(v)
	case v.signedIn:
		return v.redirect(v.back())
	case v.Has("link"):
		return signInPage.write(v, http.StatusUnauthorized, signInView{"That link no longer works. Sign in with the token.", v.back()})
	default:
		return signInPage.show(v, signInView{Back: v.back()})
	}
}

func (c *console) signIn(v *visit) error {
	if !c.Door.opensTo(v.Get("token")) {
		return signInPage.write(v, http.StatusUnauthorized, signInView{"That is not the admin token.", v.back()})
	}
	return c.admit(v)
}

func (c *console) admit(v *visit) error {
	v.setCookie(sessionCookie, c.Door.issue(sessionPass, time.Now()), sessionPass.life)
	return v.redirect(v.back())
}

func (c *console) signOut(v *visit) error {
	v.dropCookie(sessionCookie)
	return v.redirect("/sign-in")
}

// turnAway asks for the token, and remembers the page that was wanted.
func (v *visit) turnAway() error {
	switch {
	case v.r.Method == http.MethodPost:
		return signInPage.write(v, http.StatusUnauthorized, signInView{"You were signed out, so nothing was done.", v.back()})
	case v.r.URL.RequestURI() == "/":
		return v.redirect("/sign-in")
	default:
		return v.redirect("/sign-in?back=" + url.QueryEscape(v.r.URL.RequestURI()))
	}
}
