package oncepaid

import (
	"os"
	"strings"
)

// LoadCertificate stores an operator's certificate from a file, and needs no network.
// A failure leaves the stored licence as it was. The status is good even with an error.
func (c *Client) LoadCertificate(path string) (Status, error) {
	err := c.load(path)
	return c.current(), err
}

func (c *Client) load(path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return fail("storage", "The certificate's file could not be read.").because(err)
	}
	certificate := printable(content)
	said, refusal := c.verifier.verify(certificate)
	if refusal != nil {
		return refusal
	}
	ended := false
	err = c.update(func(r *record) bool {
		clock := r.Clock
		// With no network, a new certificate is the only word of the service's time. An old one must not turn it back.
		if issued := said.IssuedAt.Unix(); issued > clock.Issued {
			clock = clock.reset(issued, clock.Reading)
		}
		if ended = clock.Seen >= said.ExpiresAt.Unix(); ended {
			return false
		}
		// The refusal of another licence's token, or of a replaced one, must not end this certificate.
		if said.Subject != r.LicenseID || r.Lock == NoLicense {
			*r = r.emptied()
		}
		r.Revision++
		r.LicenseID, r.Trial, r.Loaded, r.Lock, r.ExpiredAt, r.Clock = said.Subject, said.Trial, certificate, "", 0, clock
		return true
	})
	if ended {
		return certificateEnded()
	}
	return err
}

// printable keeps only visible ASCII, which is all that a certificate has. That
// undoes line wrapping, a byte order mark, and the UTF-16 that PowerShell writes.
func printable(content []byte) string {
	var text strings.Builder
	for _, b := range content {
		if '!' <= b && b <= '~' {
			text.WriteByte(b)
		}
	}
	return text.String()
}
