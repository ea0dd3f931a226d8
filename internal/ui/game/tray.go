package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// mostChips is how many chips a tray holds.
const mostChips = 9

// smallChips fill the gap between a table's minimum and its own first chip.
var smallChips = []money.Cents{1 * money.Euro, 5 * money.Euro, 25 * money.Euro, 100 * money.Euro, 500 * money.Euro}

// trayChips returns a table's minimum, its own chips, and as many small chips between them as fit.
func trayChips(t ruleset.Table) []money.Cents {
	own := slices.DeleteFunc(slices.Clone(t.Chips), func(chip money.Cents) bool {
		return chip == t.Limits.Min || t.Limits.Check(chip, chip) != nil
	})
	chips := []money.Cents{t.Limits.Min}
	for _, chip := range smallChips {
		inGap := len(t.Chips) > 0 && t.Limits.Min < chip && chip < min(t.Chips[0], t.Limits.Max)
		if inGap && len(chips)+len(own) < mostChips {
			chips = append(chips, chip)
		}
	}
	chips = append(chips, own...)
	return chips[:min(len(chips), mostChips)]
}

// affordableChips returns the start of the tray: the chips that can be bet now.
func (w wager) affordableChips() []money.Cents {
	most := w.most()
	return slices.DeleteFunc(trayChips(w.Next), func(chip money.Cents) bool { return chip > most })
}

// tray returns the chips on offer. Its Bet is 0 if the balance covers no bet, or if
// the stakes that a chip would change are not alike.
func (w wager) tray() Tray {
	if !w.MayBet() {
		return Tray{}
	}
	tray := Tray{Chips: trayChips(w.Next), Most: w.most()}
	if tray.Most > 0 && (w.only > 0 || slices.Min(w.stakes()) == w.bet()) {
		tray.Bet = w.bet()
	}
	return tray
}

// bettingCircles returns the player's spots, with the offered bet on them if there is one.
func (w wager) bettingCircles() Circles {
	circles := Circles{Stakes: w.onEach(0), Only: w.only, Shown: w.circles}
	if w.MayBet() && w.most() > 0 {
		circles.Stakes = w.stakes()
	}
	return circles
}

// chipKeys are the clicks on the tray's chips, from the smallest.
func chipKeys() []prompt.Key {
	keys := make([]prompt.Key, mostChips)
	for i := range keys {
		keys[i] = prompt.ChipKey(i)
	}
	return keys
}
