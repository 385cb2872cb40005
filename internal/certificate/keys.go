package certificate

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/MicahParks/jwkset"
)

// privatePrefix tells a private key from a public one, which has the same length.
const privatePrefix = "oncepaid_sk_"

var encoding = base64.RawURLEncoding

// Key is an Ed25519 key.
type Key struct {
	ID      string // its JWK thumbprint, as in RFC 7638
	Public  string // what apps are built with; it is also the JWK's x
	private ed25519.PrivateKey
}

// String keeps the private half out of logs and errors.
func (k Key) String() string { return k.Public }

// Keys is the signing keys. The first one signs, and all are published.
type Keys []Key

// Generate returns a new key's two halves.
func Generate() (private, public string) {
	seed := make([]byte, ed25519.SeedSize)
	_, _ = rand.Read(seed) // It never fails.
	return privatePrefix + encoding.EncodeToString(seed), keyOf(seed).Public
}

func keyOf(seed []byte) Key {
	key := Key{private: ed25519.NewKeyFromSeed(seed)}
	key.Public = encoding.EncodeToString(key.public())
	thumbprint := sha256.Sum256([]byte(`{"crv":"Ed25519","kty":"OKP","x":"` + key.Public + `"}`))
	key.ID = encoding.EncodeToString(thumbprint[:])
	return key
}

func (k Key) public() ed25519.PublicKey { return ed25519.PublicKey(k.private[ed25519.SeedSize:]) }

// ParseKeys reads private keys with commas between. Its error never quotes one.
func ParseKeys(list string) (keys Keys, err error) {
	for i, text := range strings.Split(list, ",") {
		encoded, prefixed := strings.CutPrefix(strings.TrimSpace(text), privatePrefix)
		seed, err := encoding.DecodeString(encoded)
		switch {
		case !prefixed:
			return nil, fmt.Errorf(`entry %d is not a private key from "oncepaid keygen", which begins with %s`, i+1, privatePrefix)
		case err != nil || len(seed) != ed25519.SeedSize:
			return nil, fmt.Errorf("entry %d is cut short or damaged: copy the private key again", i+1)
		}
		if key := keyOf(seed); !slices.ContainsFunc(keys, func(k Key) bool { return k.ID == key.ID }) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// JWKS returns the public halves as a JSON Web Key Set.
func (keys Keys) JWKS() (jwkset.JWKSMarshal, error) {
	set := jwkset.JWKSMarshal{Keys: []jwkset.JWKMarshal{}}
	for _, key := range keys {
		jwk, err := jwkset.NewJWKFromKey(key.public(), jwkset.JWKOptions{
			Metadata: jwkset.JWKMetadataOptions{KID: key.ID, ALG: jwkset.AlgEdDSA, USE: jwkset.UseSig},
		})
		if err != nil {
			return set, err
		}
		set.Keys = append(set.Keys, jwk.Marshal())
	}
	return set, nil
}
