package words

import (
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Tone is what a line means, and so its colour.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Player
	Dealer
	Win
	Loss
	Info
)

// ToneOf returns the tone of a net result.
func ToneOf(net money.Cents) Tone {
	switch {
	case net > 0:
		return Win
	case net < 0:
		return Loss
	}
	return Info
}

// Line is one event, told two ways. Either may be empty.
type Line struct {
	// Full is for someone who cannot see the table.
	Full string
	// Brief is for someone who can.
	Brief string
	Tone  Tone
}

// Say translates a format, and returns a line that is the same both ways.
func Say(tone Tone, format string, args ...any) Line {
	s := lang.Sprintf(format, args...)
	return Line{Full: s, Brief: s, Tone: tone}
}
