// Package backup saves a data folder as a zip archive, and puts one back. Start
// at [Create] and [Restore].
package backup

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// Names in this package are relative to the data folder, with slashes.
const (
	formatName   = "FORMAT"
	manifestName = "twentyone-backup.json"

	namesLock   = "accounts/names.lock"
	tablesLock  = "shared/lock"
	serverLock  = "server/lock"
	restoreLock = "restore.lock"

	// stagingName is the folder into which a restore unpacks. It becomes
	// pendingName once it is whole, and from then on the restore is carried through.
	stagingName = "restoring.tmp"
	pendingName = "restoring"
	// keptPrefix starts the name of a folder that holds what a restore replaced.
	keptPrefix = "before-restore-"
)

// ownNames are the entries of a data folder that a restore replaces even if the
// backup has no such entry.
var ownNames = []string{"accounts", "cache", "challenges", "display.toml", "players", "scripts", "server", "settings.toml", "shared", "tables", "training", "trash"}

// isLeftOut reports whether a file or folder has no place in a backup. The
// server's logins are left out so that no restore brings back one that was revoked.
// Hidden entries at the top belong to other programs, such as git or a sync tool.
func isLeftOut(name string) bool {
	top := topOf(name)
	base := path.Base(name)
	return slices.Contains([]string{"cache", "lost+found", stagingName, pendingName}, top) ||
		strings.HasPrefix(top, ".") || strings.HasPrefix(top, keptPrefix) ||
		name == manifestName || strings.HasPrefix(name+"/", "server/tokens/") ||
		base == "lock" || path.Ext(base) == ".lock" || path.Ext(base) == ".tmp"
}

// isPortable reports whether a name stays inside its folder, and means one thing on every system.
func isPortable(name string) bool {
	const maxNameBytes = 1024
	return len(name) <= maxNameBytes && name == path.Clean(name) && name != "." && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, "\\\x00") && strings.ToValidUTF8(name, "") == name
}

// isJournal does not take a copy for a journal, such as a sync tool makes under a longer name.
func isJournal(name string) bool {
	id, ok := strings.CutSuffix(path.Base(name), ".journal")
	return ok && uuid.Validate(id) == nil && slices.Contains([]string{"accounts", "trash"}, path.Dir(name))
}

func isLog(name string) bool { return path.Dir(name) == "shared" && path.Ext(name) == ".log" }

func topOf(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return top
}

func pathIn(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
