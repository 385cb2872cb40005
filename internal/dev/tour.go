package dev

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/oncepaid/oncepaid/internal/logging"
)

const stepTimeout = 20 * time.Second

// step is one thing that the tour does and checks. It returns what it saw, for a person to read.
type step struct {
	title string
	run   func(*tour, context.Context) (saw string, err error)
}

// tour is a running Stack and what the steps so far have learnt.
type tour struct {
	*Stack
	choices
	buyer     buyer
	payURL    string
	licenseID string
	// licenseSession is the latest checkout for a licence.
	licenseSession string
	owned          []machine // by the buyer of deviceSteps
}

func newTour(s *Stack) *tour {
	t := &tour{Stack: s, choices: s.choose()}
	t.buyer = buyer{Email: "ada@example.com", Product: t.product}
	return t
}

// Tour plays each kind of sale in a catalogue, and what can go wrong with it, over HTTP. It prints each step to out.
// An empty config means the demo catalogue. At the first wrong step it stops, and writes the service's log to errOut.
func Tour(ctx context.Context, config string, out, errOut io.Writer) error {
	return play(ctx, Options{Config: config, Out: out}, errOut, (*tour).steps)
}

func play(ctx context.Context, opts Options, errOut io.Writer, plan func(*tour) (steps []step, unsold []string)) error {
	var log bytes.Buffer
	opts.Log, opts.touring = logging.New(&log, slog.LevelInfo), true
	stack, err := Start(ctx, opts)
	if err != nil {
		return err
	}
	t := newTour(stack)
	steps, unsold := plan(t)
	if err := errors.Join(t.walk(ctx, opts.Out, steps), stack.Stop()); err != nil {
		_, _ = log.WriteTo(errOut)
		return err
	}
	if len(steps) == 0 {
		fmt.Fprintln(opts.Out, "This catalogue has nothing on sale, so the tour has no steps.")
		return nil
	}
	if len(unsold) > 0 {
		fmt.Fprintf(opts.Out, "\nSkipped, because the catalogue does not sell them: %s.\n", strings.Join(unsold, ", "))
	}
	command := "oncepaid dev"
	if opts.Config != "" {
		command += " --config " + shellQuote(opts.Config)
	}
	fmt.Fprintf(opts.Out, "\nAll %d steps passed. Run `%s` to do the same in a browser.\n", len(steps), command)
	return nil
}

func (t *tour) walk(ctx context.Context, out io.Writer, steps []step) error {
	for i, step := range steps {
		stepCtx, cancel := context.WithTimeout(ctx, stepTimeout)
		saw, err := step.run(t, stepCtx)
		cancel()
		if err != nil {
			fmt.Fprintf(out, "FAIL %2d. %s\n", i+1, step.title)
			return fmt.Errorf("step %d of the tour: %w", i+1, err)
		}
		fmt.Fprintf(out, "ok   %2d. %s\n         %s\n", i+1, step.title, saw)
	}
	return nil
}

// visit gets a page, or posts a form if there is one, follows redirects, and returns the last page and its URL.
func visit(ctx context.Context, address string, form url.Values) (page string, at *url.URL, err error) {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	req, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(form.Encode()))
	if err != nil {
		return "", nil, err
	}
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	resp, err := browser.Do(req)
	if err != nil {
		return "", nil, err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err == nil && resp.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answered %s", resp.Request.URL.Path, resp.Status)
	}
	return string(body), resp.Request.URL, err
}

// await polls until done reports true or fails.
func await(ctx context.Context, what string, done func() (bool, error)) error {
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("wait for %s: %w", what, ctx.Err())
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// awaitIdle waits until no job is left to run, after which "nothing more happened" can be checked.
func (t *tour) awaitIdle(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, t.DatabaseURL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return await(ctx, "the jobs to finish", func() (idle bool, err error) {
		err = conn.QueryRow(ctx, `SELECT count(*) = 0 FROM river_job WHERE finalized_at IS NULL`).Scan(&idle)
		return idle, err
	})
}

// refused checks that the API refuses a request with a code.
func (t *tour) refused(ctx context.Context, path string, b buyer, code string) (string, error) {
	_, err := t.call(ctx, path, b)
	return refusedWith(err, path, code)
}

// refusedWith returns a refusal's words if it has the code, and otherwise an error.
func refusedWith(err error, path, code string) (string, error) {
	if r, ok := errors.AsType[*refusal](err); ok && r.Code == code {
		return r.Error(), nil
	}
	return "", errors.Join(fmt.Errorf("%s did not answer %s", path, code), err)
}

// expect is an error unless ok.
func expect(ok bool, format string, args ...any) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, args...)
}
