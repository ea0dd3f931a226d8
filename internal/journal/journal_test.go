package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func never(string) bool { return false }

func line(seq int) string { return string(encode(nil, seq, fmt.Sprintf("text\tof 10.50\t%d", seq))) }

func lines(seqs ...int) string {
	var all strings.Builder
	for _, seq := range seqs {
		all.WriteString(line(seq))
	}
	return all.String()
}

func save(t testing.TB, content string) string {
	path := filepath.Join(t.TempDir(), "journal")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func load(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// readBothWays fails the test unless Forward and Recent agree.
func readBothWays(t testing.TB, path string) ([]Record, error) {
	t.Helper()
	var forward []Record
	var failure error
	for r, err := range Forward(disk.OS, path) {
		failure = err
		if err == nil {
			forward = append(forward, r)
		}
	}
	recent, err := Recent(disk.OS, path, never)
	if fmt.Sprint(err) != fmt.Sprint(failure) || err == nil && !slices.Equal(forward, recent) {
		t.Fatalf("forward: %v, %v\nbackward: %v, %v", forward, failure, recent, err)
	}
	return forward, failure
}

// checkGoesOn checks that content reads as n records and takes one more, and
// returns what was set aside.
func checkGoesOn(t *testing.T, content string, n int) (aside string) {
	t.Helper()
	path := save(t, content)
	if records, err := readBothWays(t, path); err != nil || len(records) != n || load(t, path) != content {
		t.Fatalf("%q: read %v, %v", content, records, err)
	}
	w, _, err := Open(disk.OS, path, never)
	must(t, err)
	_, err = w.Append("next")
	must(t, errors.Join(err, w.Close()))
	if records, err := readBothWays(t, path); err != nil || records[len(records)-1] != (Record{n + 1, "next"}) {
		t.Fatalf("%q: after an append, read %v, %v", content, records, err)
	}
	sides, _ := filepath.Glob(path + ".torn-*")
	for _, side := range sides {
		aside += load(t, side)
	}
	return aside
}

func TestChecksumIsCRC32C(t *testing.T) {
	if got := checksum([]byte("123456789")); got != 0xe3069283 {
		t.Errorf("got %08x", got)
	}
}

func TestWhatEditorsDoIsTolerated(t *testing.T) {
	whole := lines(1, 2, 3)
	crlf := strings.ReplaceAll(whole, "\n", "\r\n")
	for _, content := range []string{
		whole, crlf, disk.BOM + crlf, whole + "\n \r\n\n", whole[:len(whole)-1], crlf[:len(crlf)-1], crlf[:len(crlf)-2],
	} {
		if aside := checkGoesOn(t, content, 3); aside != "" {
			t.Errorf("%q: set aside %q", content, aside)
		}
	}
	checkGoesOn(t, disk.BOM+line(1), 1)
}

func TestATornRecordIsSetAside(t *testing.T) {
	last := line(3)
	tears := []string{strings.Repeat("\x00", len(last)), "\x00\x00\x00\x00" + last[4:], "#4" + last[2:]}
	for cut := 1; cut < len(last)-1; cut++ {
		tears = append(tears, last[:cut], last[:cut]+"\n\xff"+last[cut+2:])
	}
	for _, torn := range tears {
		if aside := checkGoesOn(t, lines(1, 2)+torn, 2); aside != torn {
			t.Errorf("set aside %q, want %q", aside, torn)
		}
	}
}

func TestARecordOutlivesItsLineEnd(t *testing.T) {
	if aside := checkGoesOn(t, strings.TrimSuffix(lines(1, 2), "\n")+"\x00", 2); aside != "\x00" {
		t.Errorf("set aside %q", aside)
	}
}

func TestAnyGarblingOfOneWriteIsATear(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		torn := []byte(line(3))
		for range 1 + random.IntN(8) {
			torn[random.IntN(len(torn))] = []byte{0, '\n', byte(random.Uint32())}[random.IntN(3)]
		}
		if (tail{data: append([]byte("\n"), torn...), seq: 2}).damaged() {
			t.Fatalf("%q is called damage", torn)
		}
	}
}

func TestDamageIsNamedAndLeftAlone(t *testing.T) {
	spoil := func(seq int) string { return strings.Replace(line(seq), "text", "taxt", 1) }
	for name, c := range map[string]struct {
		content string
		line    int
	}{
		"empty":              {"", 1},
		"only record":        {spoil(1), 1},
		"first line gone":    {lines(2, 3), 1},
		"middle":             {line(1) + spoil(2) + line(3), 2},
		"line gone":          {lines(1, 2, 4), 3},
		"line repeated":      {lines(1, 2, 2), 3},
		"blank line":         {line(1) + "\n" + line(2), 2},
		"last two":           {line(1) + spoil(2) + spoil(3), 2},
		"damage then a tear": {line(1) + spoil(2) + "#3", 2},
		"last two joined":    {line(1) + strings.Replace(lines(2, 3), "\n", " ", 1), 2},
		"joined to a tear":   {line(1) + strings.Replace(line(2), "\n", "\x00", 1) + "#3\tte", 2},
		"stray keystroke":    {line(1) + "x" + line(2), 2},
		"zeros then record":  {line(1) + strings.Repeat("\x00", 60) + line(4), 2},
		"huge tail":          {line(1) + strings.Repeat("x", 3*maxLine), 2},
	} {
		path := save(t, c.content)
		_, err := readBothWays(t, path)
		_, _, openErr := Open(disk.OS, path, never)
		for _, err := range []error{err, openErr} {
			if !errors.Is(err, ErrDamaged) || !strings.Contains(fault.Hint(err), "account check --repair") ||
				!strings.Contains(err.Error(), fmt.Sprintf("%s is damaged at line %d:", path, c.line)) {
				t.Errorf("%s: got %v, want line %d", name, err, c.line)
			}
		}
		if load(t, path) != c.content {
			t.Errorf("%s: the file changed", name)
		}
	}
}

func TestRecentStopsAtACheckpoint(t *testing.T) {
	path := save(t, "not even looked at\n"+lines(2, 3, 4, 5))
	records, err := Recent(disk.OS, path, func(text string) bool { return strings.HasSuffix(text, "3") })
	if err != nil || len(records) != 3 || records[0].Seq != 3 {
		t.Errorf("got %v, %v", records, err)
	}
}

func TestLimitsOfARecord(t *testing.T) {
	path, longest := save(t, ""), strings.Repeat("x", maxText)
	must(t, Create(disk.OS, path, longest))
	w, _, err := Open(disk.OS, path, never)
	must(t, err)
	for _, text := range []string{longest + "x", "a\nb", "a\r"} {
		if _, err := w.Append(text); err == nil {
			t.Errorf("took %.10q", text)
		}
	}
	_, err = w.Append(longest)
	must(t, errors.Join(err, w.Close()))
	checkGoesOn(t, load(t, path)+string(encode(nil, 3, longest)[:maxText]), 2)
}

type failingSync struct {
	disk.File
	syncs int
}

func (f *failingSync) Sync() error {
	f.syncs++
	return fs.ErrInvalid
}

func TestAFailedSyncIsNotRetried(t *testing.T) {
	w, _, err := Open(disk.OS, save(t, line(1)), never)
	must(t, err)
	file := &failingSync{File: w.file}
	w.file = file
	for range 2 {
		if _, err := w.Append("text"); !errors.Is(err, fs.ErrInvalid) || file.syncs != 1 {
			t.Errorf("got %v after %d syncs", err, file.syncs)
		}
	}
	must(t, w.Close())
}

func FuzzReadersAgree(f *testing.F) {
	f.Add(lines(1, 2, 3))
	f.Add(disk.BOM + lines(1, 2) + "#3\tte")
	f.Add(line(1) + strings.Replace(line(2), "\n", "\r\r\n", 1))
	f.Fuzz(func(t *testing.T, content string) {
		if records, err := readBothWays(t, save(t, content)); err == nil {
			checkGoesOn(t, content, len(records))
		} else if !errors.Is(err, ErrDamaged) {
			t.Error(err)
		}
	})
}
