package backup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Restored describes a data folder after a restore.
type Restored struct {
	// Time is when the backup was made.
	Time time.Time
	// Kept is the folder that holds what was replaced, or "" if there was nothing.
	// It is a data folder itself.
	Kept     string
	Accounts []account.Info
}

// Restore makes the data folder, which may be missing, what it was when a backup
// was made. It verifies all of the backup first, and refuses with
// [account.ErrInUse] while a game or a server uses the folder.
//
// It works inside the folder, which may be a mount point or a link, and leaves
// alone whatever is neither twentyone's nor in the backup. If it is interrupted,
// either nothing has changed or [Finish] carries it through.
func Restore(dataDir, file string) (Restored, error) { return restore(disk.OS, dataDir, file) }

// restore makes through fsys the changes whose order matters in a crash.
func restore(fsys disk.FS, dir, file string) (Restored, error) {
	source, err := openArchive(file)
	if err != nil {
		return Restored{}, err
	}
	defer source.close()
	if _, err := Finish(dir); err != nil {
		return Restored{}, err
	}
	if _, err := account.NewStore(dir); dir == "" || isNewer(dir) {
		return Restored{}, err
	}
	if err := disk.MakeDir(fsys, dir); err != nil {
		return Restored{}, err
	}
	held, err := lockFolder(dir)
	if err != nil {
		return Restored{}, err
	}
	defer held.release()
	if err := stage(fsys, dir, source); err != nil {
		_ = disk.RemoveAll(pathIn(dir, stagingName)) // If it stays, the next restore removes it.
		return Restored{}, err
	}
	source.close() // It may be in a folder that moves, which Windows would refuse.
	kept, err := swap(fsys, dir, held)
	if err != nil {
		return Restored{}, err
	}
	restored := Restored{Time: source.manifest.Created, Kept: kept}
	store, err := account.NewStore(dir)
	if err == nil {
		restored.Accounts, err = store.List()
	}
	return restored, err
}

// isNewer tells a folder in a newer format from one whose marker is damaged.
func isNewer(dir string) bool {
	const maxFormatBytes = 64
	marker, _ := disk.ReadText(pathIn(dir, formatName), maxFormatBytes)
	version, _ := strconv.Atoi(strings.TrimSpace(marker))
	_, err := account.NewStore(dir)
	return version > 1 && errors.Is(err, account.ErrFormat)
}

// stage unpacks a backup beside the data, with the plan for the swap. Its last
// step commits the restore.
func stage(fsys disk.FS, dir string, source *archive) error {
	staging := pathIn(dir, stagingName)
	if err := disk.RemoveAll(staging); err != nil {
		return disk.WriteError(staging, err)
	}
	incoming := filepath.Join(staging, incomingName)
	if err := source.unpackAll(incoming); err != nil {
		return err
	}
	if source.entries[formatName] == nil {
		// A folder without a marker is in the first format.
		if err := disk.Replace(fsys, pathIn(incoming, formatName), []byte("1\n")); err != nil {
			return err
		}
	}
	plan, err := json.Marshal(newPlan(dir, source.manifest))
	if err != nil {
		return err
	}
	if err := disk.Replace(fsys, filepath.Join(staging, planName), plan); err != nil {
		return err
	}
	return move(fsys, staging, pathIn(dir, pendingName))
}

func newPlan(dir string, backup manifest) plan {
	var p plan
	for _, file := range backup.Files {
		p.Incoming = append(p.Incoming, topOf(file.Name))
	}
	slices.Sort(p.Incoming)
	p.Incoming = slices.DeleteFunc(slices.Compact(p.Incoming), func(name string) bool { return name == formatName })
	for _, name := range ownNames {
		if !slices.Contains(p.Incoming, name) {
			p.Outgoing = append(p.Outgoing, name)
		}
	}
	p.Kept = filepath.Base(freePath(pathIn(dir, keptPrefix+time.Now().Format("2006-01-02-150405"))))
	return p
}

// freePath returns path, with a number added if that is taken.
func freePath(path string) string {
	free := path
	for n := 2; exists(free); n++ {
		free = fmt.Sprintf("%s-%d", path, n)
	}
	return free
}

// holdsData reports whether a folder has more in it than a marker and empty files.
func holdsData(dir string) bool {
	found := false
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == pathIn(dir, formatName) {
			return err
		}
		info, err := entry.Info()
		found = found || err != nil || !info.Mode().IsRegular() || info.Size() > 0
		return nil
	})
	return found || err != nil
}

func inUse(dir, by, hint string) error {
	return fault.New("%s is %w, by %s", text.Safe(dir), account.ErrInUse, by).WithHint("%s", hint)
}
