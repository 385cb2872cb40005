package oncepaid

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"regexp"
	"strings"
)

// deriveDeviceID hides the machine's id, so that two vendors cannot tell that they see one machine.
// The JavaScript client derives the same id, and a change would cost every device its place.
func deriveDeviceID(machine, app string) (string, error) {
	if machine = normalMachineID(machine); machine == "" {
		return "", fail("no_device_id", "This machine has no id of its own, so the app must give a device id.")
	}
	mac := hmac.New(sha256.New, []byte(machine))
	mac.Write([]byte("oncepaid:" + app))
	return hex.EncodeToString(mac.Sum(nil)[:16]), nil
}

// normalMachineID returns an id's 32 hex digits. It returns "" for what many machines share, such as "uninitialized" or all zeros.
func normalMachineID(text string) string {
	id := strings.NewReplacer("-", "", "{", "", "}", "").Replace(strings.ToLower(strings.TrimSpace(text)))
	if _, err := hex.DecodeString(id); err != nil || len(id) != 32 || strings.Trim(id, "0") == "" {
		return ""
	}
	return id
}

// machineIDIn returns the id in the first of the files that has one.
func machineIDIn(paths ...string) string {
	for _, path := range paths {
		if text, err := os.ReadFile(path); err == nil && normalMachineID(string(text)) != "" {
			return string(text)
		}
	}
	return ""
}

// platformUUID finds the id in what macOS's ioreg prints.
func platformUUID(output string) string {
	if found := regexp.MustCompile(`"IOPlatformUUID"\s*=\s*"([^"]*)"`).FindStringSubmatch(output); found != nil {
		return found[1]
	}
	return ""
}
