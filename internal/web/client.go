package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// Client is who sent a request, as far as we can tell.
type Client struct {
	Addr netip.Addr
	// ViaProxy is whether the peer is a trusted proxy, whose headers count.
	ViaProxy bool
}

type clientKey struct{}

// ClientOf returns the client of a request that came through a Router.
func ClientOf(r *http.Request) Client {
	client, _ := r.Context().Value(clientKey{}).(Client)
	return client
}

// Key names the client's bucket. One IPv6 subscriber has a whole /64.
func (c Client) Key() string {
	if c.Addr.Is6() {
		return netip.PrefixFrom(c.Addr, 64).Masked().String()
	}
	return c.Addr.String()
}

// Proxies are the peers whose forwarding headers are believed.
type Proxies []netip.Prefix

// ParseProxies reads CIDRs, addresses or the word "private", separated by commas.
func ParseProxies(list string) (Proxies, error) {
	const private = "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,127.0.0.0/8,fc00::/7,::1/128"
	if list == "" {
		return nil, nil
	}
	var proxies Proxies
	for entry := range strings.SplitSeq(strings.ReplaceAll(list, "private", private), ",") {
		entry = strings.TrimSpace(entry)
		prefix, err := netip.ParsePrefix(entry)
		if addr, addrErr := netip.ParseAddr(entry); addrErr == nil {
			prefix, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf(`%q is neither a CIDR, such as 10.0.0.0/8, nor the word "private"`, entry)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

func (p Proxies) trust(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(addr) })
}

// identify returns a request's client. It warns, once for each cause, if the
// settings seem to make many clients share one address.
func (rt *Router) identify(r *http.Request) Client {
	peer := parseAddr(r.RemoteAddr)
	forwarded := r.Header.Get("X-Forwarded-For")+r.Header.Get("Forwarded")+r.Header.Get("X-Real-Ip")+r.Header.Get(rt.ClientIPHeader) != ""
	warn := func(once *sync.Once, cause string) {
		once.Do(func() { rt.Log.Warn(cause+", so its clients share one rate limit", "peer", peer.String()) })
	}
	if !rt.Proxies.trust(peer) {
		if forwarded {
			warn(&rt.untrustedPeer, "forwarding headers came from a peer that is not in ONCEPAID_TRUSTED_PROXIES")
		}
		return Client{Addr: peer}
	}
	var addr netip.Addr
	if rt.ClientIPHeader == "" {
		addr = rt.Proxies.forwardedFor(r)
		if fly := parseAddr(r.Header.Get("Fly-Client-Ip")); fly.IsValid() && fly != addr {
			warn(&rt.wrongHeader, "a proxy names the client in Fly-Client-IP, and ONCEPAID_CLIENT_IP_HEADER is not set to that")
		}
	} else {
		// If the proxy appends, the client may have forged the earlier entries.
		entries := entriesOf(r, rt.ClientIPHeader)
		if addr = parseAddr(strings.TrimSpace(entries[len(entries)-1])); !addr.IsValid() && forwarded {
			warn(&rt.wrongHeader, "a proxy sent no address in the header that ONCEPAID_CLIENT_IP_HEADER names")
		}
	}
	return Client{Addr: cmp.Or(addr, peer), ViaProxy: true}
}

func entriesOf(r *http.Request, header string) []string {
	return strings.Split(strings.Join(r.Header.Values(header), ","), ",")
}

// forwardedFor walks X-Forwarded-For from the right, because only the entries
// that our own proxies appended are true. chi's ClientIPFromXFF does the same
// but gives up at an entry with a port, which some load balancers write.
func (p Proxies) forwardedFor(r *http.Request) netip.Addr {
	for _, entry := range slices.Backward(entriesOf(r, "X-Forwarded-For")) {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		addr := parseAddr(entry)
		if !addr.IsValid() {
			break // The client may have forged the entries before an invalid one.
		}
		if !p.trust(addr) {
			return addr
		}
	}
	return netip.Addr{}
}

// parseAddr reads an address with or without a port; it is invalid on failure.
func parseAddr(s string) netip.Addr {
	addr, err := netip.ParseAddr(strings.Trim(s, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(s)
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}
