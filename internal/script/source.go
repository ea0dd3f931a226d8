// Package script runs the strategies, side bets and house rules that users write
// in Starlark. They run in package sandbox, which holds them to limits of time and
// memory. Start at [NewBot], [NewHouse] and [Check].
package script

import (
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const maxSourceBytes = 64 << 10

// Source is a script's text. A bot of a built-in level is a Source with only a Name.
type Source struct {
	// Name is what players call it: a shipped script's name, or its file's without .star.
	Name string
	// File is the name that errors give.
	File string
	Text string

	// checking is true while [Check] runs it.
	checking bool
	// print takes what the script prints. It may be nil.
	print func(line string)
	// onStuck is set by [Source.Inline].
	onStuck func(error)
	// counting is set by [Source.Counting].
	counting *counting
}

// Inline returns s for a simulation or a pricing, where a goroutine for each call would cost
// more than the call. The script runs on its caller's goroutine, which is held up
// if it is stuck in one step. Its error is then offered to stuck, which must have
// room for one, and whoever receives it must do without that goroutine.
func (s Source) Inline(stuck chan<- error) Source {
	s.onStuck = func(err error) {
		select {
		case stuck <- err:
		default:
		}
	}
	return s
}

// Hash names the text, or is "" for a built-in level.
func (s Source) Hash() string {
	if s.Text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(s.Text))
	return hex.EncodeToString(sum[:16])
}

func storedPath(dataDir, hash string) string { return filepath.Join(dataDir, "scripts", hash+".star") }

// Store saves a script in the data folder, once, so that a round can resume under it.
func Store(dataDir string, s Source) error {
	if _, err := Stored(dataDir, s.Name, s.Hash()); err == nil {
		return nil
	}
	path := storedPath(dataDir, s.Hash())
	if err := disk.MakeDir(disk.OS, filepath.Dir(path)); err != nil {
		return err
	}
	return disk.Replace(disk.OS, path, []byte(s.Text))
}

// Stored returns the script that Store saved.
func Stored(dataDir, name, hash string) (Source, error) {
	if hash == "" {
		return Source{Name: name}, nil
	}
	if _, err := hex.DecodeString(hash); err != nil {
		return Source{}, fault.New("the script %s has no valid hash", name)
	}
	s := Source{Name: name, File: storedPath(dataDir, hash)}
	content, err := disk.ReadFile(s.File)
	if err != nil {
		return s, disk.ReadError(s.File, err)
	}
	s.Text = string(content)
	if s.Hash() != hash {
		return s, fault.New("the stored copy of %s has been changed: %s", name, s.File)
	}
	return s, nil
}
