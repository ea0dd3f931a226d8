package train

import (
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Drill is one of the trainer's exercises. The zero Drill is none of them.
type Drill uint8

// The drills.
const (
	DrillStrategy Drill = iota + 1
	DrillCount
	DrillTrueCount
	DrillIndices
)

var (
	drillWords = []lang.Word{"", "strategy", "count", "true-count", "indices"}
	drillNames = namesOf[Drill](drillWords)
)

// ParseDrill reads a drill as a player types it, in any language.
func ParseDrill(typed string) (Drill, error) { return parseWord[Drill](typed, drillWords) }

func (d Drill) String() string { return drillNames.Name(d) }

// UnmarshalText reads a drill by its name.
func (d *Drill) UnmarshalText(name []byte) error { return drillNames.Set(d, string(name)) }

// Deal is how the count drill shows its cards.
type Deal uint8

// The ways to deal.
const (
	DealSingle Deal = iota
	DealPairs
	DealTable
	DealCountdown
)

var (
	dealWords = []lang.Word{"single", "pairs", "table", "countdown"}
	dealNames = namesOf[Deal](dealWords)
)

// ParseDeal reads a way to deal as a player types it, in any language.
func ParseDeal(typed string) (Deal, error) { return parseWord[Deal](typed, dealWords) }

func (d Deal) String() string { return dealNames.Name(d) }

// UnmarshalText reads a way to deal by its name.
func (d *Deal) UnmarshalText(name []byte) error { return dealNames.Set(d, string(name)) }

// Only is the part of the chart that a drill asks about.
type Only uint8

// The parts.
const (
	All Only = iota
	Hard
	Soft
	Pairs
)

var (
	onlyWords = []lang.Word{"all", "hard", "soft", "pairs"}
	onlyNames = namesOf[Only](onlyWords)
)

// ParseOnly reads a part of the chart as a player types it, in any language.
func ParseOnly(typed string) (Only, error) { return parseWord[Only](typed, onlyWords) }

func (o Only) String() string { return onlyNames.Name(o) }

// UnmarshalText reads a name, in any letter case.
func (o *Only) UnmarshalText(name []byte) error { return onlyNames.Set(o, string(name)) }

// has reports whether a cell is in this part. Insurance, which is the zero cell, is only in All.
func (o Only) has(cell strategy.Cell) bool {
	if o == All {
		return true
	}
	partOfKind := [...]Only{strategy.Hard: Hard, strategy.Soft: Soft, strategy.Pair: Pairs}
	return cell != strategy.Cell{} && o == partOfKind[cell.Kind]
}
