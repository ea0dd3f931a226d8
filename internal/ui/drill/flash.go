package drill

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
)

// flashTimer returns a channel that is closed when a flash has had its time. The caller stops the timer.
func flashTimer(s *train.Session, flash train.Flash) (<-chan struct{}, clockwork.Timer) {
	timeUp := make(chan struct{})
	return timeUp, s.Clock.AfterFunc(s.FlashTime(flash), func() { close(timeUp) })
}

// drawFlash draws the flash with that index in its run. It moves every other one
// aside, so that two like cards are seen as two.
func drawFlash(flash train.Flash, index, width, height int) []string {
	if len(flash.Table.Seats) > 0 {
		return drawTable(flash.Table, width, height)
	}
	indent := strings.Repeat(" ", 2+index%2*3)
	rows := felt.Large.Cards(flash.Cards, paint.Player, width)
	for i := range rows {
		rows[i] = indent + rows[i]
	}
	return rows
}

// drawTable draws the dealer above every seat's hands, without totals. If the
// cards do not fit, it lists them.
func drawTable(table blackjack.View, width, height int) []string {
	dealer := slices.Clone(table.Dealer.Cards)
	if table.HoleCard {
		dealer = append(dealer, deck.Card{})
	}
	var hands []blackjack.Hand
	for _, seat := range table.Seats {
		hands = append(hands, seat.Hands...)
	}
	size := felt.Medium
	rows := make([]string, size.Height())
	column := width / len(hands)
	fits := width >= menu.NarrowWidth && height > 2*size.Height()
	for _, hand := range hands {
		for i, row := range size.Cards(hand.Cards, paint.Player, column-1) {
			rows[i] += text.Pad(row, column)
			fits = fits && text.Width(row) <= column
		}
	}
	if !fits {
		return listTable(dealer, hands, width)
	}
	return slices.Concat(size.Cards(dealer, paint.Dealer, width), []string{""}, rows)
}

func listTable(dealer []deck.Card, hands []blackjack.Hand, width int) []string {
	const labelWidth = 8
	rows := []string{paint.Dealer(text.Pad("Dealer", labelWidth)) + felt.Inline(dealer, width-labelWidth), ""}
	for i, hand := range hands {
		label := text.Pad(fmt.Sprint("Hand ", i+1), labelWidth)
		rows = append(rows, paint.Player(label)+felt.Inline(hand.Cards, width-labelWidth))
	}
	return rows
}
