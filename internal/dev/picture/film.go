package main

import (
	"crypto/sha256"
	"fmt"
	"time"
)

const (
	columns, rows = 112, 38

	cards       = "8s 6d 8h Kc 3d Qh Js 9c As 9d Kh 7c"
	description = "twentyone in a terminal: split eights and a double win against a six, and then comes a blackjack"
)

// step is a key, and the screen at which the game then waits for the next.
type step struct {
	key string
	// until is on that screen, and on none before it since the key.
	until string
	// hold is how long the film rests there.
	hold time.Duration
}

// The steps split eights, double the first, win both, and are dealt a blackjack.
var steps = []step{
	{"", "Deal €10", 700 * time.Millisecond},
	{">", "Deal €20", 800 * time.Millisecond},
	{"\r", "Split", 1200 * time.Millisecond},
	{"p", "▸ 11", 1200 * time.Millisecond},
	{"d", "▸ 18", 1200 * time.Millisecond},
	{"s", "Deal €20", 2500 * time.Millisecond},
	{"\r", "€1,090.00", 3500 * time.Millisecond},
}

// stillStep ends at the screen that a reader sees who wants no motion.
const stillStep = 5

// ink is how a glyph is written. Its colour is in CSS's form.
type ink struct {
	color string
	bold  bool
}

type cell struct {
	// glyph is empty in a blank cell, which has no ink.
	glyph      string
	ink        ink
	background string
}

type screen [rows][columns]cell

type frame struct {
	screen *screen
	at     time.Duration
}

// film is a sitting, frame by frame.
type film struct {
	frames []frame
	length time.Duration
	// still is the index of the frame that stands for the rest.
	still int
	// fingerprint is that of the screens at which the game waits.
	fingerprint string
}

// fingerprint changes when the screens do, or the way that they are drawn. The
// frames between them are left out, as they depend on the machine's timing.
func fingerprint(waits []*screen) string {
	f := &film{}
	for i, s := range waits {
		f.frames = append(f.frames, frame{s, f.length})
		f.length += steps[i].hold
	}
	f.still = stillStep
	return fmt.Sprintf("%x", sha256.Sum256([]byte(draw(f))))
}
