package doctor

import (
	"regexp"
	"slices"
	"strings"
)

const signingSetting = "ONCEPAID_SIGNING_KEY"

// checkSigningKey has no finding in a shop that has no key and counts no devices.
func (d *deployment) checkSigningKey() []Finding {
	const signing check = "signing key"
	switch {
	case d.faulty(signingSetting) != "":
		return []Finding{signing.blocked(signingSetting)}
	case len(d.SigningKeys) > 0:
		return []Finding{signing.ok(d.publicKeys())}
	case d.Catalog != nil && slices.ContainsFunc(d.Catalog.ProductKeys(), func(key string) bool { return d.Catalog.Products[key].Devices > 0 }):
		return []Finding{signing.skip(`Devices are counted, but get no certificate for use with no network. To issue them, run "oncepaid keygen" and set ` + signingSetting + ".")}
	default:
		return nil
	}
}

func (d *deployment) publicKeys() string {
	text := "Build this public key into your app: " + d.SigningKeys[0].Public
	var others []string
	for _, key := range d.SigningKeys[1:] {
		others = append(others, key.Public)
	}
	if others != nil {
		text += " (it signs). Also published: " + strings.Join(others, " and ")
	}
	return text
}

// signingRemedy is for a setting that holds something other than private keys.
func (d *deployment) signingRemedy() string {
	for entry := range strings.SplitSeq(d.setting(signingSetting), ",") {
		if entry = strings.TrimSpace(entry); publicKeyShape.MatchString(entry) && !strings.HasPrefix(entry, "oncepaid_") {
			return "That looks like a public key, which belongs in your app. Set " + signingSetting + ` to the private key that "oncepaid keygen" printed with it.`
		}
	}
	return "Set " + signingSetting + ` to the private key that "oncepaid keygen" printed. Make a new one only if no released app has its public key.`
}

// publicKeyShape is 32 bytes in base64url. A private key that is cut short may have that shape too.
var publicKeyShape = regexp.MustCompile(`^[\w-]{43}$`)
