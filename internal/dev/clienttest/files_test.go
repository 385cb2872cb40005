package clienttest_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"github.com/oncepaid/oncepaid/internal/dev/shoptest"
)

func (w *world) fileFacts(path string) facts {
	mode := shoptest.Must(os.Stat(path)).Mode().Perm()
	if runtime.GOOS == "windows" { // It has no modes. The user's profile keeps others out.
		mode &= 0o600
	}
	return facts{
		fmt.Sprintf("mode=%o", mode), fmt.Sprint("files=", len(shoptest.Must(os.ReadDir(filepath.Dir(path))))),
		fmt.Sprint("token=", strings.Contains(read(path), w.held().token)),
	}
}

// edit sets a field of the stored file to some JSON.
func (w *world) edit(path, field, value string) {
	var stored map[string]json.RawMessage
	w.ok(json.Unmarshal([]byte(read(path)), &stored))
	shoptest.Equal(w.t, "the file has "+field, stored[field] != nil, true)
	stored[field] = json.RawMessage(value)
	write(w.t, path, string(shoptest.Must(json.Marshal(stored))))
}

func (w *world) damage(path, how string) {
	switch how {
	case "missing":
		w.ok(os.Remove(path))
	case "folder": // A file is in the folder's place. Unlike a mode, that stops root too.
		write(w.t, filepath.Dir(path), "")
	case "cut":
		write(w.t, path, read(path)[:100])
	case "types":
		w.edit(path, "certificate", `{"licensed": true}`)
		w.edit(path, "clock", `"never"`)
		w.edit(path, "askedAt", `1e300`)
	case "lock-removed":
		w.edit(path, "lock", `""`)
	case "lock-licensed":
		w.edit(path, "lock", `"licensed"`)
	case "clock":
		w.edit(path, "clock", `{"seen": -9000000000, "reading": 9000000000, "issued": 0}`)
	default:
		text, known := map[string]string{"empty": "", "binary": "\x00\xff\xfe\x00", "null": "null", "array": "[true]"}[how]
		shoptest.Equal(w.t, "there is damage named "+how, known, true)
		write(w.t, path, text)
	}
}

// forge makes a false certificate from the stored one.
func (w *world) forge(path, how string) {
	var stored struct{ Certificate string }
	w.ok(json.Unmarshal([]byte(read(path)), &stored))
	token, parts, err := jwt.NewParser().ParseUnverified(stored.Certificate, jwt.MapClaims{})
	w.ok(err)
	switch how {
	case "features":
		token.Claims.(jwt.MapClaims)["features"] = map[string]bool{"auto_reply": true}
		w.certificate = shoptest.Must(token.SigningString()) + "." + parts[2]
	case "none":
		token.Method, token.Header["alg"] = jwt.SigningMethodNone, "none"
		w.certificate = shoptest.Must(token.SignedString(jwt.UnsafeAllowNoneSignatureType))
	case "hs256": // The public key is the secret, which a verifier that trusts "alg" would accept.
		token.Method, token.Header["alg"] = jwt.SigningMethodHS256, "HS256"
		w.certificate = shoptest.Must(token.SignedString(shoptest.Must(jwt.NewParser().DecodeSegment(w.service.keys["old"]))))
	case "signature":
		w.certificate = parts[0] + "." + parts[1] + "." + token.EncodeSegment(make([]byte, 64))
	default:
		w.t.Fatalf("no forgery is named %q", how)
	}
}

// saveCertificate writes the last certificate as some shell or mail program would, and returns the file's path.
func (w *world) saveCertificate(how string) string {
	path, text := filepath.Join(w.folder, "licence.jwt"), w.certificate
	switch how {
	case "missing":
		return path + ".missing"
	case "", "plain":
		text += "\n"
	case "bom":
		text = "\uFEFF" + text + "\r\n"
	case "utf16":
		text = "\xff\xfe" + strings.Join(strings.Split(text+"\r\n", ""), "\x00") + "\x00"
	case "wrapped":
		text = regexp.MustCompile(`.{64}`).ReplaceAllString(text, "$0\r\n  ")
	case "prose":
		text = "Here is your certificate. Thank you. Goodbye"
	default:
		w.t.Fatalf("no kind of file is named %q", how)
	}
	write(w.t, path, text)
	return path
}
