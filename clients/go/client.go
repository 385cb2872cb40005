// Package oncepaid checks a licence that was sold with Oncepaid. It answers from a stored
// certificate, so an app starts at once, and keeps working while the service cannot be reached.
//
// The manual is docs/clients.md in Oncepaid's repository.
package oncepaid

import (
	"cmp"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"
)

// Config describes an app. URL, App and PublicKeys are required. Nothing in it is a secret.
type Config struct {
	// URL is the service's public address.
	URL string
	// App is the catalogue's "app".
	App string
	// Product is a product's key in the catalogue. The default is "default".
	Product string
	// PublicKeys are from "oncepaid keygen". A certificate may be signed by any of them.
	PublicKeys []string

	// DeviceID replaces the id that is derived from the machine's own.
	DeviceID string
	// DeviceName is what the buyer sees in a list of devices. The default is the host name.
	DeviceName string
	// File is where the licence is stored. The default is in the user's config folder.
	File string

	// Locale is the buyer's language, such as "de" or "pt-BR", for the service's refusals, Stripe's page and mail.
	Locale string
	// Currency is for upgrades and renewals, such as "eur". The default is the catalogue's own.
	Currency string

	// RefreshEvery is how old the service's last answer may be before Check asks again. The default is an hour.
	RefreshEvery time.Duration
	// Timeout limits each request. The default is five seconds.
	Timeout time.Duration

	// OnChange is told when the state or the terms of the licence change. It may run on
	// any goroutine, though never on two at once, and may call the Client.
	OnChange func(Status)
	// OnError is told why a refresh that Check started has failed. It runs on that refresh's goroutine.
	OnError func(*Error)

	// HTTPClient replaces http.DefaultClient. Redirects are never followed.
	HTTPClient *http.Client
	// Now replaces time.Now, for tests.
	Now func() time.Time
}

// Client holds one product's licence on this device. It is safe for concurrent use.
// Every error that it returns is an *Error.
type Client struct {
	config   Config
	service  service
	verifier verifier
	changes  changes

	// turn is held during a request that takes or frees a place, so that
	// the service gets those requests in the order in which they were made.
	turn chan struct{}

	mu       sync.Mutex // guards what follows, and is never held during a request
	store    *store
	verified map[string]*claims // by certificate; nil for one that was refused
	flight   *flight
}

// New returns a client. It sends no request, and writes no file.
func New(config Config) (*Client, error) {
	config.Product = cmp.Or(config.Product, "default")
	config.RefreshEvery = cmp.Or(config.RefreshEvery, time.Hour)
	config.Timeout = cmp.Or(config.Timeout, 5*time.Second)
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.DeviceName == "" {
		config.DeviceName, _ = os.Hostname() // A device needs no name.
	}
	config.DeviceName = cut(config.DeviceName)
	switch {
	case !isWebURL(config.URL):
		return nil, fail("invalid_config", "The URL must begin with https:// or http://, and hold no password.")
	case !isName(config.App) || !isName(config.Product):
		return nil, fail("invalid_config", "The app and the product must be named as in the catalogue.")
	case cut(config.DeviceID) != config.DeviceID:
		return nil, fail("invalid_config", "A device id has at most 200 characters.")
	case config.RefreshEvery < 0 || config.Timeout < 0:
		return nil, fail("invalid_config", "A length of time must be positive.")
	}
	keys, err := parseKeys(config.PublicKeys)
	if err == nil && config.DeviceID == "" {
		config.DeviceID, err = deriveDeviceID(machineID(), config.App)
	}
	if err == nil && config.File == "" {
		config.File, err = defaultFile(config.App, config.Product)
	}
	if err != nil {
		return nil, err
	}
	return &Client{
		config:   config,
		service:  newService(config),
		verifier: verifier{keys: keys, app: config.App, product: config.Product, device: config.DeviceID},
		changes:  changes{listener: config.OnChange},
		turn:     make(chan struct{}, 1),
		store:    &store{path: config.File},
	}, nil
}

// DeviceID is what an operator needs to issue a certificate for this device.
func (c *Client) DeviceID() string { return c.config.DeviceID }

// isName reports whether a name can be part of a path.
func isName(name string) bool {
	return strings.Trim(name, ".") != "" && !strings.ContainsAny(name, `/\`)
}

// cut shortens a text to the 200 characters that the service accepts.
func cut(text string) string {
	characters := []rune(text)
	return string(characters[:min(len(characters), 200)])
}

// read returns the stored record.
func (c *Client) read() record {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.store.read()
}

// update changes the stored record, unless change returns false.
func (c *Client) update(change func(*record) bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, _ := c.tick() // The listener is told of a difference, so it needs the status before.
	if !change(&r) {
		return nil
	}
	return c.store.write(r)
}
