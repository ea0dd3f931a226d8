package figures

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (r Records) rareHands(width int, grand bool) block {
	lines := block{titled(lang.Text("Rare hands"), lang.Sprintf("%d of %d", len(r.Rare), len(records.Rarities)), width)}
	if grand {
		return stack(lines, r.rareHandsInColumns(width))
	}
	const nameWidth = 25
	for _, rarity := range records.Rarities {
		rare, held := r.RareHand(rarity)
		cards, when := cardRow(rare.Hands), dayAndRound(rare.Time, rare.Round)
		name := rareName(rarity, rare.Times)
		switch {
		case !held:
			lines = append(lines, name)
			if width >= twoColumns {
				lines[len(lines)-1] = text.Pad(name, nameWidth) + " " + paint.Dim(rarity.Goal())
			}
		case width >= twoColumns:
			room := width - nameWidth - text.Width(when) - 2
			lines = append(lines, spread(text.Pad(name, nameWidth)+" "+fitted(cards, room), when, width))
		default:
			lines = append(lines, name, "  "+fitted(cards, width-2), "  "+when)
		}
	}
	return lines
}

func rareName(rarity records.Rarity, times int) string {
	switch times {
	case 0:
		return paint.Dim("☆ " + rarity.String())
	case 1:
		return paint.Accent("★ ") + rarity.String()
	}
	return paint.Accent("★ ") + rarity.String() + paint.Info(" ×"+text.Number(times))
}

// cardRow returns each card's face, with what parts it from the one before.
func cardRow(hands [][]deck.Card) (faces []string) {
	gap := ""
	for _, hand := range hands {
		for _, card := range hand {
			ink := paint.Bold
			if card.Suit.Red() {
				ink = paint.Loss
			}
			faces = append(faces, gap+ink(words.Face(card)))
			gap = " "
		}
		gap = paint.Dim(" · ")
	}
	return faces
}

// fitted joins as many faces as fit, and marks the rest as left out.
func fitted(faces []string, width int) string {
	row := strings.Join(faces, "")
	for n := len(faces) - 1; n >= 0 && text.Width(row) > width; n-- {
		row = strings.Join(faces[:n], "") + paint.Dim("…")
	}
	return row
}

func cardInk(card deck.Card) paint.Ink {
	if card.Suit.Red() {
		return paint.RedCard
	}
	return paint.WhiteTile
}

func (r Records) rareHandsInColumns(width int) block {
	each := width / len(records.Rarities)
	var columns []block
	for _, rarity := range records.Rarities {
		rare, held := r.RareHand(rarity)
		column := slices.Concat(cardBacks(), block{"", rareName(rarity, 0), ""})
		if held {
			column = slices.Concat(fan(TellingCards(rare), each-2), block{"", rareName(rarity, rare.Times), dayAndRound(rare.Time, rare.Round)})
		}
		columns = append(columns, framedBy("", centred(column, each), each))
	}
	return beside(0, columns...)
}

// TellingCards returns all of a rare hand's cards, but of split hands only the ones that were split.
func TellingCards(rare records.RareHand) (cards []deck.Card) {
	for _, hand := range rare.Hands {
		if rare.Rarity == records.FourSplitsWon {
			hand = hand[:1]
		}
		cards = append(cards, hand...)
	}
	return cards
}

// cardBacks stands for a hand that has yet to be held.
func cardBacks() block {
	return block{paint.Dim("╭─╭─╭───╮"), paint.Dim("│ │ │ ? │"), paint.Dim("╰─╰─╰───╯")}
}

// fan lays cards side by side, three rows tall. Where they have no room it shows
// only their corners, and then only the first of them.
func fan(cards []deck.Card, width int) block {
	const whole, corner = 5, 2
	face := min(whole, max(corner, (width+1)/len(cards)-1))
	cards = cards[:min(len(cards), (width+1)/(face+1))]
	var faces []block
	for _, card := range cards {
		rank, suit := words.Rank(card.Rank), card.Suit.Symbol()
		rows := block{rank, suit, ""}
		if face > corner {
			rows = block{rank, spaces(face/2) + suit, text.PadLeft(rank, face)}
		}
		for i, row := range rows {
			rows[i] = cardInk(card)(text.Pad(row, face))
		}
		faces = append(faces, rows)
	}
	return beside(1, faces...)
}
