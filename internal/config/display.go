package config

import (
	"path/filepath"

	"github.com/twentyone-cli/twentyone/internal/enum"
)

// Display is how the full screen looks and is worked, for everyone who uses a data
// folder. It has a file of its own because earlier versions refuse a key that they
// do not know in settings.toml. The zero Display has the defaults.
type Display struct {
	Theme Theme     `toml:"theme"`
	Mouse MouseMode `toml:"mouse"`
	// Characters is written only once it is chosen, as earlier versions refuse its key.
	Characters Characters `toml:"characters,omitempty"`
	// Language holds for all that is written to a terminal, and not only for the full screen.
	Language Language `toml:"language,omitempty"`
}

func (d *Display) schema() schema {
	return schema{
		"theme": named(&d.Theme), "mouse": named(&d.Mouse),
		"characters": named(&d.Characters), "language": named(&d.Language),
	}
}

// LoadDisplay reads <data>/display.toml. With no file, and with an error, it returns the defaults.
func LoadDisplay(dataDir string) (Display, error) {
	var d Display
	if err := load(displayPath(dataDir), d.schema()); err != nil {
		return Display{}, err
	}
	return d, nil
}

// ChangeDisplay saves a change to the display's file, unless that is broken: see [LoadDisplay].
func ChangeDisplay(dataDir string, change func(*Display)) error {
	d, err := LoadDisplay(dataDir)
	if err != nil {
		return err
	}
	change(&d)
	return save(displayPath(dataDir), d)
}

func displayPath(dataDir string) string { return filepath.Join(dataDir, "display.toml") }

// Theme is the look of the full screen.
type Theme uint8

// The themes. ThemeAuto is felt where the terminal says that it has the colours, and otherwise outlines.
const (
	ThemeAuto Theme = iota
	ThemeFelt
	ThemeOutline
)

var themeNames = enum.Names[Theme]{"auto", "felt", "outline"}

func (t Theme) String() string { return themeNames.Name(t) }

// MarshalText writes the name, such as "felt".
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (t *Theme) UnmarshalText(name []byte) error { return themeNames.Set(t, string(name)) }

// MouseMode says whether the game takes the mouse, or leaves it to the terminal for selecting text.
type MouseMode uint8

// The mouse's modes.
const (
	MouseOn MouseMode = iota
	MouseOff
)

var mouseNames = enum.Names[MouseMode]{"on", "off"}

func (m MouseMode) String() string { return mouseNames.Name(m) }

// MarshalText writes the name, such as "on".
func (m MouseMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *MouseMode) UnmarshalText(name []byte) error { return mouseNames.Set(m, string(name)) }
