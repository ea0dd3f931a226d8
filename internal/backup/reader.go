package backup

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// An archive is a backup that is open for reading.
type archive struct {
	file     disk.File
	path     string
	entries  map[string]*zip.File
	manifest manifest
}

// isBackup reports whether a file looks like a backup, without verifying it.
func isBackup(file string) bool {
	reader, err := zip.OpenReader(file)
	if err != nil {
		return false
	}
	defer func() { _ = reader.Close() }()
	return slices.ContainsFunc(reader.File, func(entry *zip.File) bool { return entry.Name == manifestName })
}

// openArchive opens a backup, and verifies every byte of every file in it.
func openArchive(name string) (*archive, error) {
	file, err := disk.OS.Open(name, os.O_RDONLY)
	if err != nil {
		return nil, fault.Input("%w", disk.ReadError(name, err)).WithHint(nameOneHint)
	}
	a := &archive{file: file, path: name, entries: map[string]*zip.File{}}
	for _, step := range []func() error{a.readEntries, a.readManifest, a.checkList, a.checkContents, a.checkFormat} {
		if err := step(); err != nil {
			a.close()
			return nil, err
		}
	}
	return a, nil
}

func (a *archive) close() { _ = a.file.Close() }

const nameOneHint = "name a file that `twentyone backup create` made"

func (a *archive) notBackup() error {
	return fault.Input("%s is not a backup of twentyone", text.Safe(a.path)).WithHint(nameOneHint)
}

func (a *archive) damaged(format string, args ...any) error {
	return fault.Input("%s is damaged: %s", text.Safe(a.path), fmt.Sprintf(format, args...)).
		WithHint("nothing was changed: use another copy of it, or another backup")
}

func (a *archive) newer() error {
	return fault.Input("%w: a newer twentyone made %s", account.ErrFormat, text.Safe(a.path)).WithHint("upgrade twentyone")
}

func (a *archive) readEntries() error {
	info, err := a.file.Stat()
	if err != nil {
		return disk.ReadError(a.path, err)
	}
	reader, err := zip.NewReader(a.file, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		var start [2]byte
		if _, err := a.file.ReadAt(start[:], 0); err != nil || string(start[:]) != "PK" {
			return a.notBackup()
		}
		return a.damaged("it is cut short, or its list of files cannot be read")
	}
	for _, entry := range reader.File {
		if a.entries[entry.Name] != nil {
			return a.damaged("it holds %.80q twice", entry.Name)
		}
		// Other tools list folders too, when they pack a backup again.
		if !entry.Mode().IsDir() {
			a.entries[entry.Name] = entry
		}
	}
	return nil
}

func (a *archive) readManifest() error {
	entry := a.entries[manifestName]
	if entry == nil {
		return a.notBackup()
	}
	delete(a.entries, manifestName)
	if entry.UncompressedSize64 > maxManifestBytes {
		return a.damaged("its list of files is over the limit of 64 MiB")
	}
	var list bytes.Buffer
	if err := a.copyEntry(&list, entry); err != nil {
		return err
	}
	// A field of the wrong type does not keep the format from being read.
	err := json.Unmarshal(list.Bytes(), &a.manifest)
	switch {
	case a.manifest.Format > archiveFormat:
		return a.newer()
	case err != nil || a.manifest.Format < 1 || len(a.manifest.Files) == 0:
		return a.damaged("its list of files cannot be read")
	}
	return nil
}

// checkList holds the archive's entries to the manifest and to the limits.
func (a *archive) checkList() error {
	listed := map[string]bool{}
	room := int64(maxBytes)
	for _, file := range a.manifest.Files {
		entry := a.entries[file.Name]
		switch {
		case !isPortable(file.Name) || isLeftOut(file.Name):
			return a.damaged("%.80q has no place in a backup", file.Name)
		case file.Size > room || len(listed) == maxFiles:
			return a.damaged("it holds more than a backup may: %s", limits())
		case entry == nil || listed[file.Name]:
			return a.damaged("%.80q is missing", file.Name)
		case !entry.Mode().IsRegular():
			return a.damaged("%.80q is a link or a device, not a file", file.Name)
		case file.Size < 0 || entry.UncompressedSize64 != uint64(file.Size):
			return a.damaged("%.80q has the wrong size", file.Name)
		}
		listed[file.Name] = true
		room -= file.Size
	}
	for name := range a.entries {
		if !listed[name] {
			return a.damaged("%.80q is not on its list of files", name)
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if listed[folder] || folder == formatName {
				return a.damaged("%.80q is both a file and a folder", folder)
			}
		}
	}
	return nil
}

func (a *archive) checkContents() error {
	for _, file := range a.manifest.Files {
		if err := a.copyFile(io.Discard, file); err != nil {
			return err
		}
	}
	return nil
}

// checkFormat asks package account, which knows the formats, about a folder that
// holds only the backup's marker.
func (a *archive) checkFormat() error {
	i := slices.IndexFunc(a.manifest.Files, func(file manifestFile) bool { return file.Name == formatName })
	if i < 0 {
		return nil
	}
	trial, err := os.MkdirTemp("", "twentyone-")
	if err != nil {
		return disk.WriteError(os.TempDir(), err)
	}
	defer func() { _ = disk.RemoveAll(trial) }()
	if err := a.unpack(trial, a.manifest.Files[i]); err != nil {
		return err
	}
	if isNewer(trial) {
		return a.newer()
	}
	if _, err := account.NewStore(trial); err != nil {
		return a.damaged("its %s holds no version number", formatName)
	}
	return nil
}

// copyEntry returns a failure of out as it is. Package zip stops at the entry's stated size.
func (a *archive) copyEntry(out io.Writer, entry *zip.File) error {
	content, err := entry.Open()
	if err != nil {
		return a.damaged("%.80q cannot be read", entry.Name)
	}
	defer func() { _ = content.Close() }()
	in := &watchedReader{Reader: content}
	_, err = io.Copy(out, in)
	if in.err != nil {
		return a.damaged("%.80q cannot be read", entry.Name)
	}
	return err
}

func (a *archive) copyFile(out io.Writer, file manifestFile) error {
	sum := sha256.New()
	if err := a.copyEntry(io.MultiWriter(out, sum), a.entries[file.Name]); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != file.SHA256 {
		return a.damaged("%.80q does not match its checksum", file.Name)
	}
	return nil
}

// unpack writes one file under dir, and syncs it.
func (a *archive) unpack(dir string, file manifestFile) error {
	target := pathIn(dir, file.Name)
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return disk.WriteError(target, err)
	}
	out, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return disk.WriteError(target, err)
	}
	err = cmp.Or(a.copyFile(out, file), out.Sync(), out.Close())
	if fault.IsInput(err) {
		return err
	}
	return disk.WriteError(target, err)
}

// unpackAll writes every file under dir, and syncs the folders too.
func (a *archive) unpackAll(dir string) error {
	folders := map[string]bool{".": true}
	for _, file := range a.manifest.Files {
		if err := a.unpack(dir, file); err != nil {
			return err
		}
		for folder := path.Dir(file.Name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	for folder := range folders {
		if err := disk.OS.SyncDir(pathIn(dir, folder)); err != nil {
			return disk.WriteError(dir, err)
		}
	}
	return nil
}
