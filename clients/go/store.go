package oncepaid

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

type credentials struct {
	Email string `json:"email,omitempty"`
	Token string `json:"token,omitempty"`
}

// record is the file's content, which the JavaScript client shares. Anybody
// can edit it, so only a certificate's signature unlocks. Times are Unix seconds.
type record struct {
	credentials
	// Revision counts the user's own changes, so that a reply from before one can be dropped.
	Revision  int64  `json:"revision"`
	LicenseID string `json:"licenseId,omitempty"`
	Trial     bool   `json:"trial,omitempty"`

	Certificate string `json:"certificate,omitempty"` // the service's latest
	Loaded      string `json:"loaded,omitempty"`      // an operator's, which may last longer
	Lock        State  `json:"lock,omitempty"`
	ExpiredAt   int64  `json:"expiredAt,omitempty"`

	AskedAt int64 `json:"askedAt,omitempty"` // when the last refresh ended, by the device's clock
	Failed  bool  `json:"failed,omitempty"`
	RetryAt int64 `json:"retryAt,omitempty"`

	Clock clock `json:"clock"`
}

// emptied returns a record with no licence.
func (r record) emptied() record { return record{Revision: r.Revision + 1, Clock: r.Clock} }

// store keeps a record in a file. While the file cannot be written, the record lives in memory.
type store struct {
	path   string
	text   []byte // the file, when it was last read or written
	record record
	saved  clock // the clock at that time, or at the last write that failed
}

func defaultFile(app, product string) (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", fail("invalid_config", "This user has no config folder, so a file must be named.").because(err)
	}
	return filepath.Join(folder, app, "oncepaid-"+product+".json"), nil
}

// read looks at the file each time, because another process of the app may have changed it.
func (s *store) read() record {
	text, err := os.ReadFile(s.path)
	if (err == nil || errors.Is(err, fs.ErrNotExist)) && !bytes.Equal(text, s.text) {
		var r record
		if json.Unmarshal(text, &r) != nil {
			r = record{}
		}
		s.text, s.record, s.saved = text, r, r.Clock
	}
	return s.record
}

// tick reads the record, and moves its clock on.
func (s *store) tick(reading int64) record {
	s.record.Clock = s.read().Clock.at(reading)
	return s.record
}

// saveClock writes the record if its clock is worth a write, for a certificate with the given end.
func (s *store) saveClock(end int64) {
	if s.record.Clock.worthSaving(s.saved, end) {
		_ = s.write(s.record) // A full or read-only disk must not fail a check.
	}
}

func (s *store) write(r record) error {
	s.record, s.saved = r, r.Clock
	text, err := json.Marshal(r)
	if err == nil {
		err = replaceFile(s.path, text)
	}
	if err != nil {
		return fail("storage", "The licence could not be saved on this device.").because(err)
	}
	s.text = text
	return nil
}

// replaceFile leaves the old content or the new, even after a power cut. Only its user can read the file.
func replaceFile(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(text)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
