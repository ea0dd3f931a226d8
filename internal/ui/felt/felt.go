// Package felt draws a round's cards and stakes as lines of text, as large as
// the room allows.
package felt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Scene is a round as one player sees it.
type Scene struct {
	Round blackjack.View
	// Seat is the player's, or -1 for someone who only watches.
	Seat int
	// Names has the name of every seat, where others play too.
	Names []string
	// Corner is shown opposite the dealer's label.
	Corner string
}

// Draw returns the scene in at most width cells, and in at most height rows
// unless even its smallest form needs more.
func (s Scene) Draw(width, height int) []string {
	rows := s.cards(width, height)
	sides := s.seat().Sides
	if len(sides) == 0 {
		return rows
	}
	row := sideRow(sides, width)
	switch last := len(rows) - 1; {
	case rows[last] == "":
		rows = rows[:last]
	case len(rows) >= height && len(s.others()) > 0 && width < dealerColumn+roomySeat && text.Width(rows[1]+row) < width-1:
		// A row of their own would cost the other seats their cards, so they go beside the dealer's.
		rows[1] = Spread(rows[1], row, width)
		return rows
	case len(rows) >= height:
		rows = s.cards(width, height-1)
	}
	return append(rows, row)
}

func (s Scene) cards(width, height int) []string {
	if s.Seat < 0 || len(s.Names) > 1 || len(s.Round.Seats) > 1 {
		return s.withOtherSeats(width, height)
	}
	for _, size := range []Size{Large, Medium, Small} {
		if spare := height - 2*(size.Height()+1) - 1; spare >= 2 || (spare >= 0 && size != Large) {
			if hands, ok := s.hands(size, width); ok && size.width(len(s.dealerCards()), true) <= width {
				return s.stack(size, width, hands, spare)
			}
		}
	}
	return s.list(width)
}

// stack puts the dealer above the hands, with blank rows between them if there are any to spare.
func (s Scene) stack(size Size, width int, hands []string, spare int) []string {
	dealer := append([]string{Spread(s.dealerLabel(), s.Corner, width)}, size.Cards(s.dealerCards(), paint.Dealer, width)...)
	return slices.Concat(make([]string, min(spare/2, 1)), dealer, make([]string, min(spare, 1)), hands)
}

func (s Scene) seat() blackjack.SeatView {
	if s.Seat < 0 || s.Seat >= len(s.Round.Seats) {
		return blackjack.SeatView{}
	}
	return s.Round.Seats[s.Seat]
}

func (s Scene) ownHands() []blackjack.Hand { return s.seat().Hands }

func (s Scene) dealerCards() []deck.Card {
	if s.Round.HoleCard {
		return append(slices.Clone(s.Round.Dealer.Cards), deck.Card{})
	}
	return s.Round.Dealer.Cards
}

func (s Scene) dealerLabel() string {
	return paint.Dealer(strings.TrimSpace("Dealer " + s.dealerTotal()))
}

func (s Scene) dealerTotal() string {
	switch dealer := s.Round.Dealer; {
	case len(dealer.Cards) == 0:
		return ""
	case len(dealer.Cards) == 1 && dealer.Soft:
		return "shows an ace"
	case len(dealer.Cards) == 1:
		return fmt.Sprintf("shows %d", dealer.Total)
	case dealer.Total > 21:
		return fmt.Sprintf("busts with %d", dealer.Total)
	default:
		return "has " + words.Total(dealer)
	}
}

// active reports whether the round is at the player's hand i.
func (s Scene) active(i int) bool {
	return s.Round.Phase == blackjack.PhasePlay && s.Round.Seat == s.Seat && s.Round.Hand == i
}

// hands draws the player's hands in columns: a label, the cards, and the stake.
// A lone hand has its stake in its label, and leaves the last row empty.
func (s Scene) hands(size Size, width int) (rows []string, ok bool) {
	const gap, roomy = 2, 24
	hands := s.ownHands()
	rows = make([]string, size.Height()+2)
	needs, spare := make([]int, len(hands)), width+gap
	for i, hand := range hands {
		needs[i] = max(text.Width(s.label(i)), text.Width(s.stake(i)), size.width(len(hand.Cards), true))
		spare -= needs[i] + gap
	}
	if spare < 0 {
		return nil, false
	}
	for i, hand := range hands {
		// Columns are equal where they can be, so that hands keep their places.
		share := (width+gap)/len(hands) - gap
		if len(hands) > 1 {
			share = min(share, roomy)
		}
		column := needs[i] + min(max(share-needs[i], 0), spare)
		spare -= column - needs[i]
		edge := paint.Player
		if len(hands) > 1 && s.Round.Phase == blackjack.PhasePlay && !s.active(i) {
			edge = paint.Dim
		}
		cells := append([]string{s.label(i)}, size.Cards(hand.Cards, edge, column)...)
		if len(hands) > 1 {
			cells = append(cells, s.stake(i))
		}
		for j, row := range cells {
			rows[j] += text.Pad(row, column+gap)
		}
	}
	for j := range rows {
		rows[j] = strings.TrimRight(rows[j], " ")
	}
	return rows, true
}

func (s Scene) label(i int) string {
	hands := s.ownHands()
	switch hand := hands[i]; {
	case len(hands) == 1 && len(hand.Cards) < 2:
		return paint.Player("You") + " · " + s.stake(i)
	case len(hands) == 1 && hand.Outcome == blackjack.OutcomeBlackjack:
		return paint.Player("You have ") + s.stake(i)
	case len(hands) == 1:
		return paint.Player("You have "+words.Total(hand)) + " · " + s.stake(i)
	case s.active(i):
		return paint.Player(paint.Bold(fmt.Sprintf("▸ Hand %d: %s", i+1, total(hand))))
	default:
		return paint.Player(fmt.Sprintf("Hand %d: %s", i+1, total(hand)))
	}
}

func total(hand blackjack.Hand) string {
	if len(hand.Cards) < 2 {
		return "waits"
	}
	return words.Total(hand)
}

// stake is what rides on hand i, or how it ended.
func (s Scene) stake(i int) string {
	seat := s.seat()
	switch hand := seat.Hands[i]; {
	case hand.Outcome != 0 && len(seat.Hands) == 1 && seat.InsuranceOutcome == blackjack.OutcomeWin:
		return "insured, " + paint.Net(seat.Net-sideNet(seat.Sides))
	case hand.Outcome != 0:
		return paint.Tone(words.ToneOf(hand.Net))(words.Result(hand))
	case hand.Doubled:
		return hand.Bet.Short() + " doubled"
	case i == 0 && seat.Insurance > 0 && seat.InsuranceOutcome == 0:
		return hand.Bet.Short() + ", insured " + seat.Insurance.Short()
	default:
		return hand.Bet.Short()
	}
}

// list is the smallest form: a line a hand.
func (s Scene) list(width int) []string {
	rows := []string{Spread(s.dealerLabel(), s.Corner, width), "  " + Inline(s.dealerCards(), width-2), ""}
	hands := s.ownHands()
	totalWidth, stakeWidth := 0, 0
	for i, hand := range hands {
		totalWidth, stakeWidth = max(totalWidth, text.Width(total(hand))), max(stakeWidth, text.Width(s.stake(i)))
	}
	for i, hand := range hands {
		mark := " "
		if s.active(i) {
			mark = "▸"
		}
		left := paint.Player(fmt.Sprintf("%s%d: ", mark, i+1))
		if len(hands) == 1 {
			left = paint.Player(mark + "You ")
		} else if len(s.others()) > 0 {
			left = paint.Player(fmt.Sprintf("%sYou %d: ", mark, i+1))
		}
		right := paint.Player(text.PadLeft(total(hand), totalWidth)) + " · " + text.Pad(s.stake(i), stakeWidth)
		room := min(width, 64)
		rows = append(rows, Spread(left+Inline(hand.Cards, room-text.Width(left+right)-1), right, room))
	}
	return rows
}

// Spread puts left and right at the ends of a line. If both do not fit, it
// keeps left.
func Spread(left, right string, width int) string {
	if right == "" || text.Width(left)+1+text.Width(right) > width {
		return left
	}
	return left + text.PadLeft(right, width-text.Width(left))
}

// Bar draws part of a whole in so many cells. Only nothing is drawn as empty.
func Bar(part, whole, cells int) string {
	full := max(0, min(cells, (part*cells+whole-1)/max(whole, 1)))
	return strings.Repeat("▮", full) + strings.Repeat("▯", cells-full)
}
