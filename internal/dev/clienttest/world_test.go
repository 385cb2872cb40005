package clienttest_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/oncepaid/oncepaid/internal/audit"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

const day = 24 * time.Hour

var (
	operator = audit.Actor{Name: "test"}
	serial   atomic.Int64
)

// world is one case: its machines, their network, and the buyer's licences.
type world struct {
	t       *testing.T
	service *service
	shop    *shoptest.Shop // the service's, but it fails this case
	driver  string
	network *network
	folder  string
	product string
	clock   time.Duration // how far ahead the machines' clocks are

	licenses    []held            // The steps are about the last.
	clients     map[string]string // the driver's name for each process's client
	refs        map[string]string // by device name, from the last device_limit
	checkout    string            // the last URL
	certificate string            // the last that was issued or forged
	begun       chan outcome
}

type held struct{ id, email, token string }

func newWorld(t *testing.T, s *service, driver string) *world {
	w := &world{
		t: t, service: s, driver: driver, network: newNetwork(t, s), folder: t.TempDir(),
		shop:    &shoptest.Shop{T: t, Stripe: s.Stripe, Mail: s.Mail, DB: s.DB},
		clients: map[string]string{}, refs: map[string]string{}, begun: make(chan outcome, 1),
	}
	t.Cleanup(func() {
		w.network.release()
		for process := range w.clients {
			w.stop(process)
		}
	})
	return w
}

func newAddress() string { return fmt.Sprintf("buyer%d@example.com", serial.Add(1)) }

func (w *world) ok(err error) {
	w.t.Helper()
	shoptest.Equal(w.t, "a step's own error", err, nil)
}

// held returns the buyer's latest licence. The first is issued when a step needs it.
func (w *world) held() held {
	if len(w.licenses) == 0 {
		w.issue("default")
	}
	return w.licenses[len(w.licenses)-1]
}

func (w *world) issue(product string) {
	email := newAddress()
	_, err := w.service.Server.Ops().Issue(w.t.Context(), operator, email, ops.Gift{Product: product})
	w.ok(err)
	w.receive(email)
}

func (w *world) receive(email string) {
	token := w.shop.Token(email)
	id, err := w.service.Server.Ops().LicenseID(w.t.Context(), email)
	w.ok(err)
	w.licenses = append(w.licenses, held{id.String(), email, token})
}

// machineOf returns "a" for the processes "a" and "a2". It is also the device's id and name.
func machineOf(process string) string { return process[:1] }

func (w *world) fileOf(process string) string {
	return filepath.Join(w.folder, machineOf(process), "state.json")
}

func (w *world) play(step string) facts {
	process, words := "a", strings.Fields(step)
	if name, named := strings.CutSuffix(words[0], ":"); named {
		process, words = name, words[1:]
	}
	ctx, svc, arg := w.t.Context(), w.service.Server.Ops(), strings.Join(words[1:], " ")
	switch words[0] {
	case "license":
		w.issue(arg)
	case "grant":
		w.ok(svc.SetFeature(ctx, operator, w.held().id, arg, true))
	case "revoke":
		w.ok(svc.Revoke(ctx, operator, w.held().id))
	case "restore":
		w.ok(svc.Restore(ctx, operator, w.held().id))
	case "rotate":
		w.ok(svc.Rotate(ctx, operator, w.held().id))
	case "extend":
		w.ok(svc.Extend(ctx, operator, w.held().id, term.At(time.Now().Add(length(arg)))))
	case "certify":
		issued, err := svc.Certify(ctx, operator, w.held().id, ops.CertificateRequest{Device: machineOf(process), Name: machineOf(process), For: "365d"})
		w.ok(err)
		w.certificate = issued.Certificate
	case "pay":
		session := shoptest.Must(w.shop.Stripe.Session(w.checkout))
		w.shop.Send(w.shop.Pay(session))
		shoptest.Eventually(w.t, "the payment is granted", func() bool { return w.shop.StatusOf(session) == "granted" })
	case "session":
		session := shoptest.Must(w.shop.Stripe.Session(w.checkout))
		return facts{"locale=" + session.Metadata["locale"], "currency=" + session.Currency}
	case "service":
		return w.serviceFacts()

	case "network":
		shoptest.Equal(w.t, "there is a network "+arg, faults[arg] != nil || w.service.replicas[arg] != "", true)
		w.network.mode.Store(arg)
	case "hold":
		w.network.holding.Store(true)
	case "held":
		select {
		case <-w.network.held:
		case <-time.After(patience):
			w.t.Fatal("no request came")
		}
	case "release":
		w.network.release()
	case "clock":
		w.clock = length(arg)
	case "next-second": // A certificate's times are whole seconds.
		now := term.Now()
		shoptest.Eventually(w.t, "the next second", func() bool { return term.Now() > now })

	case "file":
		return w.fileFacts(w.fileOf(process))
	case "damage":
		w.damage(w.fileOf(process), arg)
	case "copy":
		write(w.t, w.fileOf(process), read(w.fileOf(arg)))
	case "forge":
		w.forge(w.fileOf(process), arg)
	case "store":
		w.edit(w.fileOf(process), "certificate", strconv.Quote(w.certificate))

	default:
		return w.call(process, words[0], words[1:])
	}
	return nil
}

// serviceFacts are the licence's devices, and the number of requests since the last look.
func (w *world) serviceFacts() facts {
	places, err := w.service.Server.Ops().Devices(w.t.Context(), w.held().id)
	w.ok(err)
	names, longest := []string{}, 0
	for _, d := range places.Devices {
		names, longest = append(names, string(d.Name)), max(longest, utf8.RuneCountInString(string(d.Name)))
	}
	return facts{list("places", names), fmt.Sprint("longestName=", longest), fmt.Sprint("requests=", w.network.requests.Swap(0))}
}

func list(fact string, values []string) string {
	return fact + "=" + strings.Join(slices.Sorted(slices.Values(values)), ",")
}

// length reads "+2h" or "-30d".
func length(text string) time.Duration {
	if days, ok := strings.CutSuffix(text, "d"); ok {
		return time.Duration(shoptest.Must(strconv.Atoi(days))) * day
	}
	return shoptest.Must(time.ParseDuration(text))
}

// fromNow says how far off a time is by the machines' clocks, roughly enough that a slow test does not change it.
func (w *world) fromNow(at time.Time) string {
	switch left := time.Until(at) - w.clock; {
	case at.IsZero():
		return "never"
	case left.Abs() < time.Hour:
		return fmt.Sprintf("%dm", left.Round(5*time.Minute)/time.Minute)
	default:
		return fmt.Sprintf("%dd", left.Round(day)/day)
	}
}
