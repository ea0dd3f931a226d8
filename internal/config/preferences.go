package config

import (
	"path/filepath"
	"strconv"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Preferences are more of one account's settings. They have a file of their own,
// because the first release refuses a [Player] file with a key that it does not know.
type Preferences struct {
	// Bots are levels, or the absolute paths of scripts.
	Bots    []string    `toml:"bots,omitempty"`
	Confirm ConfirmMode `toml:"confirm,omitempty"`
	// Spots is how many the player takes at a table of their own. 0 means one.
	Spots int `toml:"spots,omitzero"`
}

func (p *Preferences) schema() schema {
	return schema{"bots": list(&p.Bots, verbatim[string]), "confirm": named(&p.Confirm), "spots": single(&p.Spots, parseSpots)}
}

func parseSpots(written string) (int, error) {
	spots, err := strconv.Atoi(written)
	if err != nil || spots < 1 || spots > history.MaxSpots {
		return 0, fault.Input("%q is not a number from 1 to %d", text.Truncate(written, 40), history.MaxSpots)
	}
	return spots, nil
}

// LoadPreferences reads <data>/players/<id>.preferences.toml. With no file, and
// with an error, it returns the defaults.
func LoadPreferences(dataDir string, id uuid.UUID) (Preferences, error) {
	var p Preferences
	if err := load(preferencesPath(dataDir, id), p.schema()); err != nil {
		return Preferences{}, err
	}
	return p, nil
}

// Save replaces the file, unless it is broken: see [LoadPreferences].
func (p Preferences) Save(dataDir string, id uuid.UUID) error {
	if _, err := LoadPreferences(dataDir, id); err != nil {
		return err
	}
	return save(preferencesPath(dataDir, id), p)
}

func preferencesPath(dataDir string, id uuid.UUID) string {
	return filepath.Join(dataDir, "players", id.String()+".preferences.toml")
}

// ConfirmMode says where a move that is plainly a slip has to be confirmed.
type ConfirmMode uint8

// The modes. ConfirmOn asks on the screen, where one key makes a move, and
// ConfirmAlways in plain mode on a terminal too. A pipe is never asked.
const (
	ConfirmOn ConfirmMode = iota
	ConfirmAlways
	ConfirmOff
)

var confirmNames = enum.Names[ConfirmMode]{"on", "always", "off"}

func (m ConfirmMode) String() string { return confirmNames.Name(m) }

// MarshalText writes the name, such as "off".
func (m ConfirmMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *ConfirmMode) UnmarshalText(name []byte) error { return confirmNames.Set(m, string(name)) }
