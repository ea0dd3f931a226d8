package backup

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Created describes a new backup.
type Created struct {
	Time time.Time
	// Accounts does not count those in the trash.
	Accounts, Files int
	// Size is that of the archive, in bytes.
	Size int64
	// Skipped are the paths that a backup cannot hold, such as a pipe or a broken link.
	Skipped []string
}

// Create saves the data folder in a new file, all at once or not at all, even
// while people play. It refuses a file that exists.
func Create(dataDir, file string) (Created, error) {
	if _, err := os.Lstat(file); err == nil {
		return Created{}, existsError(file)
	}
	return create(dataDir, file, publishNew)
}

// Overwrite is [Create], but the file may be an earlier backup, which it replaces.
func Overwrite(dataDir, file string) (Created, error) {
	if info, err := os.Stat(file); err == nil && (!info.Mode().IsRegular() || info.Size() > 0 && !isBackup(file)) {
		return Created{}, fault.Input("%s is not a backup, so it is not replaced", text.Safe(file)).WithHint("choose another name, or remove it first")
	}
	if target, err := filepath.EvalSymlinks(file); err == nil {
		file = target
	}
	return create(dataDir, file, func(temp, file string) error { return disk.WriteError(file, disk.OS.Rename(temp, file)) })
}

func existsError(file string) error {
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return fault.Input("%s is a folder", text.Safe(file)).WithHint("name a file in it, such as %s", text.Safe(filepath.Join(file, "twentyone.zip")))
	}
	return fault.Input("%s already exists", text.Safe(file)).WithHint("choose another name, or replace an earlier backup with --force")
}

// publishNew names a finished file, unless that name was taken meanwhile.
func publishNew(temp, file string) error {
	if os.Link(temp, file) == nil {
		return nil
	}
	if _, err := os.Lstat(file); err == nil {
		return existsError(file)
	}
	// Some file systems, such as a memory stick's, have no links.
	return disk.WriteError(file, disk.OS.Rename(temp, file))
}

func create(dir, file string, publish func(temp, file string) error) (Created, error) {
	if _, err := Finish(dir); err != nil {
		return Created{}, err
	}
	if _, err := account.NewStore(dir); err != nil {
		return Created{}, err
	}
	if !slices.ContainsFunc(append(ownNames, formatName), func(name string) bool { return exists(pathIn(dir, name)) }) {
		return Created{}, fault.Input("%s holds nothing of twentyone's to back up", text.Safe(dir)).WithHint("name the data folder with --data")
	}
	temp := file + "." + rand.Text()[:8] + ".tmp"
	defer func() { _ = disk.OS.Remove(temp) }()
	// Only a journal that is replaced while it is copied, as by a repair, costs a try.
	const maxTries = 5
	for range maxTries {
		created, err := writeArchive(dir, temp, file)
		if errors.Is(err, errChanged) {
			continue
		}
		if err == nil {
			err = publish(temp, file)
		}
		if err != nil {
			return Created{}, err
		}
		return created, disk.WriteError(file, disk.OS.SyncDir(filepath.Dir(file)))
	}
	return Created{}, fault.New("cannot back up %s: %w", text.Safe(dir), errChanged).
		WithHint("stop any sync tool, or server of an older version, that uses it, and try again")
}

func writeArchive(dir, temp, file string) (Created, error) {
	out, err := disk.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return Created{}, fault.Input("%w", disk.WriteError(file, err)).WithHint("name a file in a folder that exists, and that you may write to")
	}
	defer func() { _ = out.Close() }()
	books, err := takeSnapshot(dir)
	if err != nil {
		return Created{}, err
	}
	p := packer{dir: dir, archive: newArchiveWriter(out, dir, file)}
	for _, book := range books {
		if err := book.copyTo(p.archive, dir); err != nil {
			return Created{}, err
		}
		if path.Dir(book.name) == "accounts" {
			p.created.Accounts++
		}
	}
	// The rest comes after the snapshot, so it has every script that those rounds need.
	if err := p.addEntry("."); err != nil {
		return Created{}, err
	}
	if err := p.archive.finish(); err != nil {
		return Created{}, err
	}
	p.created.Time = p.archive.manifest.Created
	p.created.Files = len(p.archive.manifest.Files)
	p.created.Size, err = out.Seek(0, io.SeekCurrent)
	return p.created, disk.WriteError(file, cmp.Or(err, out.Sync(), out.Close()))
}

// A packer adds to an archive the files that are not in the snapshot. The game
// replaces each of those in one step, so one that is open is whole.
type packer struct {
	dir     string
	archive *archiveWriter
	created Created
	// parents are the folders being added, outermost first.
	parents []fs.FileInfo
}

// addEntry adds a file or a folder. It follows links, as the game does.
func (p *packer) addEntry(name string) error {
	source := pathIn(p.dir, name)
	info, err := os.Stat(source)
	switch {
	case err != nil && !exists(source):
	case errors.Is(err, fs.ErrPermission):
		return disk.ReadError(source, err)
	case err == nil && info.IsDir() && !slices.ContainsFunc(p.parents, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }):
		return p.addFolder(name, info)
	case err != nil || !info.Mode().IsRegular() || !isPortable(name):
		p.created.Skipped = append(p.created.Skipped, source)
	case !isJournal(name) && !isLog(name) && !isBackup(source):
		return p.addFile(name, info)
	}
	return nil
}

func (p *packer) addFolder(name string, info fs.FileInfo) error {
	entries, err := os.ReadDir(pathIn(p.dir, name))
	if err != nil {
		return disk.ReadError(pathIn(p.dir, name), err)
	}
	p.parents = append(p.parents, info)
	defer func() { p.parents = p.parents[:len(p.parents)-1] }()
	for _, entry := range entries {
		inner := path.Join(name, entry.Name())
		if isLeftOut(inner) {
			continue
		}
		if err := p.addEntry(inner); err != nil {
			return err
		}
	}
	return nil
}

func (p *packer) addFile(name string, info fs.FileInfo) error {
	file, err := disk.OpenFile(pathIn(p.dir, name), os.O_RDONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return disk.ReadError(pathIn(p.dir, name), err)
	}
	defer func() { _ = file.Close() }()
	return p.archive.add(name, info.ModTime(), file)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
