package config

import (
	"time"

	"github.com/twentyone-cli/twentyone/internal/enum"
)

// Pace is how fast the cards are dealt on the screen.
type Pace uint8

// The paces. The default is quick.
const (
	PaceQuick Pace = iota
	PaceInstant
	PaceCasino
)

var paceNames = enum.Names[Pace]{"quick", "instant", "casino"}

func (p Pace) String() string { return paceNames.Name(p) }

// Beat is how long a screen rests on each card.
func (p Pace) Beat() time.Duration {
	return map[Pace]time.Duration{PaceQuick: time.Second / 4, PaceCasino: time.Second}[p]
}

// MarshalText writes the name, such as "quick".
func (p Pace) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (p *Pace) UnmarshalText(name []byte) error { return paceNames.Set(p, string(name)) }

// ColorMode says when output is coloured.
type ColorMode uint8

// The colour modes. ColorAuto colours only a terminal.
const (
	ColorAuto ColorMode = iota
	ColorAlways
	ColorNever
)

var colorNames = enum.Names[ColorMode]{"auto", "always", "never"}

func (m ColorMode) String() string { return colorNames.Name(m) }

// MarshalText writes the name, such as "auto".
func (m ColorMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *ColorMode) UnmarshalText(name []byte) error { return colorNames.Set(m, string(name)) }

// CoachMode says when the coach speaks.
type CoachMode uint8

// The coach's modes. With CoachOff it speaks only when asked, with CoachReview
// after a round with a mistake, and with CoachAlways before each move too.
const (
	CoachOff CoachMode = iota
	CoachReview
	CoachAlways
)

var coachNames = enum.Names[CoachMode]{"off", "review", "always"}

func (m CoachMode) String() string { return coachNames.Name(m) }

// MarshalText writes the name, such as "review".
func (m CoachMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *CoachMode) UnmarshalText(name []byte) error { return coachNames.Set(m, string(name)) }

// CountMode says what the table does about the count.
type CountMode uint8

// The count's modes. CountShow shows it beside the shoe, and CountAsk asks for it
// now and then between rounds.
const (
	CountOff CountMode = iota
	CountShow
	CountAsk
)

var countNames = enum.Names[CountMode]{"off", "show", "ask"}

func (m CountMode) String() string { return countNames.Name(m) }

// MarshalText writes the name, such as "show".
func (m CountMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *CountMode) UnmarshalText(name []byte) error { return countNames.Set(m, string(name)) }
