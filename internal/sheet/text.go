package sheet

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// snapshot is a private copy of a file. It can be read many times, and is the
// same each time, even if the original is a pipe or is being edited.
type snapshot struct {
	size      int64
	temporary *os.File // nil if the copy is in memory
	memory    bytes.Buffer
}

func newSnapshot() *snapshot {
	file, err := os.CreateTemp("", "oncepaid-import-")
	if err != nil { // A container may have no folder that it can write to.
		return &snapshot{}
	}
	// It will hold tokens, so a crash must not leave it. Windows refuses this until close.
	_ = os.Remove(file.Name())
	return &snapshot{temporary: file}
}

// tooLargeError is the limit, in MiB, that a file is over.
type tooLargeError int

func (e tooLargeError) Error() string {
	return fmt.Sprintf("the file is over %d MiB: split it", int(e))
}

// fill copies the rest of a file, or stops at the limit. It can then go on with a higher one.
// The size is checked before decoding, which can shrink a file that was cut short.
func (s *snapshot) fill(r io.Reader, maxMiB int) error {
	var to io.Writer = &s.memory
	if s.temporary != nil {
		to = s.temporary
	}
	limit := int64(maxMiB) << 20
	n, err := io.Copy(to, io.LimitReader(r, limit+1-s.size))
	if s.size += n; err == nil && s.size > limit {
		return tooLargeError(maxMiB)
	}
	return err
}

func (s *snapshot) close() {
	if s.temporary != nil {
		_ = s.temporary.Close()
		_ = os.Remove(s.temporary.Name())
	}
}

// text reads the file from its start, as UTF-8 with "\n" line ends.
func (s *snapshot) text() io.Reader {
	var data io.Reader = bytes.NewReader(s.memory.Bytes())
	if s.temporary != nil {
		data = io.NewSectionReader(s.temporary, 0, s.size)
	}
	return &lineEnds{text: transform.NewReader(data, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
}

// lineEnds reads "\r\n" and "\r" as "\n".
type lineEnds struct {
	text    io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.text.Read(p)
	if !l.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, b := range p[:n] {
		if b == '\r' {
			kept = append(kept, '\n')
		} else if b != '\n' || !l.afterCR {
			kept = append(kept, b)
		}
		l.afterCR = b == '\r'
	}
	return len(kept), err
}
