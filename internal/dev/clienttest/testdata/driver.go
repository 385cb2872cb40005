// This program makes the calls that a test posts to it, with the Go client. It ends when its input does.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"sync"
	"sync/atomic"
	"time"

	oncepaid "github.com/oncepaid/oncepaid/clients/go"
)

type call struct {
	Client, Do, Arg string
	ClockMs         int64
	Activation      oncepaid.Activation
	Config          struct {
		oncepaid.Config
		TimeoutMs int64
	}
}

type app struct {
	*oncepaid.Client
	clockMs atomic.Int64
	changes chan oncepaid.Status
	errors  chan error
}

var apps sync.Map

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("http://" + listener.Addr().String())
	go func() { log.Fatal(http.Serve(listener, http.HandlerFunc(serve))) }()
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func serve(w http.ResponseWriter, r *http.Request) {
	var c call
	if err := json.NewDecoder(r.Body).Decode(&c); err != nil {
		log.Fatal(err)
	}
	var out struct {
		Status  *oncepaid.Status
		Error   *oncepaid.Error
		Value   string
		Printed string
	}
	status, value, err := perform(r, c)
	if err != nil && !errors.As(err, &out.Error) {
		log.Fatalf("an error of another type: %v", err)
	}
	if out.Value, out.Printed = value, fmt.Sprintf("%v %#v %#v", err, err, status); err == nil && status.State != "" {
		out.Status = &status
	}
	_ = json.NewEncoder(w).Encode(out)
}

func perform(r *http.Request, c call) (status oncepaid.Status, value string, err error) {
	if c.Do == "start" {
		return status, "", start(c)
	}
	found, _ := apps.Load(c.Client)
	a, ctx := found.(*app), r.Context()
	a.clockMs.Store(c.ClockMs)
	switch c.Do {
	case "check":
		status = a.Check()
	case "wait":
		status = a.Wait(ctx)
	case "refresh":
		status, err = a.Refresh(ctx)
	case "activate":
		status, err = a.Activate(ctx, c.Activation)
	case "deactivate":
		status, err = a.Deactivate(ctx)
	case "forget":
		status, err = a.Forget()
	case "load":
		status, err = a.LoadCertificate(c.Arg)
	case "trial":
		err = a.StartTrial(ctx, c.Arg)
	case "upgrade":
		value, err = a.UpgradeURL(ctx, c.Arg)
	case "renew":
		value, err = a.RenewalURL(ctx)
	case "covers":
		built, _ := time.Parse(time.RFC3339, c.Arg)
		value = fmt.Sprint(a.Check().Covers(built))
	case "heard":
		status = <-a.changes
	case "reported":
		err = <-a.errors
	default:
		log.Fatalf("no call is named %q", c.Do)
	}
	return status, value, err
}

func start(c call) (err error) {
	a := &app{changes: make(chan oncepaid.Status, 100), errors: make(chan error, 100)}
	config := c.Config.Config
	config.Timeout = time.Duration(c.Config.TimeoutMs) * time.Millisecond
	config.Now = func() time.Time { return time.Now().Add(time.Duration(a.clockMs.Load()) * time.Millisecond) }
	config.OnChange = func(status oncepaid.Status) { a.changes <- status }
	config.OnError = func(err *oncepaid.Error) { a.errors <- err }
	if a.Client, err = oncepaid.New(config); err == nil {
		apps.Store(c.Client, a)
	}
	return err
}
