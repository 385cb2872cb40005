package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/MicahParks/keyfunc/v3"
	"github.com/redis/go-redis/v9"

	"github.com/oncepaid/oncepaid/internal/mail"
)

const maxJWKSBytes = 1 << 20

func (d *deployment) checkRedis(ctx context.Context) Finding {
	const store check = "Redis"
	if d.faulty("REDIS_URL") != "" {
		return store.blocked("REDIS_URL")
	}
	if d.Redis == nil {
		return store.skip("REDIS_URL is not set, so rate counters are kept in Postgres.")
	}
	client := redis.NewClient(d.Redis)
	defer client.Close()
	if err := client.Ping(ctx).Err(); err != nil {
		return store.fail(err.Error(), "Check that Redis is running and REDIS_URL is right, or unset it to keep rate counters in Postgres.")
	}
	return store.ok("Redis at " + d.Redis.Addr + " answers.")
}

func (d *deployment) checkJWKS(ctx context.Context) Finding {
	const jwks check = "JWKS"
	const setting = "ONCEPAID_TENANT_JWKS_URL"
	if d.faulty(setting) != "" {
		return jwks.blocked(setting)
	}
	if d.TenantJWKS == "" {
		return jwks.skip(setting + " is not set.")
	}
	keys, err := countKeys(ctx, d.TenantJWKS)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err // The URL's query may hold an API key.
	}
	if err != nil {
		return jwks.fail("The key set could not be used: "+err.Error(),
			"Point "+setting+" at the public keys with which your application signs tokens; the path often ends in /.well-known/jwks.json.")
	}
	return jwks.ok(fmt.Sprintf("Keys in the set: %d.", keys))
}

func countKeys(ctx context.Context, address string) (int, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return 0, err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return 0, fmt.Errorf("its server answered %s", resp.Status)
	}
	var document json.RawMessage
	if err := json.NewDecoder(io.LimitReader(resp.Body, maxJWKSBytes)).Decode(&document); err != nil {
		return 0, fmt.Errorf("it is not JSON: %w", err)
	}
	set, err := keyfunc.NewJWKSetJSON(document)
	if err != nil {
		return 0, err
	}
	keys, err := set.Storage().KeyReadAll(ctx)
	if err == nil && len(keys) == 0 {
		err = errors.New("it holds no key")
	}
	return len(keys), err
}

func (d *deployment) checkSMTP(ctx context.Context) Finding {
	const smtp check = "SMTP"
	switch {
	case d.faulty("SMTP_URL") != "":
		return smtp.blocked("SMTP_URL")
	case d.SMTP == nil && d.Catalog == nil:
		return smtp.blocked("ONCEPAID_CONFIG")
	case d.SMTP == nil:
		return smtp.skip("No licence is sold and no alert is mailed.")
	}
	from := d.MailFrom
	if d.faulty("MAIL_FROM") != "" {
		from, _ = mail.ParseFrom("doctor@oncepaid.invalid") // Only the greeting needs a sender, for its domain.
	}
	sender := mail.NewSender(*d.SMTP, from)
	defer sender.Close()
	if err := sender.Check(ctx); err != nil {
		return smtp.fail(err.Error(), "No token or alert can be mailed until SMTP_URL names a server that lets us in.")
	}
	return smtp.ok("The mail server at " + d.SMTP.String() + " lets us in. Nothing was sent.")
}
