package console

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/oncepaid/oncepaid/internal/ledger"
	"github.com/oncepaid/oncepaid/internal/ops"
	"github.com/oncepaid/oncepaid/internal/term"
)

// A certificate holds its device's id, which is never stored. So it travels only in the bodies
// of requests and replies: this action answers with a page, where the others redirect with a notice.

var certificatePage = parsePage[issuedCertificate]("certificate")

type issuedCertificate struct {
	ops.Certificate
	License, Device string
}

func (c *console) askCertificate(req *request) (confirmation, error) {
	length := field{Name: "for", Label: "It lasts for", Value: string(ops.DefaultCertificateLength)}
	for _, period := range []term.Period{"7d", "30d", "90d", "6mo", "1y", "2y", "5y", "10y"} {
		length.Choices = append(length.Choices, choice{string(period), period.Words()})
	}
	q, _, err := c.askOfLicense(req, confirmation{Title: "Issue a certificate", Button: "Issue it", Danger: true,
		Effect: "It lets one machine with no network use the licence. It cannot be taken back: it works until it ends, " +
			"even if the licence is refunded or revoked before then.",
		Fields: []field{{Name: "device", Label: "The device id that the app shows on that machine", Input: requiredText}}})
	if q.License == nil {
		return q, err
	}
	if q.License.DeviceLimit > 0 {
		q.Effect += " The machine takes one of the licence's places, unless it has one. Until the certificate ends, only an operator can free that place."
		q.Fields = append(q.Fields, field{Name: "name", Label: "A name for the list of devices", Input: optionalText})
	}
	if end := q.License.ExpiresAt; end != 0 {
		q.Effect += " It ends with the licence at the latest, on " + end.Words() + "."
	}
	q.Fields = append(q.Fields, length)
	return q, c.Ops.MayCertify(q.License.License)
}

func (c *console) certify(req *request) error {
	issued, err := c.certifyOnce(req)
	if err != nil {
		return action{ask: c.askCertificate}.askAgain(req, err)
	}
	return certificatePage.show(req, issued)
}

// certifyOnce keeps only the certificate's two times. A form that is sent again, as by a double click, gets it signed again from those.
func (c *console) certifyOnce(req *request) (issued issuedCertificate, err error) {
	wanted := ops.CertificateRequest{Device: strings.TrimSpace(req.Get("device")), Name: strings.TrimSpace(req.Get("name"))}
	if req.Has("for") {
		if err := wanted.For.UnmarshalText([]byte(req.Get("for"))); err != nil {
			return issued, ledger.Refusal(err.Error())
		}
	}
	issued.License, issued.Device = req.Get("id"), wanted.Device
	times, err := req.once(func(req *request) (_ string, err error) {
		issued.Certificate, err = c.Ops.Certify(req.ctx(), req.actor(), issued.License, wanted)
		return fmt.Sprintf("%d %d", issued.IssuedAt, issued.EndsAt), err
	})
	if err != nil || issued.Certificate.Certificate != "" {
		return issued, err
	}
	var first ops.Certificate
	if _, err := fmt.Sscanf(times, "%d %d", &first.IssuedAt, &first.EndsAt); err != nil {
		return issued, fmt.Errorf("read a certificate's times: %w", err)
	}
	issued.Certificate, err = c.Ops.SignAgain(req.ctx(), issued.License, wanted.Device, first)
	return issued, err
}

var certificateShape = regexp.MustCompile(`^[\w-]+\.[\w-]+\.[\w-]+$`)

// saveCertificate sends back the certificate in a form, because a page with no script cannot make a file.
func saveCertificate(req *request) error {
	if !certificateShape.MatchString(req.Get("certificate")) {
		return badRequest("That is not a certificate.")
	}
	req.w.Header().Set("Content-Type", "application/jwt")
	req.w.Header().Set("Content-Disposition", `attachment; filename="certificate.jwt"`)
	_, _ = io.WriteString(req.w, req.Get("certificate")) // It fails only if the browser has gone.
	return nil
}
