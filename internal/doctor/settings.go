package doctor

import (
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A problem begins with the name of its setting.
var settingName = regexp.MustCompile(`^[A-Z0-9_]+`)

func settingOf(problem error) string { return settingName.FindString(problem.Error()) }

func (d *deployment) checkSettings() []Finding {
	const settings check = "settings"
	var findings []Finding
	for _, problem := range d.problems {
		remedy := "Set " + settingOf(problem) + " as docs/settings.md describes."
		switch settingOf(problem) {
		case signingSetting:
			remedy = d.signingRemedy()
		case "ONCEPAID_CONFIG":
			remedy = `Correct the catalogue, point ONCEPAID_CONFIG at it, or write one with "oncepaid init".`
			if text := problem.Error(); strings.Contains(text, "brand.logo:") || strings.Contains(text, "brand.texts:") {
				remedy = "Correct that file, or its path under [brand]. A path is relative to the catalogue."
			}
		}
		findings = append(findings, settings.fail(problem.Error(), remedy))
	}
	if findings == nil {
		findings = append(findings, settings.ok("The environment and the catalogue are well formed."))
	}

	if d.StripeKey != "" && d.StripeKey.Live() && d.PublicURL != "" && !reachable(d.PublicURL) {
		findings = append(findings, check("public URL").warn("The key is live, but the public URL is plain http or on loopback.",
			"Set ONCEPAID_PUBLIC_URL to the https address at which buyers and Stripe reach this service."))
	}
	if slices.ContainsFunc(d.WebhookSecrets, func(secret string) bool { return !strings.HasPrefix(secret, "whsec_") }) {
		findings = append(findings, check("webhook secret").warn("It does not look like one of Stripe's signing secrets.",
			"Set STRIPE_WEBHOOK_SECRET to the endpoint's signing secret, which starts with whsec_."))
	}
	if d.setting("ONCEPAID_ALERT_EMAIL") == "" {
		findings = append(findings, check("alerts").warn("Alerts go only to the log.",
			"Set ONCEPAID_ALERT_EMAIL, to hear of trouble before a buyer writes."))
	}
	if d.setting("ONCEPAID_TRUSTED_PROXIES") == "" {
		findings = append(findings, check("proxies").warn("No proxy is trusted, so behind one all buyers share one rate limit.",
			`Set ONCEPAID_TRUSTED_PROXIES to your proxy's addresses, or to "private".`))
	}
	if d.setting("FLY_APP_NAME") != "" && d.setting("ONCEPAID_CLIENT_IP_HEADER") == "" {
		findings = append(findings, check("client address").warn("Fly ends X-Forwarded-For with the app's own address, so all buyers share one rate limit.",
			"Set ONCEPAID_CLIENT_IP_HEADER to Fly-Client-IP."))
	}
	return findings
}

// reachable reports whether Stripe could deliver live events to a URL.
func reachable(publicURL string) bool {
	u, err := url.Parse(publicURL)
	if err != nil || u.Scheme != "https" {
		return false
	}
	addr, _ := netip.ParseAddr(u.Hostname()) // A name gives the zero address.
	return !addr.IsLoopback() && !strings.HasSuffix("."+strings.ToLower(u.Hostname()), ".localhost")
}
