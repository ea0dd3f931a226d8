package felt

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// leastOwnColumn holds the shortest label that still has a hand's total and its money.
const leastOwnColumn = 8

// drawOwn lays the player's hands side by side. If they do not fit, the hand in turn
// keeps its cards, and all are listed beside it.
func drawOwn(d *drawing, area, extras canvas.Rect, most CardSize) {
	hands := d.handsOf(d.Own...)
	forCards := canvas.Rect{X: area.X, Y: area.Y, W: area.W, H: min(most.Height, area.H-1)}
	if len(hands) == 0 {
		drawBettingCircles(d, area, most)
		return
	}
	turn := slices.IndexFunc(hands, d.inTurn)
	fans := make([]fan, len(hands))
	for i, h := range hands {
		fans[i] = d.fanOf(h, (turn >= 0 && i != turn) || h.Net < 0 || words.WaitsBust(h.Hand))
		fans[i].close = len(hands) > 1
	}
	if size, fits := sizeFor(fans, forCards, most, leastOwnColumn); fits {
		places := columns(fans, forCards, size, leastOwnColumn)
		for i, column := range places {
			drawOwnHand(d, hands[i], fans[i], column, size, area.Bottom()-1)
		}
		drawSpotBraces(d, hands, places, area, extras, forCards.Bottom()-size.Height)
		return
	}
	if turn >= 0 {
		column := forCards
		column.W = min(max(area.W*2/5, fans[turn].leastWidth(small)), area.W/2)
		if size, fits := sizeFor(fans[turn:turn+1], column, most, leastOwnColumn); fits {
			drawOwnHand(d, hands[turn], fans[turn], column, size, area.Bottom()-1)
			area.X, area.W = column.Right()+1, area.W-column.W-1
		}
	}
	lines := make([]line, len(hands))
	for i, h := range hands {
		lines[i] = line{name: d.handNumber(h) + ":", tone: words.Player, turn: i == turn, cards: fans[i : i+1]}
		lines[i].totals, lines[i].money = d.shortTotals([]heldHand{h}), d.handMoney(h)
	}
	drawLines(d, area, lines)
}

func drawOwnHand(d *drawing, h heldHand, f fan, column canvas.Rect, size CardSize, labelRow int) {
	first := d.lay(f, column, size, column.X)
	if d.Bare {
		return
	}
	stakes := d.handMoney(h)
	beside := canvas.Rect{X: column.X, Y: first.Y, W: first.X - column.X - 1, H: first.H}
	if !f.close && drawStake(d, beside, h.Hand) && h.Outcome == 0 && !words.WaitsBust(h.Hand) {
		stakes = []label{plain(stakeText(h.Hand), d.softPrint)}
	}
	if h.Outcome == blackjack.OutcomeSurrender {
		stakes = d.surrendered(h.Net)
	}
	var forms []label
	totals := d.ownTotals(h)
	for _, total := range totals {
		for _, stake := range stakes {
			forms = append(forms, join(total, stake))
		}
	}
	if h.Outcome != 0 {
		// What a hand won or lost matters more than its total, which the cards show.
		forms = append(forms, stakes...)
	}
	if h.Outcome == blackjack.OutcomeSurrender {
		forms = append(forms, plain(words.Net(h.Net), d.toned(words.Loss)))
	}
	d.centre(canvas.Rect{X: column.X, Y: labelRow, W: column.W, H: 1}, append(forms, totals...))
}

func stakeText(h blackjack.Hand) string {
	if h.Doubled {
		return lang.Sprintf("doubled to %s", h.Bet.Short())
	}
	return lang.Sprintf("{felt}bet %s", h.Bet.Short())
}

func (d *drawing) ownTotals(h heldHand) []label {
	total, style := words.Total(h.Hand), d.toned(words.Player)
	switch {
	case len(h.Cards) < 2 && !h.Split:
		return []label{nil}
	case len(h.Cards) < 2:
		total = lang.Text("{hand}next")
	case h.Blackjack() && h.Outcome == blackjack.OutcomeBlackjack:
		total = "21"
	}
	brief := briefTotal(h.Hand)
	if d.inTurn(h) {
		return []label{padded("▸ "+total, d.turn), plain("▸"+total, d.turn), plain("▸"+brief, d.turn)}
	}
	return []label{padded(total, style), plain(brief, style)}
}

// briefTotal is a total in at most four cells.
func briefTotal(h blackjack.Hand) string {
	switch {
	case len(h.Cards) < 2:
		return "…"
	case h.Blackjack():
		return "BJ"
	case h.Soft && h.Total < 21:
		return lang.Sprintf("{soft}s%d", h.Total)
	}
	return fmt.Sprint(h.Total)
}

// handMoney is a hand's stake as chips, and once it is settled, how that went.
func (d *drawing) handMoney(h heldHand) []label {
	switch {
	case d.Bare:
		return nil
	case words.Refunded(h.Hand, d.Round.Dealer):
		style := d.toned(words.Info)
		return []label{padded(lang.Sprintf("{felt}%s returned", h.Bet.Short()), style), padded(lang.Text("Returned"), style), plain(lang.Text("{returned}Back"), style)}
	case words.WaitsBust(h.Hand):
		bust, style := lang.Text("Bust"), d.toned(words.Loss)
		return []label{join(padded(bust, style), d.chip(h.Bet)), padded(bust, style), plain(bust, style)}
	case h.Outcome != 0:
		return d.result(h.Outcome, h.Net)
	case h.Doubled:
		return []label{join(d.chip(h.Bet/2), d.chip(h.Bet/2)), d.chip(h.Bet)}
	}
	return []label{d.chip(h.Bet)}
}

// surrendered are the forms of a surrender that have both its name and its amount.
func (p *palette) surrendered(net money.Cents) []label {
	style := p.toned(words.ToneOf(net))
	brief := lang.Text("Surr.") + " " + words.Net(net)
	return []label{
		padded(lang.Sprintf("Surrendered, lose %s", (-net).Short()), style), padded(lang.Sprintf("{felt}Surrender %s", words.Net(net)), style),
		padded(brief, style), plain(brief, style),
	}
}

// result words how a stake ended. A surrender is named as long as anything fits, as its half would read as a wrong payout.
func (p *palette) result(outcome blackjack.Outcome, net money.Cents) []label {
	style := p.toned(words.ToneOf(net))
	amount := max(net, -net).Short()
	var forms []string
	switch {
	case outcome == blackjack.OutcomeSurrender:
		return append(p.surrendered(net), padded(lang.Text("Surr."), style), plain(lang.Text("Surr."), style))
	case outcome == blackjack.OutcomeBlackjack && net > 0:
		forms = []string{lang.Sprintf("Blackjack, win %s", amount), lang.Sprintf("{felt}Win %s", amount), words.Net(net)}
	case outcome == blackjack.OutcomeBust:
		forms = []string{lang.Sprintf("Bust, lose %s", amount), lang.Sprintf("{felt}Bust %s", words.Net(net)), words.Net(net)}
	case outcome == blackjack.OutcomeVoid:
		forms = []string{lang.Text("{brief}Void")}
	case net > 0:
		forms = []string{lang.Sprintf("{felt}Win %s", amount), words.Net(net)}
	case net < 0:
		forms = []string{lang.Sprintf("{felt}Lose %s", amount), words.Net(net)}
	default:
		forms = []string{lang.Text("{brief}Push")}
	}
	var labels []label
	for _, form := range forms {
		labels = append(labels, padded(form, style))
	}
	return append(labels, plain(forms[len(forms)-1], style))
}

// extra is insurance or a side bet, on all the player's spots together.
type extra struct {
	name      string
	stake     money.Cents
	outcome   blackjack.Outcome
	net       money.Cents
	insurance bool
}

// nameIn shortens the stake's name to a width. Insurance may have an abbreviation instead.
func (e extra) nameIn(width int) string {
	if brief := lang.Text("{brief}Insurance"); e.insurance && brief != e.name && text.Width(e.name) > width {
		return brief
	}
	return text.Truncate(e.name, width)
}

// addExtra lists one spot's stake, or adds it to the same one of an earlier spot.
func addExtra(extras []extra, e extra) []extra {
	i := slices.IndexFunc(extras, func(earlier extra) bool { return earlier.name == e.name })
	if i < 0 {
		return append(extras, e)
	}
	extras[i].stake += e.stake
	extras[i].net += e.net
	extras[i].outcome = cmp.Or(extras[i].outcome, e.outcome)
	return extras
}

// extraStakes are the player's insurance and side bets. To fit, it shortens their names, and then adds them up.
func extraStakes(d *drawing) []label {
	var extras []extra
	for _, side := range d.Sides {
		extras = append(extras, extra{name: words.Title(side.Name), stake: side.Stake * money.Cents(max(len(d.Own), 1))})
	}
	for _, i := range d.Own {
		seat := d.seat(i)
		if seat.Insurance > 0 {
			net := seat.Net
			for _, hand := range seat.Hands {
				net -= hand.Net
			}
			for _, side := range seat.Sides {
				net -= side.Net
			}
			extras = addExtra(extras, extra{lang.Text("Insurance"), seat.Insurance, seat.InsuranceOutcome, net, true})
		}
		for _, side := range seat.Sides {
			extras = addExtra(extras, extra{words.Title(side.Name), side.Stake, side.Outcome, side.Net, false})
		}
	}
	if len(extras) == 0 {
		return nil
	}
	var forms []label
	const shortName = 8
	for _, nameWidth := range []int{24, 13, shortName, 5} {
		var form label
		for _, e := range extras {
			amount := d.chip(e.stake)
			if e.outcome != 0 && nameWidth > shortName {
				amount = d.result(0, e.net)[0]
			} else if e.outcome != 0 {
				amount = plain(words.Net(e.net), d.toned(words.ToneOf(e.net)))
			}
			if form != nil && nameWidth > shortName {
				form = append(form, span{text: "  "})
			}
			form = join(form, plain(e.nameIn(nameWidth), d.softPrint), amount)
		}
		forms = append(forms, form)
	}
	return append(forms, extrasInAll(d, extras)...)
}

// extrasInAll counts the extra stakes, with their net once they are all settled.
func extrasInAll(d *drawing, extras []extra) []label {
	count := plain(text.Count(len(extras), "side bet"), d.softPrint)
	var net money.Cents
	for _, e := range extras {
		if e.outcome == 0 {
			return []label{count}
		}
		net += e.net
	}
	amount := plain(signedSum(net), d.toned(words.ToneOf(net)))
	return []label{join(count, amount), join(plain(lang.Text("{side bets}sides"), d.softPrint), amount)}
}
