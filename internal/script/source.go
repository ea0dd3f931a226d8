// Package script runs the strategies, side bets and house rules that users write
// in Starlark. Scripts have no files, network or clock, and are stopped if they
// take too long or too much memory.
package script

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// maxSource is the size of the largest script, in bytes.
const maxSource = 64 << 10

// Source is a script's text. A bot of a built-in level is a Source with only a Name.
type Source struct {
	Name string // for players: a shipped script's name, or its file's without .star
	File string // for errors
	Text string

	checking bool              // it is being run by [Check]
	print    func(line string) // where print goes, if anywhere
}

// Hash names the text, or is "" for a built-in level.
func (s Source) Hash() string {
	if s.Text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(s.Text))
	return hex.EncodeToString(sum[:16])
}

func keptPath(dataDir, hash string) string { return filepath.Join(dataDir, "scripts", hash+".star") }

// Store saves a script in the data folder, once, so that a round can resume under it.
func Store(dataDir string, s Source) error {
	if _, err := Stored(dataDir, s.Name, s.Hash()); err == nil {
		return nil
	}
	path := keptPath(dataDir, s.Hash())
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
	s := Source{Name: name, File: keptPath(dataDir, hash)}
	content, err := os.ReadFile(s.File)
	if err != nil {
		return s, disk.ReadError(s.File, err)
	}
	if s.Text = string(content); s.Hash() != hash {
		return s, fault.New("the stored copy of %s has been changed: %s", name, s.File)
	}
	return s, nil
}
