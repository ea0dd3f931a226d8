package felt

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// drawDealer lays the dealer's cards, with a name and a total on their left.
func drawDealer(d *drawing, area canvas.Rect, most CardSize) {
	f := d.dealerFan()
	title := lang.Text("Dealer")
	name := padded(title, d.toned(words.Dealer))
	total := padded(dealerTotal(d.Round.Dealer), d.toned(words.Dealer))
	if d.Bare {
		total = nil
	}
	forCards := canvas.Rect{X: area.X + dealerLabelWidth, Y: area.Y, W: area.W - dealerLabelWidth, H: area.H}
	size, fits := sizeFor([]fan{f}, forCards, most, 0)
	if !fits {
		drawLine(d, area.Row(area.H/2), line{name: title, tone: words.Dealer, cards: []fan{f}, totals: []label{total}})
		return
	}
	first := d.lay(f, area, size, forCards.X)
	beside := func(row int, l label) {
		d.put(canvas.Rect{X: first.X - 1 - l.width(), Y: first.Y + row}, l)
	}
	middle := (size.Height - 1) / 2
	if both := padded(title+" "+dealerTotal(d.Round.Dealer), d.toned(words.Dealer)); total != nil && both.width() < first.X-area.X {
		beside(middle, both)
		return
	}
	if total.width() >= first.X-area.X {
		total = padded(briefTotal(d.Round.Dealer), d.toned(words.Dealer))
	}
	beside(middle, name)
	beside(middle+1, total)
}

func dealerTotal(hand blackjack.Hand) string {
	switch {
	case len(hand.Cards) == 0:
		return ""
	case len(hand.Cards) == 1 && hand.Soft:
		return lang.Text("ace")
	case hand.Total > 21:
		return lang.Sprintf("{dealer}busts %d", hand.Total)
	}
	return words.Total(hand)
}
