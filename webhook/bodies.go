package webhook

import (
	"bytes"
	"container/list"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/oncepaid/oncepaid/internal/web"
)

const (
	maxBody      = 1 << 20
	bodyDeadline = 5 * time.Second
	// Bodies that are still arriving share unverifiedBytes. A burst of young
	// ones may borrow up to burstBytes.
	unverifiedBytes = 8 << 20
	burstBytes      = 32 << 20
	young           = time.Second
	// firstBuffer is set aside on a sender's word alone. Most events fit in it.
	firstBuffer = 8 << 10
)

var errTooLarge = web.TooLarge("1 MiB")

// bodies bounds the memory that senders can hold before they prove to be
// Stripe. When it runs out, the body that has been arriving for longest is cut
// off. Stripe sends quickly, so slow senders cut off only each other.
type bodies struct {
	mu       sync.Mutex
	arriving *list.List // of *arriving, oldest first
	held     int
}

type arriving struct {
	io.Reader
	of     *bodies
	place  *list.Element // nil once cut off or released
	began  time.Time
	held   int
	cutOff func()
}

func newBodies() *bodies { return &bodies{arriving: list.New()} }

// read returns a request's body. Its bytes count until release is called.
func (b *bodies) read(w http.ResponseWriter, r *http.Request) (body []byte, release func(), err error) {
	control := http.NewResponseController(w)
	if err := control.SetReadDeadline(time.Now().Add(bodyDeadline)); err != nil {
		return nil, func() {}, err
	}
	a := &arriving{Reader: http.MaxBytesReader(w, r.Body, maxBody), of: b, began: time.Now()}
	a.cutOff = func() { _ = control.SetReadDeadline(time.Now()) } // It worked just above.
	b.mu.Lock()
	a.place = b.arriving.PushBack(a)
	b.mu.Unlock()

	buffer := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), firstBuffer)+bytes.MinRead))
	_, err = buffer.ReadFrom(a)
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, a.release, errTooLarge
	}
	if err != nil {
		return nil, a.release, web.RefuseInEnglish(http.StatusRequestTimeout, "timeout", "The body did not arrive whole within 5 seconds.")
	}
	return buffer.Bytes(), a.release, nil
}

func (a *arriving) Read(p []byte) (int, error) {
	n, err := a.Reader.Read(p)
	b := a.of
	b.mu.Lock()
	defer b.mu.Unlock()
	if a.place == nil {
		return n, errors.New("cut off")
	}
	a.held, b.held = a.held+n, b.held+n
	for b.held > unverifiedBytes {
		oldest, _ := b.arriving.Front().Value.(*arriving)
		if b.held <= burstBytes && time.Since(oldest.began) < young {
			break
		}
		oldest.cutOff()
		oldest.leave()
	}
	return n, err
}

func (a *arriving) release() {
	a.of.mu.Lock()
	defer a.of.mu.Unlock()
	a.leave()
}

func (a *arriving) leave() {
	if a.place != nil {
		a.of.arriving.Remove(a.place)
		a.of.held -= a.held
		a.place = nil
	}
}
