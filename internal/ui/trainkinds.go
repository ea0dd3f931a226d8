package ui

import "github.com/twentyone-cli/twentyone/internal/enum"

// A Drill is one of the trainer's exercises. The zero Drill lets the player choose.
type Drill uint8

// The drills.
const (
	DrillStrategy Drill = iota + 1
	DrillCount
	DrillTrueCount
	DrillIndices
)

func (d Drill) String() string {
	return [...]string{"", "strategy", "count", "true-count", "indices"}[d]
}

// A Deal is how the count drill shows its cards.
type Deal uint8

// The ways to deal.
const (
	DealSingle Deal = iota
	DealPairs
	DealTable
	DealCountdown
)

var dealNames = enum.Names[Deal]{"single", "pairs", "table", "countdown"}

func (d Deal) String() string { return dealNames.Name(d) }

// UnmarshalText reads a way to deal by its name.
func (d *Deal) UnmarshalText(name []byte) error { return dealNames.Set(d, string(name)) }
