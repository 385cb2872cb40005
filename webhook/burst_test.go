package webhook

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
)

// piped is a request whose body arrives when the test says.
type piped struct {
	http.ResponseWriter
	sender *io.PipeWriter
	read   chan error
}

// SetReadDeadline ends the body if its time is up, as a connection would.
func (p piped) SetReadDeadline(at time.Time) error {
	if !at.After(time.Now()) {
		p.sender.CloseWithError(io.ErrClosedPipe)
	}
	return nil
}

// arrive sends n bodies of the largest size in turn, and ends none of them.
func arrive(b *bodies, n int) (requests []piped) {
	content := make([]byte, maxBody)
	for range n {
		body, sender := io.Pipe()
		p := piped{httptest.NewRecorder(), sender, make(chan error, 1)}
		go func() {
			_, release, err := b.read(p, httptest.NewRequest(http.MethodPost, "/", body))
			release()
			p.read <- err
		}()
		_, _ = sender.Write(content) // It fails if the body is cut off, which read reports.
		synctest.Wait()
		requests = append(requests, p)
	}
	return requests
}

func TestOnlyOldBodiesAreCutOffUntilABurstFillsItsRoom(t *testing.T) {
	t.Parallel()
	const share, burst = unverifiedBytes / maxBody, burstBytes / maxBody
	for name, c := range map[string]struct{ old, young, cutOff int }{
		"a burst past the share": {0, burst, 0},
		"a burst past its room":  {0, burst + 3, 3},
		"old ones in the share":  {share - 1, 1, 0},
		"old ones in the way":    {share, 2, 2},
		"old ones and a burst":   {share, burst, share},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b := newBodies()
				requests := arrive(b, c.old)
				time.Sleep(young) // The clock is the test's own.
				for i, p := range append(requests, arrive(b, c.young)...) {
					p.sender.Close()
					if err := <-p.read; (err != nil) != (i < c.cutOff) {
						t.Errorf("body %d: error %v, want only the oldest %d cut off", i, err, c.cutOff)
					}
				}
				if b.held != 0 {
					t.Errorf("%d bytes are still held", b.held)
				}
			})
		})
	}
}
