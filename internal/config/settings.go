package config

import (
	"path/filepath"

	"github.com/google/uuid"
	"github.com/pelletier/go-toml/v2"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Settings are shared by everyone who uses a data folder. The zero Settings are
// the defaults. A new field needs a tag, and the same key in the schema.
type Settings struct {
	LastAccount uuid.UUID `toml:"last-account,omitzero"`
	Pace        Pace      `toml:"pace"`
	Color       ColorMode `toml:"color"`
}

func (s *Settings) schema() schema {
	return schema{"last-account": named(&s.LastAccount), "pace": named(&s.Pace), "color": named(&s.Color)}
}

// LoadSettings reads <data>/settings.toml. With no file, and with an error, it
// returns the defaults.
func LoadSettings(dataDir string) (Settings, error) {
	var s Settings
	if err := load(settingsPath(dataDir), s.schema()); err != nil {
		return Settings{}, err
	}
	return s, nil
}

// Save replaces the settings file, unless it is broken: see [LoadSettings].
func (s Settings) Save(dataDir string) error {
	if _, err := LoadSettings(dataDir); err != nil {
		return err
	}
	return save(settingsPath(dataDir), s)
}

func settingsPath(dataDir string) string { return filepath.Join(dataDir, "settings.toml") }

// Tip names advice that a player is given only once.
type Tip string

// Player is one account's own settings. The zero Player has the defaults. A new
// field needs a tag, and the same key in the schema.
type Player struct {
	// Table is a name or an absolute path. "" is classic.
	Table     string            `toml:"table,omitempty"`
	Aces      blackjack.AceMode `toml:"aces"`
	Coach     CoachMode         `toml:"coach,omitempty"`
	CountMode CountMode         `toml:"count-mode,omitempty"`
	// Told lists the tips that the player has been given.
	Told []Tip `toml:"told,omitempty"`
}

func (p *Player) schema() schema {
	return schema{
		"table":      single(&p.Table, verbatim[string]),
		"aces":       named(&p.Aces),
		"coach":      named(&p.Coach),
		"count-mode": named(&p.CountMode),
		"told":       list(&p.Told, verbatim[Tip]),
	}
}

// LoadPlayer reads <data>/players/<id>.toml. With no file, and with an error,
// it returns the defaults.
func LoadPlayer(dataDir string, id uuid.UUID) (Player, error) {
	var p Player
	if err := load(playerPath(dataDir, id), p.schema()); err != nil {
		return Player{}, err
	}
	return p, nil
}

// Save replaces the player's file, unless it is broken: see [LoadPlayer].
func (p Player) Save(dataDir string, id uuid.UUID) error {
	if _, err := LoadPlayer(dataDir, id); err != nil {
		return err
	}
	return save(playerPath(dataDir, id), p)
}

func playerPath(dataDir string, id uuid.UUID) string {
	return filepath.Join(dataDir, "players", id.String()+".toml")
}

func load(path string, keys schema) error {
	_, err := readFile(path, keys)
	if err == nil || isAbsent(err) {
		return nil
	}
	const reset = "delete the file to go back to the defaults"
	if hint := fault.Hint(err); hint != "" {
		return fault.Input("%w", err).WithHint("%s (or %s)", hint, lang.Text(reset))
	}
	return fault.Input("%w", err).WithHint(reset)
}

func save[T Settings | Player | Preferences | Display](path string, settings T) error {
	content, err := toml.Marshal(settings)
	if err != nil {
		return err
	}
	if err := disk.MakeDir(disk.OS, filepath.Dir(path)); err != nil {
		return err
	}
	return disk.Replace(disk.OS, path, content)
}
