package train

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const (
	folderName  = "training"
	maxFileSize = 8 << 20
	lockWait    = 2 * time.Second
)

// storedFile is the content of a file in the training folder.
type storedFile interface{ plausible() bool }

// readStored fills in file, unless there is none yet. A damaged one is moved to aside,
// and file is then of no use. One of a later version is refused, and left as it is.
func readStored(path string, version int, file storedFile) (aside string, err error) {
	data, err := readCapped(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", disk.ReadError(path, err)
	}
	var head struct{ Version int }
	content := []byte(disk.Decode(data))
	if json.Unmarshal(content, &head) == nil && head.Version > version {
		return "", fault.New("%s was saved by a newer twentyone", path).WithHint("upgrade, or train without an account")
	}
	if len(data) > maxFileSize || json.Unmarshal(content, file) != nil || !file.plausible() {
		return setAside(path)
	}
	return "", nil
}

func readCapped(path string) ([]byte, error) {
	file, err := disk.OpenFile(filepath.Clean(path), os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	return data, errors.Join(err, file.Close())
}

// setAside moves a damaged file to a name that no earlier one has.
func setAside(path string) (string, error) {
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			break
		}
		aside = fmt.Sprint(path, ".damaged-", n)
	}
	if err := disk.OS.Rename(path, aside); err != nil {
		return "", disk.WriteError(aside, err)
	}
	return aside, nil
}

// whileLocked keeps other programs from saving in a file's folder while update runs.
func whileLocked(path string, update func() error) error {
	if err := disk.MakeDir(disk.OS, filepath.Dir(path)); err != nil {
		return disk.WriteError(path, err)
	}
	lock, err := disk.OS.Lock(filepath.Join(filepath.Dir(path), "lock"), lockWait)
	if err != nil {
		return disk.WriteError(path, err)
	}
	// If closing fails, the end of the process frees the lock.
	defer func() { _ = lock.Close() }()
	return update()
}

func writeStored(path string, file storedFile) error {
	data, err := json.Marshal(file)
	if err == nil {
		err = disk.Replace(disk.OS, path, append(data, '\n'))
	}
	return disk.WriteError(path, err)
}
