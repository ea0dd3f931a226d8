package backup

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
)

const euro = money.Euro

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(dir string, names ...string) {
	for _, name := range names {
		must(0, os.MkdirAll(filepath.Dir(pathIn(dir, name)), 0o700))
		must(0, os.WriteFile(pathIn(dir, name), []byte(dir+name), 0o600))
	}
}

// newFolder returns a data folder with one account and these other files.
func newFolder(t *testing.T, owner string, names ...string) string {
	dir := t.TempDir()
	must(must(account.NewStore(dir)).Create(owner, 100*euro))
	put(dir, names...)
	return dir
}

func backUp(t *testing.T, dir string) string {
	file := filepath.Join(t.TempDir(), "backup.zip")
	must(Create(dir, file))
	return file
}

// contents returns a folder's files, but for its locks and what a restore kept or left.
func contents(dir string) map[string]string {
	files := map[string]string{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "lock") && !strings.HasPrefix(name, keptPrefix) && topOf(name) != stagingName {
			files[name] = string(must(os.ReadFile(pathIn(dir, name))))
		}
		return err
	}))
	return files
}

func sameFiles(t *testing.T, got, want map[string]string) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Fatalf("got %q\nwant %q", got, want)
	}
}

func TestARestoreBringsBackTheFolderAndKeepsWhatWasThere(t *testing.T) {
	t.Parallel()
	source := newFolder(t, "Ada", "tables/mine.toml", "server/setup.json", "notes/è.txt")
	want := contents(source)
	put(source, "cache/x", "server/tokens/x", "FORMAT.abc.tmp", ".git/config")
	target := newFolder(t, "Bob", "settings.toml", "cache/y", "server/tokens/y", "shared/1.log")
	before := contents(target)
	put(target, ".gitignore", "1.txt")
	want[".gitignore"], want["1.txt"] = target+".gitignore", target+"1.txt"

	restored := must(Restore(target, backUp(t, source)))
	sameFiles(t, contents(target), want)
	sameFiles(t, contents(restored.Kept), before)
	if len(restored.Accounts) != 1 || restored.Accounts[0].Name != "Ada" || restored.Accounts[0].Balance != 100*euro {
		t.Errorf("got %+v", restored.Accounts)
	}
	if again := must(Restore(target, backUp(t, restored.Kept))); again.Kept == restored.Kept || again.Accounts[0].Name != "Bob" {
		t.Errorf("undoing it gave %+v", again)
	}
}

func TestABackupInTheDataFolderHoldsNoOtherAndOutlivesARestore(t *testing.T) {
	t.Parallel()
	dir := newFolder(t, "Ada")
	first := must(Create(dir, pathIn(dir, "first")))
	second := must(Create(dir, pathIn(dir, "second.zip")))
	if first.Files != 2 || second.Files != 2 {
		t.Errorf("got %+v and %+v", first, second)
	}
	if mode := must(os.Stat(pathIn(dir, "first"))).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("its mode is %s", mode)
	}
	want := contents(dir)
	must(Restore(dir, pathIn(dir, "first")))
	sameFiles(t, contents(dir), want)
}

func TestTheFolderMayBeMissingOrALink(t *testing.T) {
	t.Parallel()
	source := newFolder(t, "Ada")
	file := backUp(t, source)
	missing := filepath.Join(t.TempDir(), "a", "b")
	if kept := must(Restore(missing, file)).Kept; kept != "" {
		t.Errorf("kept %s", kept)
	}
	sameFiles(t, contents(missing), contents(source))

	actual := newFolder(t, "Bob")
	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink(actual, link) != nil {
		t.Skip("this system allows no links")
	}
	must(Restore(link, file))
	sameFiles(t, contents(actual), contents(source))
	must(0, os.Symlink(actual, pathIn(actual, "loop")))
	if created := must(Create(link, link+".zip")); created.Files != 2 || len(created.Skipped) != 1 {
		t.Errorf("got %+v", created)
	}
}

func TestARestoreRefusesAFolderThatIsInUseOrNewer(t *testing.T) {
	t.Parallel()
	file := backUp(t, newFolder(t, "Ada"))
	dir := newFolder(t, "Bob", serverLock)
	refused := func(want error) {
		t.Helper()
		before := contents(dir)
		if _, err := Restore(dir, file); !errors.Is(err, want) {
			t.Errorf("got %v", err)
		}
		sameFiles(t, contents(dir), before)
	}
	store := must(account.NewStore(dir))
	game := must(store.Open(must(store.Find("Bob")).ID))
	refused(account.ErrInUse)
	must(0, game.Close())
	server := must(disk.OS.Lock(pathIn(dir, serverLock), 0))
	refused(account.ErrInUse)
	must(0, server.Close())
	must(0, os.WriteFile(pathIn(dir, formatName), []byte("99\n"), 0o600))
	refused(account.ErrFormat)

	must(0, os.WriteFile(pathIn(dir, formatName), []byte("garbage"), 0o600))
	must(Restore(dir, file))
}

// pack writes a backup with one file, whose content is "99", after edit has had its way.
func pack(name string, edit func(*manifest, *zip.FileHeader)) []byte {
	list := manifest{Format: 1, Files: []manifestFile{{name, 2, fmt.Sprintf("%x", sha256.Sum256([]byte("99")))}}}
	header := &zip.FileHeader{Name: name}
	if edit != nil {
		edit(&list, header)
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	must(must(archive.CreateHeader(header)).Write([]byte("99")))
	must(0, json.NewEncoder(must(archive.Create(manifestName))).Encode(list))
	must(0, archive.Close())
	return out.Bytes()
}

func TestABadArchiveTouchesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		want    string
		archive []byte
	}{
		{"not a backup", nil},
		{"not a backup", []byte("hello")},
		{"not a backup", bytes.ReplaceAll(pack("a", nil), []byte(manifestName), []byte(strings.ToUpper(manifestName)))},
		{"cut short", pack("a", nil)[:100]},
		{"no place", pack("../a", nil)},
		{"no place", pack("/a", nil)},
		{"no place", pack(`..\a`, nil)},
		{"no place", pack("server/tokens/a", nil)},
		{"no place", pack("restoring/plan.json", nil)},
		{"both a file and a folder", pack("FORMAT/a", nil)},
		{"newer twentyone", pack(formatName, nil)},
		{"newer twentyone", pack("a", func(m *manifest, _ *zip.FileHeader) { m.Format++ })},
		{"a link", pack("a", func(_ *manifest, h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) })},
		{"is missing", pack("a", func(_ *manifest, h *zip.FileHeader) { h.Name = "b" })},
		{"64 GiB", pack("a", func(m *manifest, _ *zip.FileHeader) { m.Files[0].Size = maxBytes + 1 })},
		{"wrong size", pack("a", func(m *manifest, _ *zip.FileHeader) { m.Files[0].Size = 1 })},
		{"checksum", pack("a", func(m *manifest, _ *zip.FileHeader) { m.Files[0].SHA256 = "" })},
	} {
		file := filepath.Join(t.TempDir(), "backup.zip")
		must(0, os.WriteFile(file, c.archive, 0o600))
		_, err := Restore(file+".data", file)
		if !fault.IsInput(err) || !strings.Contains(err.Error(), c.want) || exists(file+".data") {
			t.Errorf("want %q and no folder, got %v", c.want, err)
		}
	}
}

func TestNoDamagedByteChangesWhatIsRestored(t *testing.T) {
	t.Parallel()
	file := backUp(t, newFolder(t, "Ada"))
	whole := must(os.ReadFile(file))
	original := must(openArchive(file))
	original.close()
	for i := range whole {
		damaged := slices.Clone(whole)
		damaged[i] ^= 0x10
		must(0, os.WriteFile(file, damaged, 0o600))
		opened, err := openArchive(file)
		if err != nil {
			continue
		}
		opened.close()
		if !slices.Equal(opened.manifest.Files, original.manifest.Files) {
			t.Fatalf("byte %d: got %v", i, opened.manifest.Files)
		}
	}
}

// A crashingFS ends a restore at one of its renames, without any cleaning up.
type crashingFS struct {
	disk.FS
	renamesLeft int
}

func (c *crashingFS) Rename(from, to string) error {
	if c.renamesLeft == 0 {
		runtime.Goexit()
	}
	c.renamesLeft--
	return c.FS.Rename(from, to)
}

func TestACrashLeavesTheOldFolderOrTheNew(t *testing.T) {
	t.Parallel()
	source := newFolder(t, "Ada", "shared/1.log", "tables/mine.toml")
	file := backUp(t, source)
	withoutTemporary := func(dir string) map[string]string {
		files := contents(dir)
		maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasSuffix(name, ".tmp") })
		return files
	}
	finishes := 0
	for renames := 0; ; renames++ {
		dir := newFolder(t, "Bob", "shared/2.log", "settings.toml")
		before := contents(dir)
		survived := make(chan bool, 1)
		go func() {
			defer close(survived)
			must(restore(&crashingFS{disk.OS, renames}, dir, file))
			survived <- true
		}()
		if <-survived {
			break
		}
		// A version that knows nothing of restores must see all of one folder, or refuse it.
		seen := withoutTemporary(dir)
		maps.DeleteFunc(seen, func(name, _ string) bool { return topOf(name) == pendingName })
		if _, err := account.NewStore(dir); !maps.Equal(seen, before) && !maps.Equal(seen, contents(source)) && !errors.Is(err, account.ErrFormat) {
			t.Fatalf("after %d renames, a mixed folder opens: %q", renames, seen)
		}
		finished := must(Finish(dir))
		if !finished.Interrupted {
			sameFiles(t, contents(dir), before)
			finished.Kept = must(Restore(dir, file)).Kept
		} else {
			finishes++
		}
		sameFiles(t, withoutTemporary(dir), contents(source))
		sameFiles(t, withoutTemporary(finished.Kept), before)
	}
	if finishes < 8 {
		t.Errorf("only %d crashes came in the middle", finishes)
	}
}

// The sample was made by the first version that had backups, and must never change.
func TestFormat1StillRestores(t *testing.T) {
	t.Parallel()
	accounts := must(Restore(t.TempDir(), filepath.Join("testdata", "format-1.zip"))).Accounts
	if len(accounts) != 1 || accounts[0].Name != "Ada" || accounts[0].Balance != 1000*euro {
		t.Errorf("got %+v", accounts)
	}
}

// BenchmarkSnapshot measures how long a backup holds the tables up.
func BenchmarkSnapshot(b *testing.B) {
	dir := b.TempDir()
	put(dir, namesLock, tablesLock)
	for range 1000 {
		must(0, os.WriteFile(pathIn(dir, "accounts/"+uuid.NewString()+".journal"), []byte("#1\n"), 0o600))
	}
	halfFull := bytes.Repeat([]byte(strings.Repeat("x", 2000)+"\n"), 128)
	for i := range 200 {
		must(0, os.WriteFile(pathIn(dir, fmt.Sprintf("shared/%d.log", i)), halfFull, 0o600))
	}
	for b.Loop() {
		must(takeSnapshot(dir))
	}
}
