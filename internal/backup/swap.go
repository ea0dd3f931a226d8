package backup

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	// These are in the pending folder.
	planName     = "plan.json"
	incomingName = "incoming"

	// swapMarker stands in the FORMAT file while the folder is part old and part
	// new. It is no version number, so every version of twentyone refuses the folder.
	swapMarker = "a backup is being restored\n"
)

// A plan says what a committed restore does to the entries at the top of the data folder.
type plan struct {
	// Kept is the folder to which everything that is replaced goes.
	Kept string `json:"kept"`
	// Incoming are replaced by the backup's, and Outgoing by nothing.
	Incoming []string `json:"incoming"`
	Outgoing []string `json:"outgoing"`
}

// Finished says what [Finish] did.
type Finished struct {
	// Interrupted is whether there was a restore to carry through.
	Interrupted bool
	// Kept is as in [Restored].
	Kept string
}

// Finish carries through a restore that was interrupted, if there is one.
func Finish(dataDir string) (Finished, error) {
	planPath := filepath.Join(dataDir, pendingName, planName)
	if !exists(planPath) {
		return Finished{}, nil
	}
	held, err := lockFolder(dataDir)
	if err != nil {
		return Finished{}, err
	}
	defer held.release()
	if !exists(planPath) {
		return Finished{}, nil // The restore was still running.
	}
	kept, err := swap(disk.OS, dataDir, held)
	return Finished{Interrupted: true, Kept: kept}, err
}

// swap follows the plan, from wherever an earlier swap stopped, and returns the
// folder with what was replaced.
func swap(fsys disk.FS, dir string, held *folderLocks) (kept string, err error) {
	defer func() {
		if err != nil {
			err = fault.New("the restore of %s is not finished: %w", text.Safe(dir), err).
				WithHint("nothing is lost: mend that, and the next command of twentyone finishes it")
		}
	}()
	pending := pathIn(dir, pendingName)
	p, err := readPlan(filepath.Join(pending, planName))
	if err != nil {
		return "", err
	}
	s := swapper{fs: fsys, dir: dir, incoming: filepath.Join(pending, incomingName), kept: pathIn(dir, p.Kept)}
	if runtime.GOOS == "windows" {
		held.releaseInner() // Windows moves no folder that has an open file, ours or a game's.
	}
	// The backup's marker moves last, so all is done once it has gone.
	if exists(pathIn(s.incoming, formatName)) {
		if err := s.run(p); err != nil {
			return "", err
		}
	}
	kept = s.kept
	if !exists(kept) || !holdsData(kept) && disk.RemoveAll(kept) == nil {
		kept = ""
	}
	if err := move(fsys, pending, pathIn(dir, stagingName)); err != nil {
		return "", err
	}
	_ = disk.RemoveAll(pathIn(dir, stagingName)) // If it stays, the next restore removes it.
	return kept, nil
}

func readPlan(path string) (plan, error) {
	var p plan
	content, err := disk.ReadText(path, maxManifestBytes)
	if err == nil {
		err = disk.ReadError(path, json.Unmarshal([]byte(content), &p))
	}
	isWrong := func(name string) bool { return !isPortable(name) || topOf(name) != name }
	if err == nil && (!strings.HasPrefix(p.Kept, keptPrefix) || slices.ContainsFunc(slices.Concat(p.Incoming, p.Outgoing, []string{p.Kept}), isWrong)) {
		err = fault.New("%s is damaged", text.Safe(path))
	}
	return p, err
}

// A swapper moves entries from the data folder to kept, and from incoming to the data folder.
type swapper struct {
	fs                  disk.FS
	dir, incoming, kept string
}

func (s swapper) run(p plan) error {
	if err := disk.MakeDir(s.fs, s.kept); err != nil {
		return err
	}
	if err := s.markFolder(); err != nil {
		return err
	}
	for _, name := range p.Outgoing {
		if err := s.keep(name); err != nil {
			return err
		}
	}
	for _, name := range p.Incoming {
		if !exists(pathIn(s.incoming, name)) {
			continue
		}
		if err := s.keep(name); err != nil {
			return err
		}
		if err := s.bringIn(name); err != nil {
			return err
		}
	}
	return s.bringIn(formatName)
}

// markFolder keeps a copy of the marker and replaces it. The file is never
// missing, because it is what makes ./data the data folder.
func (s swapper) markFolder() error {
	path := pathIn(s.dir, formatName)
	old, err := disk.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return disk.ReadError(path, err)
	}
	if err == nil && string(old) != swapMarker {
		if err := disk.Replace(s.fs, pathIn(s.kept, formatName), old); err != nil {
			return err
		}
	}
	return disk.Replace(s.fs, path, []byte(swapMarker))
}

func (s swapper) keep(name string) error {
	if !exists(pathIn(s.dir, name)) {
		return nil
	}
	return move(s.fs, pathIn(s.dir, name), freePath(pathIn(s.kept, name)))
}

func (s swapper) bringIn(name string) error {
	return move(s.fs, pathIn(s.incoming, name), pathIn(s.dir, name))
}

// move renames a file or a folder, durably.
func move(fsys disk.FS, from, to string) error {
	err := fsys.Rename(from, to)
	if err == nil {
		err = fsys.SyncDir(filepath.Dir(to))
	}
	if err == nil {
		err = fsys.SyncDir(filepath.Dir(from))
	}
	return disk.WriteError(to, err)
}
