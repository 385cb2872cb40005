package dev

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// vendorEndpoint is one of the catalogue's endpoints, and where this run sends its messages.
type vendorEndpoint struct {
	name string
	// written is the endpoint as the catalogue's file has it.
	written catalog.Endpoint
	// receiver plays the vendor's server. It is nil if the developer's own server gets the messages.
	receiver *receiver.Receiver
	failing  atomic.Bool
}

// loadEndpoints gives each endpoint a secret, and a receiver unless its URL is on loopback.
// The tour has a receiver for each, because it reads the messages and its secrets are new.
func (s *Stack) loadEndpoints(context.Context) error {
	for _, name := range s.catalog.EndpointNames() {
		e := &vendorEndpoint{name: name, written: s.catalog.Endpoints[name]}
		secret, err := s.keptSecret(name)
		if err != nil {
			return err
		}
		s.env[catalog.SecretSetting(name)] = secret
		if _, own := loopbackPort(e.written.URL); !own || s.opts.touring {
			if e.receiver, err = receiver.New(secret); err != nil {
				return fmt.Errorf("%s is damaged; delete it to get a new secret: %w", s.secretFile(name), err)
			}
			e.receiver.Answer(e.answer)
		}
		s.endpoints = append(s.endpoints, e)
	}
	return nil
}

// loopbackPort reports whether a URL is on loopback, and its port if it has one. It trusts
// no name but localhost, since DNS or a proxy could take any other name to another host.
func loopbackPort(address string) (port int, ok bool) {
	u, err := url.Parse(address)
	if err != nil {
		return 0, false
	}
	if ip, _ := netip.ParseAddr(u.Hostname()); u.Hostname() != "localhost" && !ip.IsLoopback() {
		return 0, false
	}
	port, _ = strconv.Atoi(u.Port())
	return port, true
}

// isEndpointPort reports whether the developer's own server needs a port.
func (s *Stack) isEndpointPort(port int) bool {
	return port != 0 && slices.ContainsFunc(s.endpoints, func(e *vendorEndpoint) bool {
		own, _ := loopbackPort(e.written.URL)
		return own == port
	})
}

func (s *Stack) secretFile(name string) string {
	return filepath.Join(s.dir, "endpoint-"+name+".secret")
}

// keptSecret returns the folder's secret for an endpoint. One from the environment is never
// used: it may be a real one, and would then sign paid orders that a real server accepts.
func (s *Stack) keptSecret(name string) (string, error) {
	secret, err := os.ReadFile(s.secretFile(name))
	if errors.Is(err, fs.ErrNotExist) {
		key := make([]byte, 32)
		_, _ = rand.Read(key) // It never fails.
		secret = []byte("whsec_" + base64.StdEncoding.EncodeToString(key) + "\n")
		err = os.WriteFile(s.secretFile(name), secret, 0o600)
	}
	if err != nil {
		return "", fmt.Errorf("keep the secret of the endpoint %s: %w", name, err)
	}
	return strings.TrimSpace(string(secret)), nil
}

// refillReceivers asks for all that earlier runs sold, because a receiver keeps messages only in memory.
func (s *Stack) refillReceivers(ctx context.Context) error {
	if len(s.stripe.Sessions()) == 0 {
		return nil
	}
	for _, e := range s.endpoints {
		if e.receiver == nil {
			continue
		}
		if _, err := s.service.Load().Ops().ResendTo(ctx, audit.System("dev started again"), e.name, time.Time{}); err != nil {
			return fmt.Errorf("resend earlier sales to the start page: %w", err)
		}
	}
	return nil
}

// describeEndpoints tells the developer where each endpoint's messages go.
func (s *Stack) describeEndpoints() {
	for _, e := range s.endpoints {
		setting := catalog.SecretSetting(e.name)
		switch {
		case e.receiver == nil:
			fmt.Fprintf(s.opts.Out, "Messages for the endpoint %s go to your server at %s\n"+
				"Give your server this secret. It stays the same while you keep the data folder.\n\n    %s=%s\n\n",
				e.name, e.written.ShownURL(), setting, s.env[setting])
			if s.opts.Env != nil && !slices.Contains([]string{"", s.env[setting]}, s.opts.Env(setting)) {
				fmt.Fprintf(s.opts.Out, "Your environment has another %s. dev does not use it, because it may be a real secret.\n\n", setting)
			}
		case s.opts.Config == "":
			fmt.Fprintf(s.opts.Out, "Messages for the endpoint %s go to the start page, which plays your server.\n\n", e.name)
		default:
			fmt.Fprintf(s.opts.Out, "Messages for the endpoint %s go to the start page, and not to %s\n"+
				"dev calls no outside host. To reach your own server, use a url on localhost or 127.0.0.1.\n\n", e.name, e.written.ShownURL())
		}
	}
}
