//go:build unix

package mishaptest

import (
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/backup"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

const tableLog = "shared/1.log"

var seeds = flag.Uint64("seeds", longtest.Size[uint64](20, 150), "how many seeds to run")

// TestTheBooksHoldThroughMishaps gives each seed one to three mishaps.
func TestTheBooksHoldThroughMishaps(t *testing.T) {
	files, people := register(t)
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			live(t, seed, files, people)
		})
	}
}

// life is a house, with the copies that were made of its folder.
type life struct {
	*house
	snapshots []snapshot
	backups   []string
	// owed are the losses that must have been reported once the server has started again.
	owed []loss
}

// live plays through some mishaps, and audits the books.
func live(tb testing.TB, seed uint64, files snapshot, people []person) {
	l := life{house: newHouse(tb, seed)}
	defer l.close()
	for _, p := range people {
		l.people = append(l.people, &p)
	}
	l.overwriteAll(files)
	l.start()
	for range 1 + l.random.IntN(3) {
		for range 1 + l.random.IntN(3) {
			l.play(l.random.IntN(15))
			l.keepCopy()
		}
		l.play(l.random.IntN(25))
		l.suffer()
		l.play(l.random.IntN(10))
		if l.random.IntN(3) > 0 {
			l.restart()
		}
	}
	l.restart()
	l.closeTheBooks()
	l.audit()
}

func (l *life) keepCopy() {
	l.note("take snapshot %d", len(l.snapshots))
	l.snapshots = append(l.snapshots, l.copy())
	if l.random.IntN(4) == 0 {
		file := filepath.Join(filepath.Dir(l.dir), fmt.Sprintf("backup-%d.zip", len(l.backups)))
		_, err := backup.Create(l.dir, file)
		l.must(err)
		l.backups = append(l.backups, file)
	}
}

func (l *life) restart() {
	l.stopAll()
	// A loss that a repair has dealt with is not the server's to report.
	if len(l.owed) == 0 && l.random.IntN(8) == 0 {
		l.repair()
	}
	l.start()
	l.wantReported(l.owed)
	l.owed = nil
}

// suffer makes one mishap happen, as often with the programs running as not.
func (l *life) suffer() {
	if l.random.IntN(2) == 0 {
		l.stopAll()
	}
	before := l.copy()
	toldBefore := len(l.told.String())
	switch dice := l.random.IntN(10); {
	case dice == 0:
		l.kill()
		l.owed = nil
		return
	case dice == 1 && len(l.backups) > 0:
		l.stopAll()
		file := l.backups[l.random.IntN(len(l.backups))]
		l.note("restore %s", filepath.Base(file))
		_, err := backup.Restore(l.dir, file)
		l.must(err)
	case dice <= 3:
		l.upsetFolder(before)
	default:
		l.upsetFile(before)
	}
	// A later mishap may destroy the evidence of an earlier one.
	l.owed = l.lossesShown(before, l.copy(), toldBefore)
}

// kill leaves the files as a kill would in the middle of a shared move: the log has
// it, and each journal has all, part or none of its record.
func (l *life) kill() {
	l.start()
	before := l.copy()
	for _, p := range l.people {
		if l.moveTogether(p, true) {
			break
		}
	}
	l.stopAll()
	after := l.copy()
	for _, p := range l.people {
		old, whole := before[p.journal()], after[p.journal()]
		if len(whole) > len(old) && old != nil {
			size := []int{len(old), len(old) + l.random.IntN(len(whole)-len(old)), len(whole)}[l.random.IntN(3)]
			l.note("a kill leaves %s's journal at %d bytes, between %d and %d", p.name, size, len(old), len(whole))
			l.overwrite(p.journal(), whole[:size])
		}
	}
}

func (l *life) upsetFolder(now snapshot) {
	number := l.random.IntN(len(l.snapshots))
	switch l.random.IntN(3) {
	case 0:
		l.note("swap the folder for a copy")
		l.replaceAll(now)
	case 1:
		l.note("swap the folder for snapshot %d", number)
		l.replaceAll(l.snapshots[number])
	default:
		l.note("copy snapshot %d over the folder", number)
		l.overwriteAll(l.snapshots[number])
	}
}

func (l *life) upsetFile(now snapshot) {
	names := now.names()
	name := []string{l.people[0].journal(), l.people[1].journal(), tableLog, tableLog, names[l.random.IntN(len(names))]}[l.random.IntN(5)]
	number := l.random.IntN(len(l.snapshots))
	older, had := l.snapshots[number][name]
	current, has := now[name]
	switch dice := l.random.IntN(8); {
	case dice >= 6 && has:
		l.conflict(name, current)
	case dice >= 6 && had:
		l.conflict(name, older)
	case dice == 0 && has:
		l.note("swap %s for a copy", name)
		l.replace(name, current)
	case dice == 1 || !had:
		l.note("lose %s", name)
		l.lose(name)
	case dice <= 3:
		l.note("swap %s for that of snapshot %d", name, number)
		l.replace(name, older)
	default:
		l.note("copy %s of snapshot %d over it", name, number)
		l.overwrite(name, older)
	}
}

// conflict puts a copy beside a file, under a name such as sync tools give.
func (l *life) conflict(name string, content []byte) {
	marks := []string{"-LAPTOP", " (conflicted copy)", " 2", ".sync-conflict-20240101-120000-ABCDEFG"}
	extension := filepath.Ext(name)
	copied := strings.TrimSuffix(name, extension) + marks[l.random.IntN(len(marks))] + extension
	l.note("a conflicted copy appears: %s", copied)
	l.replace(copied, content)
}
