package oncepaid

import (
	"context"
	"crypto/ed25519"
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// offline returns an app's config, and the path of a certificate for it.
func offline(t testing.TB) (Config, string) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	config := Config{
		URL: "http://127.0.0.1:1", App: "rentwatch", DeviceID: "desk", File: filepath.Join(t.TempDir(), "state.json"),
		PublicKeys: []string{base64.RawURLEncoding.EncodeToString(key[ed25519.SeedSize:])},
	}
	token := jwt.NewWithClaims(jwt.SigningMethodEdDSA, jwt.MapClaims{
		"iss": "rentwatch", "aud": []string{"default"}, "sub": "licence", "device": "desk",
		"features": map[string]bool{"auto_reply": true}, "iat": time.Now().Unix(), "exp": time.Now().AddDate(0, 0, 30).Unix(),
	})
	for kid := range must(parseKeys(config.PublicKeys)) {
		token.Header["kid"] = kid
	}
	path := filepath.Join(t.TempDir(), "certificate")
	if err := os.WriteFile(path, []byte(must(token.SignedString(key))), 0o600); err != nil {
		t.Fatal(err)
	}
	return config, path
}

func TestAListenerMayCallTheClient(t *testing.T) {
	config, certificate := offline(t)
	var client *Client
	var heard []State
	config.OnChange = func(s Status) {
		client.Wait(context.Background())
		must(client.Forget())
		heard = append(heard, s.State)
	}
	client = must(New(config))
	must(client.LoadCertificate(certificate))
	if want := []State{Licensed, NotActivated}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestChangingAStatusChangesNoLaterOne(t *testing.T) {
	config, certificate := offline(t)
	client := must(New(config))
	clear(must(client.LoadCertificate(certificate)).Features)
	if !client.Check().Features["auto_reply"] {
		t.Error("the feature is gone")
	}
}

func BenchmarkCheck(b *testing.B) {
	config, certificate := offline(b)
	warm := must(New(config))
	must(warm.LoadCertificate(certificate))
	run := func(name string, client func() *Client) {
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if !client().Check().Licensed {
					b.Fatal("the check did not unlock")
				}
			}
		})
	}
	run("cold", func() *Client { return must(New(config)) }) // reads the file, and verifies the signature
	run("warm", func() *Client { return warm })
}
