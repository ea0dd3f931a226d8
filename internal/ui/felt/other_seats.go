package felt

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	// dealerColumn is the dealer's width beside the other seats, which holds seven fanned cards and a gap.
	dealerColumn = 25
	widestSeat   = 54
	// roomySeat is the least width at which a seat's line has its cards.
	roomySeat = 34
	// seatsAcross is the most seats that share a row.
	seatsAcross = 3
)

// others returns the seats that are not the player's.
func (s Scene) others() (seats []int) {
	for i, seat := range s.Round.Seats {
		if i != s.Seat && len(seat.Hands) > 0 {
			seats = append(seats, i)
		}
	}
	return seats
}

// withOtherSeats draws the other seats a line each, right of the dealer's cards.
// Without room for that, everything is a list.
func (s Scene) withOtherSeats(width, height int) []string {
	// Names are known before the bets are, so the table keeps its shape as they arrive.
	seats := max(len(s.Names), len(s.Round.Seats))
	if s.Seat >= 0 {
		seats--
	}
	for _, size := range []Size{Large, Medium, Small} {
		hands, ok := s.hands(size, width)
		if s.Seat < 0 {
			hands = nil
		}
		upper := max(size.Height(), seats)
		spare := height - 1 - upper - len(hands)
		left := max(dealerColumn, size.width(len(s.dealerCards()), true)+2)
		if !ok || spare < 0 || (size == Large && spare < 2) || width-left < roomySeat {
			continue
		}
		right := min(width-left, widestSeat)
		cards, others := size.Cards(s.dealerCards(), paint.Dealer, width-right-2), s.seatRows(right, upper)
		rows := make([]string, upper)
		copy(rows, cards)
		for i, other := range others {
			rows[i] = text.Pad(rows[i], width-right) + other
		}
		label := []string{Spread(s.dealerLabel(), s.Corner, width)}
		return slices.Concat(make([]string, min(spare/2, 1)), label, rows, make([]string, min(spare, 1)), hands)
	}
	rows := s.list(width)
	// A blank row follows the dealer's, and the other seats may take it.
	const dealerRows = 2
	room := max(height-len(rows)+1, (seats+seatsAcross-1)/seatsAcross)
	others := s.seatRows(min(width, widestSeat), room)
	if len(others) < room {
		others = append(others, "")
	}
	return slices.Concat(rows[:dealerRows], others, rows[dealerRows+1:])
}

// seatRows draws the other seats in at most height rows, several to a row if they must be.
func (s Scene) seatRows(width, height int) (rows []string) {
	seats, nameWidth := s.others(), 0
	across := max((len(seats)+height-1)/height, 1)
	for i := range max(len(s.Names), len(s.Round.Seats)) {
		if i != s.Seat {
			nameWidth = max(nameWidth, min(text.Width(words.Name(s.Names, i)), width/4))
		}
	}
	for group := range slices.Chunk(seats, across) {
		row := ""
		for _, seat := range group {
			if across == 1 && width >= roomySeat {
				row = s.seatLine(seat, nameWidth, width)
			} else {
				row += text.Pad(s.seatSummary(seat, (width+1)/across-1), (width+1)/across)
			}
		}
		rows = append(rows, strings.TrimRight(row, " "))
	}
	return rows
}

// seatName marks the seat whose turn it is, in one cell more than width.
func (s Scene) seatName(seat, width int) string {
	name := text.Pad(text.Truncate(words.Name(s.Names, seat), width), width)
	if phase := s.Round.Phase; s.Round.Seat == seat && phase >= blackjack.PhaseEarlySurrender && phase <= blackjack.PhasePlay {
		return paint.Bold("▸" + name)
	}
	return " " + name
}

// seatLine is a seat's name, cards, totals, and stake or result. A split gives
// up its cards if they do not fit.
func (s Scene) seatLine(i, nameWidth, width int) string {
	const totalWidth, stakeWidth = 7, 6
	seat := s.Round.Seats[i]
	left := s.seatName(i, nameWidth) + " "
	right := text.PadLeft(totals(seat.Hands), totalWidth) + " " + text.PadLeft(stakeOrNet(seat), stakeWidth)
	room := width - text.Width(left+right) - 1
	var hands []string
	for _, hand := range seat.Hands {
		hands = append(hands, Inline(hand.Cards, (room+3)/len(seat.Hands)-3))
	}
	switch cards := strings.Join(hands, paint.Dim(" │ ")); {
	case room < 0:
		return s.seatSummary(i, width)
	case text.Width(cards) > room:
		return Spread(left, right, width)
	default:
		return Spread(left+cards, right, width)
	}
}

// seatSummary is a seat's name and totals, and its stake or result if there is room.
// Else a sign says how it ended.
func (s Scene) seatSummary(i, width int) string {
	const shortName = 5
	seat := s.Round.Seats[i]
	scores, sign := totals(seat.Hands), ""
	if seat.Staked == 0 {
		sign = map[words.Tone]string{words.Win: "+", words.Loss: "-", words.Info: "="}[words.ToneOf(seat.Net)]
		sign = paint.Tone(words.ToneOf(seat.Net))(sign)
	}
	right := scores + " " + stakeOrNet(seat)
	for _, shorter := range []string{scores + sign, strings.Replace(scores, "soft ", "s", 1) + sign, "split" + sign, "" + sign} {
		if text.Width(right)+shortName+2 > width {
			right = shorter
		}
	}
	return Spread(s.seatName(i, max(width-text.Width(right)-2, 1)), right, width)
}

func totals(hands []blackjack.Hand) string {
	var parts []string
	for _, hand := range hands {
		switch {
		case len(hand.Cards) < 2 && len(hands) == 1:
		case len(hand.Cards) < 2:
			parts = append(parts, "…")
		case hand.Blackjack():
			parts = append(parts, "BJ")
		case hand.Total > 21:
			parts = append(parts, "bust")
		case len(hands) > 1 || hand.Either:
			parts = append(parts, text.Number(hand.Total))
		default:
			parts = append(parts, words.Total(hand))
		}
	}
	return strings.Join(parts, "/")
}

// stakeOrNet is all that a seat has at stake, and once nothing is, its net.
func stakeOrNet(seat blackjack.SeatView) string {
	if seat.Staked > 0 {
		return paint.Dim(seat.Staked.Short())
	}
	return paint.Tone(words.ToneOf(seat.Net))(words.Net(seat.Net))
}
