package coach

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

const tenValue = 10

// A reason words the case for the best of some moves. It has a method for each kind of case.
type reason struct {
	Situation
	asked  odds.Question
	values odds.Values
	ranked odds.Moves
	// ifPeeked is the move that would be best if the dealer had a hole card to peek at, or zero.
	ifPeeked blackjack.Action
}

func (r reason) String() string {
	best, second := r.ranked[0].Action, r.runnerUp()
	switch {
	case r.Round.Phase == blackjack.PhaseInsurance:
		return r.insurance()
	case r.Round.Phase == blackjack.PhaseEarlySurrender, best == blackjack.Surrender, second == blackjack.Surrender:
		return r.surrender()
	case r.asksAce():
		return r.ace()
	case r.ifPeeked != best && r.ifPeeked == blackjack.Double:
		return lang.Sprintf("With no peek, a dealer blackjack (%s likely) would take a double's second bet too.", percent(r.values.DealerBlackjack))
	case r.ifPeeked != best && r.ifPeeked == blackjack.Split:
		return lang.Sprintf("With no peek, a dealer blackjack (%s likely) would take a split's second bet too.", percent(r.values.DealerBlackjack))
	case r.values.Bust > 0 && isHitOrStand(best) && isHitOrStand(second) && best != second:
		return r.hitOrStand()
	case best == blackjack.Hit:
		return r.hit()
	case best == blackjack.Double:
		return r.double() + r.refund()
	case best == blackjack.Split:
		return r.split() + r.refund()
	}
	return r.stand()
}

// refund is a further sentence for a second bet that a dealer's blackjack would return.
func (r reason) refund() string {
	if !r.Rules.OriginalBetsOnly || r.values.DealerBlackjack == 0 {
		return ""
	}
	return " " + lang.Text("A blackjack takes only one bet.")
}

// blackjackLoses is the chance that the hand is lost to a blackjack that is yet to show.
func (r reason) blackjackLoses() float64 {
	if r.Rules.OriginalBetsOnly {
		return r.values.OriginalBetLoss
	}
	return r.values.Dealer.Blackjack
}

// runnerUp is the second best move, or the only one.
func (r reason) runnerUp() blackjack.Action { return r.ranked[min(1, len(r.ranked)-1)].Action }

func (r reason) insurance() string {
	shoe := r.asked.Shoe
	tens, chance := shoe[tenValue], 100*r.values.DealerBlackjack
	if slices.Contains(r.Legal, blackjack.EvenMoney) {
		return lang.Sprintf("Even money pays off when over a third (33.3%%) of the unseen cards are tens, and %.0f of %.0f are (%.1f%%).", tens, shoe.Size(), chance)
	}
	return lang.Sprintf("Insurance pays off when over a third (33.3%%) of the unseen cards are tens, and %.0f of %.0f are (%.1f%%).", tens, shoe.Size(), chance)
}

func (r reason) surrender() string {
	i := slices.IndexFunc(r.ranked, func(m odds.Move) bool { return m.Action != blackjack.Surrender })
	value := r.ranked[i].Value
	if value > 0 {
		return lang.Sprintf("Played on, this hand wins %.1f%% of its bet on average; surrender loses 50%%.", 100*value)
	}
	return lang.Sprintf("Played on, this hand loses %.1f%% of its bet on average; surrender loses 50%%.", 100*math.Abs(value))
}

func (r reason) ace() string {
	hand := r.hand()
	switch {
	case r.ranked[0].Action == blackjack.AceOne && !r.Rules.MayDouble(blackjack.Score{Total: hand.Total - 10}, hand.Split):
		return lang.Sprintf("A hit can take hard %d to a total that may double here, and no soft total may.", hand.Total-10)
	case r.ranked[0].Action == blackjack.AceOne:
		return lang.Sprintf("This table lets you double hard %d, but not soft %d.", hand.Total-10, hand.Total)
	case hand.Standing || hand.Doubled:
		return lang.Sprintf("No more cards are coming, and %d never does worse than %d.", hand.Total, hand.Total-10)
	}
	return lang.Text("An 11 drops to 1 by itself if you would bust, so it risks nothing.")
}

func isHitOrStand(action blackjack.Action) bool {
	return action == blackjack.Hit || action == blackjack.Stand
}

// hitOrStand compares the two by their wins or by their losses, whichever decides.
func (r reason) hitOrStand() string {
	type way struct{ win, lose float64 }
	refunded := r.values.Dealer.Blackjack - r.blackjackLoses()
	hitting := way{win: r.values.HitWin, lose: 1 - r.values.HitWin - r.values.HitPush - refunded}
	var standing way
	standing.win, standing.lose = r.standing()
	best, other := standing, hitting
	hits := r.ranked[0].Action == blackjack.Hit
	if hits {
		best, other = hitting, standing
	}
	ours, theirs := best.win, other.win
	byLosses := other.lose-best.lose > best.win-other.win
	if byLosses {
		ours, theirs = best.lose, other.lose
	}
	bust, first, second := percent(r.values.Bust), percent(ours), percent(theirs)
	if first == second {
		first, second = lang.Sprintf("%.1f%%", 100*max(ours, 0)), lang.Sprintf("%.1f%%", 100*max(theirs, 0))
	}
	switch {
	case hits && byLosses:
		return lang.Sprintf("A hit busts %s of the time, but hitting loses %s, standing %s.", bust, first, second)
	case hits:
		return lang.Sprintf("A hit busts %s of the time, but hitting wins %s, standing %s.", bust, first, second)
	case byLosses:
		return lang.Sprintf("A hit busts %s of the time: standing loses %s, hitting %s.", bust, first, second)
	}
	return lang.Sprintf("A hit busts %s of the time: standing wins %s, hitting %s.", bust, first, second)
}

func (r reason) hit() string {
	_, lose := r.standing()
	switch r.runnerUp() {
	case blackjack.Split:
		return lang.Sprintf("A split stakes twice as much, on hands that start from only %d.", blackjack.Value(r.hand().Cards[0]))
	case blackjack.Double:
		if r.Rules.DoubleAnyCards && r.Rules.Double == blackjack.DoubleAny && r.values.Bust == 0 {
			return lang.Text("A double gets one card. After a hit you can draw again, or still double.")
		}
		return lang.Sprintf("A double gets one card, which %s of the time does not make 17 to 21.", percent(1-r.reaches(r.hand().Score, 17)))
	}
	return lang.Sprintf("No card can bust you, and standing loses %s of the time.", percent(lose))
}

func (r reason) stand() string {
	win, lose := r.standing()
	return lang.Sprintf("As it is, %d wins %s of the time and loses %s.", r.hand().Total, percent(win), percent(lose))
}

func (r reason) double() string {
	return lang.Sprintf("One card makes 18 or more %s of the time, and the dealer busts %s.",
		percent(r.reaches(r.hand().Score, 18)), percent(r.values.Dealer.Bust))
}

func (r reason) split() string {
	hand := r.hand()
	value := blackjack.Value(hand.Cards[0])
	win, lose := r.standing()
	switch {
	case value == 1:
		return lang.Sprintf("Apart, each ace counts 11, and %s of the time a ten makes it 21.", percent(r.draws(tenValue)))
	case r.values.Dealer.Bust > 1.0/3:
		return lang.Sprintf("The dealer busts %s of the time: have two hands out when it happens.", percent(r.values.Dealer.Bust))
	case hand.Total < 12:
		return lang.Sprintf("Two hands that start from %d do better here than one from %d.", value, hand.Total)
	case lose > win:
		return lang.Sprintf("Standing on %d loses %s of the time; each %d does better alone.", hand.Total, percent(lose), value)
	}
	return lang.Sprintf("%d wins %s of the time, but two hands from %d win more money.", hand.Total, percent(win), value)
}

// standing returns the chances that the hand wins and loses as it is.
func (r reason) standing() (win, lose float64) {
	dealer := r.values.Dealer
	total := r.hand().Total
	win, lose = dealer.Bust, r.blackjackLoses()
	for i, chance := range dealer.Totals {
		switch {
		case 17+i < total:
			win += chance
		case 17+i > total:
			lose += chance
		}
	}
	return win, lose
}

// reaches returns the chance that one card leaves a hand from least to 21.
func (r reason) reaches(score blackjack.Score, least int) (chance float64) {
	for value := 1; value <= tenValue; value++ {
		total := score.Total + value
		if value == 1 && total+10 <= 21 {
			total += 10
		} else if total > 21 && score.Soft {
			total -= 10
		}
		if least <= total && total <= 21 {
			chance += r.draws(value)
		}
	}
	return chance
}

// draws returns the chance that the next card has a value, given what a peek showed.
func (r reason) draws(value int) float64 {
	shoe := r.asked.Shoe
	up := blackjack.Value(r.asked.Up)
	size := shoe.Size()
	if r.Rules.NoHoleCard || (up != 1 && up != tenValue) {
		return shoe[value] / size
	}
	var inHole float64
	if notInHole := 11 - up; value != notInHole {
		inHole = shoe[value] / (size - shoe[notInHole])
	}
	return (shoe[value] - inHole) / (size - 1)
}

// percent never rounds a chance into a certainty.
func percent(chance float64) string {
	switch {
	case chance > roundingError && chance < 0.01:
		return lang.Text("under 1%")
	case chance > 0.99 && chance < 1-roundingError:
		return lang.Text("over 99%")
	}
	return lang.Sprintf("%.0f%%", 100*max(chance, 0))
}
