package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// betting is what the player has settled about their next bet.
type betting struct {
	// spots is how many the player takes, from 1.
	spots int
	// chosen has the stake that the player has set on each spot, until a bet is placed.
	chosen []money.Cents
	// only is the spot, from 1, whose stake the keys and the chips change. At 0 they change all.
	only int
	// circles says that the last round has made way for the betting circles.
	circles bool
	// again is the last bet, if it was typed with a stake for each spot, however many the player takes.
	again []money.Cents
}

// wager is a player's betting at a table, and works out what they can bet.
type wager struct {
	table.View
	betting
	// onChips says that the table has chips of its own, which cannot be topped up.
	onChips bool
}

func (s *sitting) wager() wager { return wager{s.View(), s.betting, s.trial != nil} }

// fitted cuts stakes down to so many spots, or repeats the last of them. No stakes stay none.
func fitted(stakes []money.Cents, spots int) []money.Cents {
	if len(stakes) == 0 {
		return nil
	}
	all := make([]money.Cents, spots)
	for i := range all {
		all[i] = stakes[min(i, len(stakes)-1)]
	}
	return all
}

func (w wager) onEach(stake money.Cents) []money.Cents {
	return slices.Repeat([]money.Cents{stake}, w.spots)
}

// last is the player's last bet, on the spots that they take now. It is empty before their first.
func (w wager) last() []money.Cents {
	if w.again != nil {
		return w.again
	}
	return fitted(w.LastBets, w.spots)
}

// check says why the table would refuse these stakes, with the standing side bets.
func (w wager) check(stakes []money.Cents) error {
	return table.Offer{Table: w.Next, SideBets: w.SideBets}.Check(stakes, w.Sides, w.Balance)
}

// offered returns the stakes that Enter would place, and why, if the player has not
// chosen them. While the balance covers any bet, the table takes them.
func (w wager) offered() ([]money.Cents, words.Line) {
	limits := w.Next.Limits
	last := w.last()
	switch {
	case w.check(w.chosen) == nil:
		return w.chosen, words.Line{}
	case len(last) == 0:
		return w.firstBet(), words.Say(words.Player, "Place your bet: take a chip, or type an amount.")
	case w.check(last) == nil:
		return last, words.Line{}
	}
	within := slices.Clone(last)
	for i, stake := range last {
		within[i] = min(max(stake, limits.Min), limits.Max)
	}
	covered := w.check(within) == nil
	if !covered {
		within = w.onEach(w.mostOnEach())
	}
	switch {
	case slices.Min(last) < limits.Min:
		return within, words.Say(words.Info, "Your last bet, %s, is below this table's minimum.", stakesText(last))
	case covered:
		return within, words.Say(words.Info, "Your last bet, %s, is above this table's maximum.", stakesText(last))
	case w.onChips:
		return within, words.Say(words.Info, "You cannot cover %s again: bet up to %s.", stakesText(last), w.mostOnEach().Short())
	case w.spots > 1:
		return within, words.Say(words.Info, "You cannot cover %s again: bet up to %s a spot, take fewer, or top up.",
			stakesText(last)+w.plusSides(), w.mostOnEach().Short())
	}
	return within, words.Say(words.Info, "You cannot cover %s again: bet up to %s, or top up.", stakesText(last)+w.plusSides(), w.mostOnEach().Short())
}

func (w wager) stakes() []money.Cents {
	stakes, _ := w.offered()
	return stakes
}

// bet is the offered stake that the keys step from: the one spot's, or else the largest.
func (w wager) bet() money.Cents {
	if w.only > 0 {
		return w.stakes()[w.only-1]
	}
	return slices.Max(w.stakes())
}

// changed returns the offered stakes, with those that the keys change worked out afresh.
func (w wager) changed(change func(stake money.Cents) money.Cents) []money.Cents {
	stakes := slices.Clone(w.stakes())
	for i, stake := range stakes {
		if w.only == 0 || w.only == i+1 {
			stakes[i] = change(stake)
		}
	}
	return stakes
}

// firstBet is the table's own first chip on each spot, or its minimum if that cannot be bet.
func (w wager) firstBet() []money.Cents {
	if chips := w.Next.Chips; len(chips) > 0 && w.check(w.onEach(chips[0])) == nil {
		return w.onEach(chips[0])
	}
	return w.onEach(w.Next.Limits.Min)
}

// sideStakes is what the standing side bets take, on all the spots.
func (w wager) sideStakes() money.Cents { return table.SideStakes(w.Sides) * money.Cents(w.spots) }

// spendable is what the standing side bets leave for the next bet.
func (w wager) spendable() money.Cents { return max(w.Balance-w.sideStakes(), 0) }

// mostOnEach is the most that the table and the balance allow on every spot alike, or 0 if they allow no bet.
func (w wager) mostOnEach() money.Cents {
	return w.Next.Limits.Most(w.spendable() / money.Cents(w.spots))
}

// most is the largest stake that the keys can set, or 0 if no bet is allowed.
func (w wager) most() money.Cents {
	if w.only == 0 || w.mostOnEach() == 0 {
		return w.mostOnEach()
	}
	others := table.OpeningCost(w.stakes(), nil) - w.bet()
	return w.Next.Limits.Most(w.spendable() - others)
}

// allowed brings a stake within what the table and the balance allow.
func (w wager) allowed(stake money.Cents) money.Cents {
	return min(max(stake-stake%blackjack.BetStep, w.Next.Limits.Min), w.most())
}

// betRange says what the table and the balance allow: "€1 to €140", "€1 to €70 on each of 2 spots".
func (w wager) betRange() string {
	return lang.Sprintf("{bets}%s to %s", w.Next.Limits.Min.Short(), w.most().Short()) + w.where()
}

// where says which spots a stake goes on, to follow the amount.
func (w wager) where() string {
	switch {
	case w.spots == 1:
		return ""
	case w.only > 0:
		return " " + lang.Sprintf("on spot %d", w.only)
	}
	return " " + lang.Sprintf("on each of %d spots", w.spots)
}

// outOfRange refuses a bet outside betRange, which is on show. It names only the limit that binds.
func (w wager) outOfRange(bet money.Cents) error {
	switch most := w.most(); {
	case bet < w.Next.Limits.Min:
		return fault.Input("%s is below the table's minimum", bet.Short())
	case bet > most && most == w.Next.Limits.Max:
		return fault.Input("%s is above the table's maximum", bet.Short())
	case bet-bet%blackjack.BetStep > most:
		return fault.Input("%s%s is more than your balance covers", bet.Short(), w.where())
	}
	return nil
}
