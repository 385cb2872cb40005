package main

import (
	"context"
	"errors"
	htmltemplate "html/template"
	"net/url"
	"strconv"
	"text/template"

	"github.com/riverqueue/river"
	"github.com/wneessen/go-mail"
)

const mailQueue = "mail"

var (
	textPart = template.Must(template.New("").Parse(`Thank you for buying Rentwatch. This is your licence token:

    {{.Token}}

Enter it in the app, with your email address, {{.Email}}, and keep it private.
`))
	htmlPart = htmltemplate.Must(htmltemplate.New("").Parse(`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Your Rentwatch licence</title></head>
<body style="font:16px/1.5 Helvetica,Arial,sans-serif">
<h1 style="font-size:22px">Your Rentwatch licence</h1>
<p>Thank you for buying Rentwatch. This is your licence token:</p>
<p style="padding:16px;background:#eeeeee;font:bold 22px monospace">{{.Token}}</p>
<p>Enter it in the app, with your email address, <strong>{{.Email}}</strong>, and keep it private.</p>
</body>
</html>
`))
)

type mailer struct {
	client *mail.Client
	from   string
}

func newMailer(smtpURL, from string) (*mailer, error) {
	server, err := url.Parse(smtpURL)
	if err != nil {
		return nil, err
	}
	port, err := strconv.Atoi(server.Port())
	if err != nil {
		return nil, err
	}
	client, err := mail.NewClient(server.Hostname(), mail.WithPort(port), mail.WithTLSPolicy(mail.NoTLS),
		mail.WithoutNoop(), mail.WithoutRset()) // Neither is needed for one message.
	return &mailer{client, from}, err
}

type mailArgs struct {
	License int64 `json:"license"`
}

func (mailArgs) Kind() string { return "mail" }

func (s *shop) mail(ctx context.Context, job *river.Job[mailArgs]) error {
	var license struct{ Email, Token string }
	err := s.db.QueryRow(ctx, `select email, token from licenses where id = $1`, job.Args.License).Scan(&license.Email, &license.Token)
	if err != nil {
		return err
	}
	message := mail.NewMsg()
	message.Subject("Your Rentwatch licence")
	err = errors.Join(message.From(s.mailer.from), message.To(license.Email),
		message.SetBodyTextTemplate(textPart, license), message.AddAlternativeHTMLTemplate(htmlPart, license))
	if err != nil {
		return river.JobCancel(err)
	}
	return s.mailer.client.DialAndSendWithContext(ctx, message)
}
