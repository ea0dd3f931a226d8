package shared

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var (
	// A server numbers its tables from 1, and writes each number in one way.
	tableNumber = lazy.Regexp(`^[1-9][0-9]{0,8}$`)
	// These files hold no state of a table, or are still being written.
	notACopy = lazy.Regexp(`\.log\.torn-|(^|\.)(lock|tmp)$`)
)

// tableOfLog returns the table whose log has this file name. It reports false
// for every name that a server does not give, such as a sync tool makes.
func tableOfLog(file string) (id string, ok bool) {
	id, ok = strings.CutSuffix(file, logSuffix)
	return id, ok && tableNumber().MatchString(id)
}

// logFiles lists the folder of the logs, which need not exist.
func (all *Tables) logFiles() ([]string, error) {
	files, err := all.options.FS.List(all.logDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(all.logDir(), err)
	}
	return files, nil
}

// LogCopy is the path of a file among the logs that holds records, and is no
// table's log: a sync tool's conflicted copy, a backup, or what was kept when a log
// was replaced. Nothing in it counts.
type LogCopy string

// Warning names the copy. Its hint says what to do.
func (c LogCopy) Warning() error {
	return fault.New("%s is a copy of a shared table's log, and is not used", text.Safe(string(c))).
		WithHint("delete it, or move it out of the folder: the journals hold the money, and a stake that has no round is returned")
}

// Copies finds the copies of logs. It takes no lock and changes nothing.
func (all *Tables) Copies() (copies []LogCopy, err error) {
	files, err := all.logFiles()
	for _, file := range files {
		_, isLog := tableOfLog(file)
		path := filepath.Join(all.logDir(), file)
		if !isLog && !notACopy().MatchString(file) && all.holdsRecords(path) {
			copies = append(copies, LogCopy(path))
		}
	}
	return copies, err
}

func (all *Tables) holdsRecords(path string) bool {
	var unreadable error // Such a file is not known to be a copy.
	for range journal.Intact(journal.Inspect(all.options.FS, path), &unreadable) {
		return true
	}
	return false
}
