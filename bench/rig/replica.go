package rig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

const patience = time.Minute

// Replica is a server process. It keeps its addresses when it is started again.
// Its methods must not run at the same time.
type Replica struct {
	Addr, AdminAddr string
	Log             string // the file that takes its output

	program   string
	args, env []string
	cmd       *exec.Cmd
	exited    chan struct{}
}

// Start runs the process, at first or after Kill or Stop, and waits until it answers.
func (r *Replica) Start(ctx context.Context) error {
	log, err := os.OpenFile(r.Log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.Command(r.program, r.args...)
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = r.env, log, log, tied()

	started, exited := make(chan error), make(chan struct{})
	go func() {
		defer close(exited)
		// The tie is to the thread that starts the process, so that thread is kept.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		started <- cmd.Start()
		_ = cmd.Wait() // Stop reads ProcessState.
	}()
	if err := <-started; err != nil {
		return err
	}
	r.cmd, r.exited = cmd, exited
	return r.Explain(Until(ctx, "the replica answers", func() (bool, error) { return r.healthy(ctx) }))
}

func (r *Replica) healthy(ctx context.Context) (bool, error) {
	select {
	case <-r.exited:
		return false, fmt.Errorf("it ended with %s", r.cmd.ProcessState)
	default:
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+r.Addr+"/healthz", nil)
	if err != nil {
		return false, err
	}
	request.Close = true
	if response, err := (&http.Client{Timeout: time.Second}).Do(request); err == nil {
		return response.StatusCode == http.StatusOK, response.Body.Close()
	}
	return false, nil
}

// Kill is kill -9. It returns once the process has gone.
func (r *Replica) Kill() {
	if r.cmd != nil {
		_ = r.cmd.Process.Kill() // It may have gone already.
		<-r.exited
	}
}

// Freeze halts the process where it is, with its connections open.
func (r *Replica) Freeze() error { return r.cmd.Process.Signal(freeze) }

// Thaw lets a frozen process carry on.
func (r *Replica) Thaw() error { return r.cmd.Process.Signal(thaw) }

// Stop asks the process to drain, and fails unless it then exits cleanly.
func (r *Replica) Stop() error {
	if err := r.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return r.Explain(err)
	}
	select {
	case <-r.exited:
	case <-time.After(patience):
		r.Kill()
	}
	if !r.cmd.ProcessState.Success() {
		return r.Explain(fmt.Errorf("the drain ended with %s", r.cmd.ProcessState))
	}
	return nil
}

// Explain adds the replica's last complaints to an error. Nil stays nil.
func (r *Replica) Explain(err error) error {
	if err == nil {
		return nil
	}
	log, readErr := os.ReadFile(r.Log)
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(log))), func(line string) bool {
		return strings.Contains(line, `"level":"INFO"`)
	})
	return errors.Join(fmt.Errorf("%w\n%s", err, strings.Join(lines[max(0, len(lines)-5):], "")), readErr)
}

// Until polls a condition for up to a minute.
func Until(ctx context.Context, what string, holds func() (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		done, err := holds()
		if done && err == nil {
			return nil
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return fmt.Errorf("wait until %s: %w", what, err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// FreeAddrs returns n different loopback addresses on which nothing listens. Their ports are below
// those that the kernel hands out, so that no other connection takes one while its replica is down.
func FreeAddrs(n int) (addrs []string, err error) {
	const lowest, count, tries = 20000, 12000, 100
	for failures := 0; len(addrs) < n; {
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", lowest+rand.IntN(count)))
		if err != nil {
			if failures++; failures == tries {
				return nil, fmt.Errorf("find a free port: %w", err)
			}
			continue
		}
		defer listener.Close() // Held until all are chosen, so that they differ.
		addrs = append(addrs, listener.Addr().String())
	}
	return addrs, nil
}
