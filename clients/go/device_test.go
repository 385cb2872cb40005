package oncepaid

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// The JavaScript client is tested on the same samples.
func TestADeviceIDIsDerivedOnEverySystem(t *testing.T) {
	var machines []struct {
		Name, App, Ioreg, MachineGUID, DeviceID string
		Files                                   []string
	}
	text, err := os.ReadFile("testdata/machines.json")
	if err := errors.Join(err, json.Unmarshal(text, &machines)); err != nil {
		t.Fatal(err)
	}
	for _, m := range machines {
		t.Run(m.Name, func(t *testing.T) {
			paths := []string{filepath.Join(t.TempDir(), "etc"), filepath.Join(t.TempDir(), "dbus")}
			for i, content := range m.Files {
				if err := os.WriteFile(paths[i], []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			got, err := deriveDeviceID(cmp.Or(machineIDIn(paths...), platformUUID(m.Ioreg), m.MachineGUID), m.App)
			var refusal *Error
			if refused := errors.As(err, &refusal) && refusal.Code == "no_device_id"; got != m.DeviceID || refused != (m.DeviceID == "") {
				t.Errorf("got %q and the error %v, want %q", got, err, m.DeviceID)
			}
		})
	}
}
