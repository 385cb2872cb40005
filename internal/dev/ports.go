package dev

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
)

// ports are the ones that saved checkouts link to, so a data folder keeps those it first got.
type ports struct {
	Start  int `json:"start"`
	Public int `json:"public"`
}

var defaultPorts = ports{Start: 4240, Public: 4241}

const defaultAdminPort = 4242

type listeners struct{ start, public, admin *net.TCPListener }

func (s *Stack) listen() (l listeners, err error) {
	file := filepath.Join(s.dir, "ports.json")
	want, admin := defaultPorts, defaultAdminPort
	if s.opts.Dir == "" {
		want, admin = ports{}, 0
	}
	saved, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(saved, &want)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return l, fmt.Errorf("read %s: %w", file, err)
	}

	var startErr, publicErr error
	l.start, startErr = s.bind(want.Start, saved == nil)
	l.public, publicErr = s.bind(want.Public, saved == nil)
	if err := errors.Join(startErr, publicErr); err != nil {
		return l, fmt.Errorf("%w\nCheckouts saved in %s link to that port. Stop the program that has it, or start afresh with another --dir", err, s.dir)
	}
	if l.admin, err = s.bind(admin, true); err != nil {
		return l, err
	}
	saved, _ = json.Marshal(ports{Start: portOf(l.start), Public: portOf(l.public)}) // Numbers always encode.
	return l, os.WriteFile(file, saved, 0o600)
}

func (s *Stack) bind(port int, orAnyFree bool) (*net.TCPListener, error) {
	if orAnyFree && s.isEndpointPort(port) { // The developer's server may start later.
		port = 0
	}
	l, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	if err != nil && orAnyFree {
		return s.bind(0, false)
	} else if err != nil {
		return nil, err
	}
	s.onStop(func() error {
		_ = l.Close() // Its server, if it got one, has closed it already.
		return nil
	})
	return l, nil
}

func portOf(l *net.TCPListener) int { return l.Addr().(*net.TCPAddr).Port }
