package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// denomination is the colour of the chips from some value up.
type denomination struct {
	euros money.Cents
	// The colour is hex, or among 256 colours, number. A light chip has dark marks.
	hex    uint32
	number uint8
	light  bool
}

var denominations = []denomination{
	{0, 0xe9e6dc, 254, true},
	{5, 0xc0222c, 160, false},
	{10, 0x2258c4, 26, false},
	{20, 0xa6d243, 149, true},
	{50, 0xf09232, 208, true},
	{100, 0x1d1f22, 233, false},
	{200, 0xb3246e, 125, false},
	{500, 0x6c35b0, 55, false},
	{1000, 0xf2cf4a, 221, true},
	{5000, 0x7a4a28, 94, false},
}

// chipStyle returns the colours of a chip for that amount.
func (p *palette) chipStyle(amount money.Cents) canvas.Style {
	if p.outlined {
		return p.theme.Tone(words.Info)
	}
	var style canvas.Style
	for _, d := range denominations {
		if amount >= d.euros*money.Euro {
			style = canvas.Style{Fg: p.face, Bg: p.theme.Either(d.hex, d.number), Bold: true}
			if d.light {
				style.Fg = p.black
			}
		}
	}
	return style
}

// chipValue is an amount as a chip has it: "10", "12.50", "5K".
func chipValue(amount money.Cents) string {
	const thousand, million = 1000 * money.Euro, 1_000_000 * money.Euro
	value, unit := amount, ""
	switch {
	case amount >= million && amount%million == 0:
		value, unit = amount/1_000_000, "M"
	case amount >= thousand && amount%thousand == 0:
		value, unit = amount/1000, "K"
	}
	return lang.Number(strings.TrimSuffix(value.Decimal(), ".00")) + unit
}

// chip is an amount in one row, with a chip's marked edge.
func (p *palette) chip(amount money.Cents) label {
	if p.outlined {
		return plain("("+chipValue(amount)+")", p.chipStyle(amount))
	}
	return plain("╏"+chipValue(amount)+"╏", p.chipStyle(amount))
}

// In a round chip, c is its colour and m a mark on its edge. Its value goes in the middle row.
var roundChip = sprite{".cmcmc.", "ccccccc", "mcccccm", "mcccccm", "ccccccc", ".cmcmc."}

const roundChipWidth, roundChipHeight = 7, 3

func fitsRoundChip(amount money.Cents) bool { return len(chipValue(amount)) <= roundChipWidth-2 }

func (b brush) roundChip(x, y int, amount money.Cents, style canvas.Style) {
	if b.outlined {
		area := canvas.Rect{X: x, Y: y, W: roundChipWidth, H: roundChipHeight}
		b.canvas.Paint(area, 0)
		b.box(area, style)
	} else {
		mark := b.face
		if style.Fg == b.black {
			mark = b.blue
		}
		b.stamp(x, y, roundChip, map[byte]canvas.Color{'c': style.Bg, 'm': mark})
	}
	value := chipValue(amount)
	b.canvas.Text(x+(roundChipWidth-len(value)+1)/2, y+1, value, style)
}

// drawStake lays a hand's chips at the right of an area, with its winnings beside
// them. The dealer has taken those of a hand that lost. It reports whether they fit.
func drawStake(d *drawing, area canvas.Rect, h blackjack.Hand) bool {
	chips := []money.Cents{h.Bet}
	switch {
	case h.Net < 0:
		return false
	case h.Net > 0:
		chips = append(chips, h.Net)
	case h.Doubled:
		chips = []money.Cents{h.Bet / 2, h.Bet / 2}
	}
	at := canvas.Rect{X: area.Right() - roundChipWidth - 1, Y: area.Y + (area.H-roundChipHeight+1)/2, W: roundChipWidth, H: roundChipHeight}
	for i, chip := range chips {
		if at.Within(area) != at || !fitsRoundChip(chip) {
			return i > 0
		}
		d.take(at)
		d.roundChip(at.X, at.Y, chip, d.chipStyle(chip))
		at.X -= roundChipWidth + 1
	}
	return true
}

const rackWidth = 29

// drawRack draws the dealer's chips, which stand on their edges in rolls.
func drawRack(d *drawing, row canvas.Rect) {
	const rollWidth = 3
	if row.Empty() || d.outlined {
		return
	}
	d.take(row)
	d.canvas.Paint(row, d.rail)
	for i := range row.W / (rollWidth + 1) {
		roll := canvas.Rect{X: row.X + 1 + i*(rollWidth+1), Y: row.Y, W: rollWidth, H: 1}
		chip := d.chipStyle(denominations[i+1].euros * money.Euro)
		d.canvas.Fill(roll, "╎", canvas.Style{Fg: chip.Fg, Bg: chip.Bg})
	}
}
