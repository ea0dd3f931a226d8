package table

import (
	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Bet opens a round.
func (l *Local) Bet(bet money.Cents) (Update, error) {
	t, funds := l.options.Table, l.account.Info().Balance
	if l.failure != nil {
		return Update{}, l.failure
	}
	if l.open() {
		return Update{}, fault.Input("a round is already in play").WithHint("finish it before the next bet")
	}
	if err := t.Limits.Check(bet, funds); err != nil {
		return Update{}, err
	}
	slot := l.slot()
	if *slot == nil || (*slot).rules != t.Rules {
		if err := l.shuffle(slot, t.Rules); err != nil {
			return Update{}, err
		}
	}
	opening := history.Opening{
		Bet: bet, Table: t.Name, Rules: t.Rules, Aces: l.options.Aces, MayTopUp: l.options.MayTopUp,
		Practice: l.options.Practice.kind(), Sitting: l.first, Shoe: (*slot).left,
	}
	round, events, err := blackjack.Deal(t.Rules, *slot, opening.Seat(funds))
	if err != nil {
		return Update{}, err
	}
	last, _ := l.account.Last("")
	l.hand = &inPlay{Round: round, opening: opening, key: account.Key{Round: last.Round + 1}, shoe: *slot}
	l.secret.lastBet, l.secret.practice = bet, l.practice
	return l.save(history.Step{Opening: opening}, events, false)
}

// Act answers the open round's question.
func (l *Local) Act(action blackjack.Action) (Update, error) {
	if err := l.Check(action); err != nil {
		return Update{}, err
	}
	refilled := l.hand.shoe.Refilled()
	events, err := l.hand.Act(action)
	if err != nil {
		return Update{}, err
	}
	l.hand.key.Step++
	return l.save(history.Step{Action: action}, events, refilled)
}

// save puts a move's money, its cards and the shoe into one record.
func (l *Local) save(step history.Step, events []blackjack.Event, wasRefilled bool) (Update, error) {
	h := l.hand
	h.events = append(h.events, events...)
	update := Update{Events: events, Refilled: h.shoe.Refilled() && !wasRefilled}
	seat := h.View().Seats[0]
	step.Shown(events)
	if h.Over() {
		step.SumUp(seat)
		if update.Shuffled, l.failure = l.endRound(); l.failure != nil {
			return Update{}, l.failure
		}
	}
	posting := account.Posting{Key: h.key, Change: change(events), Staked: seat.Staked, Note: step.Note()}
	if h.key.Step == 0 || h.Over() {
		posting.Secret = l.secret.String()
	}
	if l.failure = l.account.Post(posting); l.failure != nil {
		return Update{}, l.failure
	}
	if h.Over() {
		l.sitting.Rounds++
		l.sitting.Net += seat.Net
	}
	l.refresh()
	return update, nil
}

// endRound clears the cards away, and shuffles if the cut card is out. A
// practice shoe from an earlier sitting is retired here.
func (l *Local) endRound() (shuffled bool, err error) {
	used := l.hand.shoe
	used.endRound()
	l.secret.practice = nil
	for _, slot := range []**shoe{&l.secret.fair, &l.practice} {
		if *slot == used && used.rules.ShuffleDue(used.Shoe) {
			return true, l.shuffle(slot, used.rules)
		}
	}
	return false, nil
}

func (l *Local) shuffle(slot **shoe, rules blackjack.Rules) error {
	next, err := (*slot).after(rules, slot == &l.practice && l.options.Practice.Seed != nil)
	if err == nil {
		*slot = next
	}
	return err
}
