package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"

	"github.com/oncepaid/oncepaid/bench/rig"
	"github.com/oncepaid/oncepaid/internal/catalog"
	"github.com/oncepaid/oncepaid/internal/dev/receiver"
)

// pastTheTimeout is longer than a replica waits for an endpoint's reply.
const pastTheTimeout = 11 * time.Second

// startEndpoint starts the vendor's server, which fulfils orders and is told of licences.
func (d *drill) startEndpoint() (stop func(), err error) {
	if d.endpoint, err = receiver.New(receiver.Secret); err != nil {
		return nil, err
	}
	if err := d.shop.AddToCatalog(rig.OrderTable); err != nil {
		return nil, err
	}
	server := httptest.NewServer(d.endpoint)
	if err := d.shop.AddEndpoint(rig.Fulfiller, server.URL, catalog.OrderChanged, catalog.LicenseChanged); err != nil {
		server.Close()
		return nil, err
	}
	// Not server.Close, which would wait for ever if the drill ended during a stall.
	return func() { _ = server.Config.Close() }, nil
}

func failEndpoint(reply receiver.Reply) func(*drill, int) (outage, error) {
	return func(d *drill, _ int) (outage, error) {
		var hits atomic.Int64
		d.endpoint.Answer(func(receiver.Message) receiver.Reply {
			hits.Add(1)
			return reply
		})
		return outage{func() int { return int(hits.Load()) }, neverFails(func() { d.endpoint.Answer(nil) })}, nil
	}
}

// stallEndpoint accepts none of the posts that it holds, so a timeout that is taken
// for a success loses a message. Only a post that outlasts the timeout is a hit.
func stallEndpoint(d *drill, _ int) (outage, error) {
	var hits atomic.Int64
	over := make(chan struct{})
	d.endpoint.Answer(func(receiver.Message) receiver.Reply {
		defer time.AfterFunc(pastTheTimeout, func() { hits.Add(1) }).Stop()
		<-over
		return receiver.Reply{Status: http.StatusGatewayTimeout}
	})
	return outage{func() int { return int(hits.Load()) }, func(context.Context) error {
		d.endpoint.Answer(nil)
		close(over)
		return nil
	}}, nil
}
