package rig

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"strconv"
	"sync/atomic"

	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// OrderTable is the part of a catalogue that sells OrderKind. It needs the endpoint Fulfiller.
const (
	OrderKind  = "credits"
	Fulfiller  = "app"
	OrderTable = "[kinds." + OrderKind + "]\nname = \"100 credits\"\namount = 1000\nmax_quantity = 10\nendpoint = \"" + Fulfiller + "\"\n"
)

// Endpoint is a sink that plays the vendor's server, and knows a message by its webhook-id.
// It checks no signature, because that would be the vendor's cost and the mail sink has none like it.
type Endpoint struct {
	*Sink
	// Dead makes it answer 503 to every post, and count those in Refused.
	Dead    atomic.Bool
	Refused atomic.Int64
}

// AddEndpoint puts an endpoint in the catalogue of later replicas, with receiver.Secret as its secret.
func (s *Shop) AddEndpoint(name, url string, takes ...catalog.MessageType) error {
	s.Env = append(s.Env, catalog.SecretSetting(name)+"="+receiver.Secret)
	var events string
	for _, t := range takes {
		events += fmt.Sprintf("%q, ", t)
	}
	return s.AddToCatalog(fmt.Sprintf("[endpoints.%s]\nurl = %q\nevents = [%s]\n", name, url, events))
}

// StartEndpoint starts an Endpoint, and adds it.
func (s *Shop) StartEndpoint(name string, takes catalog.MessageType) (err error) {
	e := &Endpoint{}
	if e.Sink, err = startSink(e.takePosts); err != nil {
		return err
	}
	s.Endpoints[name] = e
	return s.AddEndpoint(name, "http://"+e.Addr(), takes)
}

func (e *Endpoint) takePosts(s *Sink, conn net.Conn) {
	defer conn.Close()
	for in := bufio.NewReader(conn); ; {
		id, err := skipPost(in)
		if err != nil {
			return
		}
		reply := "HTTP/1.1 204 No Content\r\n\r\n"
		if e.Dead.Load() {
			e.Refused.Add(1)
			reply = "HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n"
		} else {
			s.note(id)
		}
		if _, err := io.WriteString(conn, reply); err != nil {
			return
		}
	}
}

// skipPost reads one request whole, and returns its webhook-id.
func skipPost(in *bufio.Reader) (id string, err error) {
	for length := 0; ; {
		line, err := in.ReadSlice('\n')
		if err != nil {
			return "", err
		}
		switch name, value, _ := bytes.Cut(bytes.TrimSpace(line), []byte(": ")); {
		case len(name) == 0:
			_, err = in.Discard(length)
			return id, err
		case bytes.EqualFold(name, []byte("webhook-id")):
			id = string(value)
		case bytes.EqualFold(name, []byte("content-length")):
			if length, err = strconv.Atoi(string(value)); err != nil {
				return "", err
			}
		}
	}
}
