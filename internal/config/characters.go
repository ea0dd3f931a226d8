package config

import "github.com/twentyone-cli/twentyone/internal/enum"

// Characters says which characters the full screen and reports are drawn with.
type Characters uint8

// The choices of characters. CharactersAuto is Unicode unless the locale lacks it.
// CharactersWide is for a terminal that draws suits and box lines two cells wide.
const (
	CharactersAuto Characters = iota
	CharactersUnicode
	CharactersWide
	CharactersASCII
)

var characterNames = enum.Names[Characters]{"auto", "unicode", "wide", "ascii"}

func (c Characters) String() string { return characterNames.Name(c) }

// MarshalText writes the name, such as "ascii".
func (c Characters) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (c *Characters) UnmarshalText(name []byte) error { return characterNames.Set(c, string(name)) }
