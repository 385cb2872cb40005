package catalog

import (
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// MessageType is what a message tells of.
type MessageType string

// The types that an endpoint can ask for.
const (
	OrderChanged        MessageType = "order.changed"
	LicenseChanged      MessageType = "license.changed"
	SubscriptionChanged MessageType = "subscription.changed"
)

// Endpoint is a URL on the vendor's server that is sent messages.
type Endpoint struct {
	URL    string        `toml:"url" json:"-"` // It may hold a password, so it is never stored.
	Events []MessageType `toml:"events"`       // nil for all
}

// Takes reports whether the endpoint asks for a type. It gets the orders that it fulfils in any case.
func (e Endpoint) Takes(t MessageType) bool { return e.Events == nil || slices.Contains(e.Events, t) }

// ShownURL is the URL without its password.
func (e Endpoint) ShownURL() string {
	u, err := url.Parse(e.URL)
	if err != nil {
		return ""
	}
	return u.Redacted()
}

// EndpointNames lists the endpoints' names in order.
func (c *Catalog) EndpointNames() []string { return sortedKeys(c.Endpoints) }

// SecretSetting is the environment variable that holds an endpoint's secret.
func SecretSetting(endpoint string) string {
	return "ONCEPAID_ENDPOINT_SECRET_" + strings.ToUpper(strings.ReplaceAll(endpoint, "-", "_"))
}

// An endpoint's name becomes a part of a setting's name, and of a River queue's.
var endpointShape = regexp.MustCompile(`^[a-z0-9]+([_-][a-z0-9]+)*$`)

const maxEndpointName = 48

func (c *Catalog) checkEndpoints(p *problems) {
	types := []MessageType{OrderChanged, LicenseChanged, SubscriptionChanged}
	nameOf := map[string]string{} // by setting
	for _, name := range c.EndpointNames() {
		e, setting := c.Endpoints[name], SecretSetting(name)
		p.require(endpointShape.MatchString(name) && len(name) <= maxEndpointName,
			`endpoints.%s: an endpoint's name holds up to %d small letters and digits, with a single "_" or "-" between words`, name, maxEndpointName)
		p.require(nameOf[setting] == "", "endpoints.%s and endpoints.%s would share the secret %s: rename one", nameOf[setting], name, setting)
		nameOf[setting] = name

		if u, err := url.Parse(e.URL); err != nil || !IsWebURL(e.URL) {
			p.require(false, "endpoints.%s.url must be a whole URL, such as https://example.com/hooks/oncepaid", name)
		} else {
			p.require(u.Scheme == "https" || isPrivateHost(u.Hostname()),
				"endpoints.%s.url must use https: http is only for loopback and private hosts, and %q is neither", name, u.Hostname())
		}
		for _, t := range e.Events {
			p.require(slices.Contains(types, t), "endpoints.%s.events: %q is not one of %q", name, t, types)
		}
	}
}

// privateDomains are not in the public DNS. A name with no dot, such as a container's, is not either.
var privateDomains = []string{".localhost", ".internal", ".local", ".svc", ".flycast", ".home.arpa"}

// isPrivateHost goes by the text alone, so that starting needs no DNS.
func isPrivateHost(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate()
	}
	host = strings.ToLower(host)
	if !strings.Contains(host, ".") {
		return host[0] >= 'a' && host[0] <= 'z' // Some resolvers read a bare number as an IP address.
	}
	return slices.ContainsFunc(privateDomains, func(domain string) bool { return strings.HasSuffix(host, domain) })
}
