package endpoint

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// The sizes of a key, as Standard Webhooks gives them.
const (
	minKeyBytes = 24
	maxKeyBytes = 64
)

// Secrets signs an endpoint's messages. There are several while one replaces another.
type Secrets []*standardwebhooks.Webhook

// ParseSecrets reads secrets with commas between them. Its error never quotes one.
func ParseSecrets(list string) (secrets Secrets, err error) {
	for text := range strings.SplitSeq(list, ",") {
		encoded, prefixed := strings.CutPrefix(strings.TrimSpace(text), "whsec_")
		key, err := base64.StdEncoding.DecodeString(encoded)
		if !prefixed || err != nil {
			return nil, errors.New(`each secret must be "whsec_" and then base64; make one with: echo "whsec_$(openssl rand -base64 32)"`)
		}
		if len(key) < minKeyBytes || len(key) > maxKeyBytes {
			return nil, fmt.Errorf("each secret must be the base64 of %d to %d bytes, and one has %d", minKeyBytes, maxKeyBytes, len(key))
		}
		secret, err := standardwebhooks.NewWebhookRaw(key)
		if err != nil {
			return nil, err
		}
		secrets = append(secrets, secret)
	}
	return secrets, nil
}

// sign returns the value of the webhook-signature header.
func (s Secrets) sign(id string, at time.Time, body []byte) (header string, err error) {
	signatures := make([]string, len(s))
	for i, secret := range s {
		if signatures[i], err = secret.Sign(id, at, body); err != nil {
			return "", err
		}
	}
	return strings.Join(signatures, " "), nil
}
