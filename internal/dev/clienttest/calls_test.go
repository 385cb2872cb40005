package clienttest_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// patience only ends a test that hangs.
const patience = time.Minute

// call is what a driver is asked to do.
type call struct {
	Client     string `json:"client"`
	Do         string `json:"do"`
	Arg        string `json:"arg"`
	ClockMs    int64  `json:"clockMs"`
	Config     config `json:"config"`
	Activation struct {
		Email   string `json:"email"`
		Token   string `json:"token"`
		Replace string `json:"replace"`
	} `json:"activation"`
}

type config struct {
	URL        string   `json:"url"`
	App        string   `json:"app"`
	Product    string   `json:"product"`
	PublicKeys []string `json:"publicKeys"`
	DeviceID   string   `json:"deviceId"`
	DeviceName string   `json:"deviceName"`
	File       string   `json:"file"`
	Locale     string   `json:"locale"`
	Currency   string   `json:"currency"`
	TimeoutMs  int64    `json:"timeoutMs"`
}

// outcome is a driver's answer. Printed is all that an app might log of it.
type outcome struct {
	Value, Printed string
	Status         *struct {
		State, LicenseID                      string
		Licensed, Trial                       bool
		Features                              map[string]bool
		ExpiresAt, UpdatesUntil, OfflineUntil time.Time
	}
	Error *struct {
		Code, Error, Reason string
		ExpiresAt, RetryAt  time.Time
		Devices             []struct {
			Ref, Name                  string
			LastSeenAt, CertifiedUntil time.Time
		}
	}
	failure error
}

// call plays a step that calls the client of a process.
func (w *world) call(process, do string, args []string) facts {
	if do == "start" {
		return w.start(process, args)
	}
	if w.clients[process] == "" {
		shoptest.Equal(w.t, "errors at the start", len(w.start(process, nil)), 0)
	}
	c := call{Client: w.clients[process], Do: do, Arg: strings.Join(args, " "), ClockMs: w.clock.Milliseconds()}
	switch do {
	case "begin": // The call goes on during the next steps, until "finish".
		c.Do = c.Arg
		go func() { w.begun <- w.send(c) }()
		return nil
	case "finish":
		return w.factsOf(<-w.begun)
	case "covers":
		c.Arg = time.Now().Add(length(c.Arg)).Format(time.RFC3339)
		return facts{"covered=" + w.send(c).Value}
	case "activate":
		w.typeIn(&c, args)
	case "load":
		c.Arg = w.saveCertificate(c.Arg)
	case "trial":
		c.Arg = newAddress()
	}
	out := w.send(c)
	found := w.factsOf(out)
	if w.checkout = out.Value; do == "trial" && out.Error == nil {
		w.receive(c.Arg)
	}
	return found
}

// start begins a process, or restarts it. Its settings last until the next start, but for the product.
func (w *world) start(process string, settings []string) facts {
	name, long := machineOf(process), strings.Repeat("🖥", 201)
	c := config{
		URL: w.network.url + "/", App: "rentwatch", Product: w.product, PublicKeys: []string{w.service.keys["old"]},
		DeviceID: name, DeviceName: name, File: w.fileOf(process), TimeoutMs: patience.Milliseconds(),
	}
	for _, setting := range settings {
		switch key, value, _ := strings.Cut(strings.Replace(setting, "=long", "="+long, 1), "="); key {
		case "keys":
			c.PublicKeys = nil
			for key := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
				c.PublicKeys = append(c.PublicKeys, w.service.keys[key])
			}
		case "timeout":
			c.TimeoutMs = shoptest.Must(strconv.ParseInt(value, 10, 64))
		default:
			*map[string]*string{"url": &c.URL, "app": &c.App, "product": &c.Product, "id": &c.DeviceID, "name": &c.DeviceName,
				"locale": &c.Locale, "currency": &c.Currency}[key] = value
		}
	}
	w.stop(process)
	client := fmt.Sprint(serial.Add(1))
	out := w.send(call{Client: client, Do: "start", Config: c})
	if out.Error == nil {
		w.product, w.clients[process] = c.Product, client
	}
	return w.factsOf(out)
}

// stop lets a process finish its refresh, so that it writes nothing later.
func (w *world) stop(process string) {
	if client := w.clients[process]; client != "" {
		w.ok(w.send(call{Client: client, Do: "wait", ClockMs: w.clock.Milliseconds()}).failure)
		delete(w.clients, process)
	}
}

// typeIn fills in what the buyer types to activate.
func (w *world) typeIn(c *call, how []string) {
	a := &c.Activation
	a.Email, a.Token = w.held().email, w.held().token
	for _, word := range how {
		switch name, value, _ := strings.Cut(word, "="); name {
		case "mistyped":
			a.Token += "2"
		case "empty":
			a.Token = ""
		case "stored":
			a.Email, a.Token = "", ""
		case "earlier":
			a.Email, a.Token = w.licenses[0].email, w.licenses[0].token
		case "replace":
			if a.Replace = w.refs[value]; a.Replace == "" {
				a.Replace = "unknown"
			}
		default:
			w.t.Fatalf("no way to activate is named %q", word)
		}
	}
}

// send may run on any goroutine.
func (w *world) send(c call) (out outcome) {
	resp, err := (&http.Client{Timeout: patience}).Post(w.driver, "application/json", bytes.NewReader(shoptest.Must(json.Marshal(c))))
	if err != nil {
		return outcome{failure: err}
	}
	defer resp.Body.Close()
	out.failure = json.NewDecoder(resp.Body).Decode(&out)
	return out
}

func (w *world) factsOf(out outcome) facts {
	w.ok(out.failure)
	shoptest.Equal(w.t, "a private key is in "+out.Printed, strings.Contains(out.Printed, w.service.keys["private"]), false)
	ours := ""
	for _, l := range w.licenses {
		shoptest.Equal(w.t, "a token is in "+out.Printed, strings.Contains(out.Printed, l.token), false)
		ours = l.id
	}
	if e := out.Error; e != nil {
		shoptest.Equal(w.t, e.Code+" has a message", e.Error != "", true)
		var names, certified []string
		for _, d := range e.Devices {
			shoptest.Equal(w.t, "a device has a time", d.LastSeenAt.IsZero(), false)
			if names, w.refs[d.Name] = append(names, d.Name), d.Ref; !d.CertifiedUntil.IsZero() {
				certified = append(certified, d.Name)
			}
		}
		return facts{
			"!" + e.Code, "reason=" + e.Reason, "expires=" + w.fromNow(e.ExpiresAt), "retry=" + w.fromNow(e.RetryAt),
			list("devices", names), list("certified", certified), e.Error,
		}
	}
	s := out.Status
	if s == nil {
		return nil
	}
	shoptest.Equal(w.t, "licensed in the state "+s.State, s.Licensed, s.State == "licensed")
	var features []string
	for name, on := range s.Features {
		if on {
			features = append(features, name)
		}
	}
	if s.LicenseID == ours {
		s.LicenseID = "ours"
	}
	return facts{
		s.State, fmt.Sprint("licensed=", s.Licensed), fmt.Sprint("trial=", s.Trial), "license=" + s.LicenseID, list("features", features),
		"expires=" + w.fromNow(s.ExpiresAt), "updates=" + w.fromNow(s.UpdatesUntil), "offline=" + w.fromNow(s.OfflineUntil),
	}
}
