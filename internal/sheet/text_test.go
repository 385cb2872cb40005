package sheet

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
)

func readText(r io.Reader, maxMiB int) (string, error) {
	file := newSnapshot()
	defer file.close()
	if err := file.fill(r, maxMiB); err != nil {
		return "", err
	}
	text, err := io.ReadAll(file.text())
	return string(text), err
}

func TestALineEndMayBeSplitBetweenTwoReads(t *testing.T) {
	t.Parallel()
	text, err := io.ReadAll(&lineEnds{text: iotest.OneByteReader(strings.NewReader("a\r\nb\r\r\n\nc\rd\n"))})
	if string(text) != "a\nb\n\n\nc\nd\n" || err != nil {
		t.Errorf("got %q and %v", text, err)
	}
}

func TestAFileIsReadWithOrWithoutATemporaryFolder(t *testing.T) {
	folder := t.TempDir()
	for _, temporary := range []string{folder, filepath.Join(folder, "missing")} {
		t.Setenv("TMPDIR", temporary)
		if text, err := readText(strings.NewReader("a,b\n"), 1); text != "a,b\n" || err != nil {
			t.Errorf("%s: got %q and %v", temporary, text, err)
		}
	}
	if left, err := os.ReadDir(folder); len(left) > 0 || err != nil {
		t.Errorf("left in the folder: %v, %v", left, err)
	}
}

func TestTheSizeLimitCountsTheFilesOwnBytes(t *testing.T) {
	t.Parallel()
	const limit = 1 << 20
	for name, c := range map[string]struct{ mark, letter string }{
		"UTF-8":                 {"", "a"},
		"UTF-8 with a mark":     {"\ufeff", "a"},
		"UTF-16, little-endian": {"\xff\xfe", "a\x00"},
		"UTF-16, big-endian":    {"\xfe\xff", "\x00a"},
	} {
		letters := (limit - len(c.mark)) / len(c.letter)
		full := c.mark + strings.Repeat(c.letter, letters)
		if text, err := readText(strings.NewReader(full), 1); err != nil || text != strings.Repeat("a", letters) {
			t.Errorf("%s, at the limit: got %d letters of %d, and %v", name, len(text), letters, err)
		}
		over := strings.NewReader(full + full)
		if _, err := readText(over, 1); err == nil || err.Error() != "the file is over 1 MiB: split it" || over.Len() != limit-1 {
			t.Errorf("%s, over the limit: got %v, with %d bytes unread", name, err, over.Len())
		}
	}
}

func TestACopyThatGoesOnPastItsFirstLimitLosesNothing(t *testing.T) {
	t.Parallel()
	want := strings.Repeat("0123456789\n", 150_000)
	r, file := strings.NewReader(want), newSnapshot()
	defer file.close()
	first, second := file.fill(r, 1), file.fill(r, 2)
	if text, err := io.ReadAll(file.text()); first == nil || second != nil || err != nil || string(text) != want {
		t.Errorf("got %d bytes of %d, and %v, %v, %v", len(text), len(want), first, second, err)
	}
}
