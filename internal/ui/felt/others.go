package felt

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func drawOthers(d *drawing, p plan) {
	var lines []line
	for i, seat := range d.others() {
		if i < len(p.places) {
			drawPlace(d, p.places[i], d.lineOf(seat), p.placeSize)
		} else {
			lines = append(lines, d.lineOf(seat))
		}
	}
	drawLines(d, p.strip, lines)
}

// lineOf sums up another player's seat.
func (d *drawing) lineOf(seat int) line {
	hands := d.handsOf(seat)
	l := line{name: text.Safe(words.Name(d.Names, seat)), turn: slices.ContainsFunc(hands, d.inTurn), totals: d.shortTotals(hands)}
	for _, h := range hands {
		f := d.fanOf(h, !d.Bare && !d.inTurn(h))
		f.close = true
		l.cards = append(l.cards, f)
	}
	switch view := d.seat(seat); {
	case d.Bare || len(hands) == 0:
	case view.Staked > 0:
		l.money = []label{d.chip(view.Staked)}
	case len(hands) > 1:
		l.money = d.inAll(view.Net)
		l.net = view.Net
	case hands[0].Net != view.Net:
		// Insurance or side bets made a difference, which is told apart from the hand's outcome while there is room.
		outcome := d.handResult(hands[0])
		l.money = append([]label{join(outcome[0], d.inAll(view.Net)[0])}, outcome...)
		l.net = hands[0].Net
	case hands[0].Outcome == blackjack.OutcomeSurrender:
		// It takes the total's place, which is kept longer than the money's.
		l.totals = d.result(blackjack.OutcomeSurrender, view.Net)[1:]
	default:
		l.money = d.handResult(hands[0])
		l.net = view.Net
	}
	return l
}

// handResult words how another player's hand ended. It leaves a blackjack or a bust to the total beside it.
func (p *palette) handResult(h heldHand) []label {
	if h.Outcome == blackjack.OutcomeBlackjack || h.Outcome == blackjack.OutcomeBust {
		return p.result(0, h.Net)
	}
	return p.result(h.Outcome, h.Net)
}

// inAll words the sum of several stakes, which is no win, loss or push of any one of them.
func (p *palette) inAll(net money.Cents) []label {
	style := p.toned(words.ToneOf(net))
	return []label{padded(lang.Sprintf("%s in all", signedSum(net)), style), padded(signedSum(net), style), plain(signedSum(net), style)}
}

// signedSum writes a sum of results. Wins and losses that cancel out are no push.
func signedSum(net money.Cents) string {
	if net == 0 {
		return net.Short()
	}
	return words.Net(net)
}

// shortTotals writes the totals of a seat's hands: "soft 18", "bust", "17/20".
func (d *drawing) shortTotals(hands []heldHand) []label {
	if d.Bare || len(hands) == 0 || (len(hands[0].Cards) < 2 && !hands[0].Split) {
		return nil
	}
	var brief []string
	for _, h := range hands {
		brief = append(brief, briefTotal(h.Hand))
	}
	style := d.toned(words.ToneOf(netOf(hands)))
	if slices.ContainsFunc(hands, d.inTurn) {
		style = d.turn
	}
	all := strings.Join(brief, "/")
	forms := []label{padded(all, style), plain(all, style)}
	switch first := hands[0]; {
	case len(hands) > 1 || len(first.Cards) < 2:
		return forms
	case first.Total > 21:
		return append([]label{padded(lang.Sprintf("{felt}bust %s", all), style), plain(lang.Text("{brief}bust"), style)}, forms...)
	default:
		return append([]label{padded(words.Total(first.Hand), style)}, forms...)
	}
}

func netOf(hands []heldHand) (net money.Cents) {
	for _, h := range hands {
		net += h.Net
	}
	return net
}

// drawPlace draws another player at the side: cards, and under them a total, the money and a name.
func drawPlace(d *drawing, area canvas.Rect, l line, most CardSize) {
	labelRows := min(area.H-most.Height, 2)
	forCards := canvas.Rect{X: area.X, Y: area.Bottom() - labelRows - most.Height, W: area.W, H: most.Height}
	size, fits := sizeFor(l.cards, forCards, most, 0)
	switch {
	case len(l.cards) == 0:
		drawEmptyPlace(d, forCards.Centred(most.Width, most.Height))
	case fits:
		for i, column := range columns(l.cards, forCards, size, 0) {
			d.lay(l.cards[i], column, size, column.X)
		}
	default:
		writeHands(d, forCards, l.cards)
	}

	l.cards = nil
	if labelRows == 2 {
		d.centre(area.Row(area.H-1), []label{l.nameLabel(d.palette, area.W)})
		l.name = ""
	}
	d.centre(area.Row(area.H-labelRows), l.forms(d.palette, false))
}

// writeHands writes each hand's cards in a row, at the foot of an area. A lone hand that is too long takes two.
func writeHands(d *drawing, area canvas.Rect, hands []fan) {
	if long := hands[0].cards; len(hands) == 1 && d.writtenCards(long, false).width() > area.W {
		hands = []fan{{cards: long[:len(long)/2]}, {cards: long[len(long)/2:]}}
	}
	for i, hand := range hands {
		forms := []label{d.writtenCards(hand.cards, true), d.writtenCards(hand.cards, false)}
		if !d.centre(area.Row(area.H-len(hands)+i), forms) {
			d.HidCards = true
		}
	}
}

func drawEmptyPlace(d *drawing, area canvas.Rect) {
	if area.W > 1 && area.H > 1 {
		d.take(area)
		d.box(area, canvas.Style{Fg: d.marking, Faint: d.outlined})
	}
}
