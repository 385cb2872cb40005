//go:build integration

package rollout_test

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/oncepaid/oncepaid/internal/app"
	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

// replica is one binary, and its "serve" process if that is running.
type replica struct {
	shop          *shoptest.Shop
	name, program string

	url     string // It is empty unless the process is listening.
	logPath string
	process *exec.Cmd
	exited  chan struct{}
}

func newReplica(shop *shoptest.Shop, name, program string) *replica {
	r := &replica{shop: shop, name: name, program: program}
	shop.T.Cleanup(func() {
		if r.process != nil {
			_ = r.process.Process.Kill() // It may have exited already.
			<-r.exited
		}
	})
	return r
}

func (r *replica) String() string { return r.name }

// command runs the binary with only the shop's settings as its environment.
func (r *replica) command(args ...string) *exec.Cmd {
	cmd := exec.Command(r.program, args...)
	for name, value := range r.shop.Settings {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

func (r *replica) start(role app.Role) {
	r.shop.T.Helper()
	r.launch(role)
	r.waitUntilListening()
}

func (r *replica) restart(role app.Role) {
	r.shop.T.Helper()
	if r.url != "" {
		r.stop()
	}
	r.start(role)
}

// launch starts the process, and does not wait for it to migrate or listen.
func (r *replica) launch(role app.Role) {
	t := r.shop.T
	t.Helper()
	logPath := filepath.Join(t.TempDir(), "log")
	log := shoptest.Must(os.Create(logPath))
	defer log.Close()
	process, exited := r.command("serve", "--role", string(role)), make(chan struct{})
	process.Stdout, process.Stderr = log, log
	shoptest.Equal(t, "start "+r.name, process.Start(), nil)
	go func() {
		_ = process.Wait() // Callers read ProcessState.
		close(exited)
	}()
	r.logPath, r.process, r.exited = logPath, process, exited
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last problems logged by %s in the role %s:\n%s", r, role, lastProblems(logPath))
		}
	})
}

// waitUntilListening reads the address from the log, since the process chooses a free port.
func (r *replica) waitUntilListening() {
	t := r.shop.T
	t.Helper()
	shoptest.Eventually(t, r.name+" listens", func() bool {
		select {
		case <-r.exited:
			t.Fatalf("%s did not start: %s", r, r.process.ProcessState)
		default:
		}
		for line := range strings.Lines(string(shoptest.Must(os.ReadFile(r.logPath)))) {
			var entry struct{ Msg, Setting, Address string }
			if json.Unmarshal([]byte(line), &entry) == nil && entry.Msg == "listening" && entry.Setting == "ONCEPAID_LISTEN" {
				r.url = "http://" + entry.Address
			}
		}
		return r.url != ""
	})
}

// stop drains the process, as an orchestrator does.
func (r *replica) stop() {
	t := r.shop.T
	t.Helper()
	r.url = ""
	shoptest.Equal(t, "signal "+r.name, r.process.Process.Signal(syscall.SIGTERM), nil)
	<-r.exited
	shoptest.Equal(t, "the exit code of "+r.name, r.process.ProcessState.ExitCode(), 0)
}

func (r *replica) post(path, body string, headers ...string) shoptest.Reply {
	r.shop.T.Helper()
	return r.shop.Do(http.MethodPost, r.url+path, body, headers...)
}

func lastProblems(logPath string) string {
	var problems []string
	for line := range strings.Lines(string(shoptest.Must(os.ReadFile(logPath)))) {
		if !strings.Contains(line, `"level":"INFO"`) {
			problems = append(problems, line)
		}
	}
	return strings.Join(problems[max(0, len(problems)-8):], "")
}
