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
	if err := l.house.checkStakes(t, bet, l.sides(), funds); err != nil {
		return Update{}, err
	}
	slot := l.slot()
	if *slot == nil || (*slot).rules != t.Rules {
		if err := l.shuffle(slot, t.Rules); err != nil {
			return Update{}, err
		}
	}
	hand := &inPlay{opening: l.opening(bet, *slot), shoe: *slot, bots: l.bots}
	events, err := hand.deal(l.house.hook, hand.opening.Seats(funds))
	if err != nil {
		return Update{}, err
	}
	last, _ := l.account.Last("")
	l.hand, l.key = hand, account.Key{Round: last.Round + 1}
	l.secret.lastBet, l.secret.practice = bet, l.practice
	return l.save(history.Step{Opening: hand.opening}, events, false)
}

// opening takes the bots' bets beside the player's.
func (l *Local) opening(bet money.Cents, from *shoe) history.Opening {
	t := l.options.Table
	o := history.Opening{
		Bet: bet, Table: t.Name, Rules: t.Rules, Aces: l.options.Aces, MayTopUp: l.options.MayTopUp,
		Practice: l.options.Practice.kind(), Sitting: l.first, Shoe: from.left,
		Sides: l.sides(), HouseRules: l.house.rules,
	}
	if len(o.Sides) > 0 {
		o.SideBets = l.house.sideBets
	}
	for _, b := range l.bots {
		if other, plays := b.bet(from.left); plays {
			o.Others = append(o.Others, other)
			b.seat = len(o.Others)
		}
	}
	return o
}

// Act answers the open round's question.
func (l *Local) Act(action blackjack.Action) (Update, error) {
	if err := l.Check(action); err != nil {
		return Update{}, err
	}
	refilled := l.hand.shoe.Refilled()
	events, err := l.hand.act(action)
	if err != nil {
		return Update{}, err
	}
	l.key.Step++
	return l.save(history.Step{Action: action}, events, refilled)
}

// save lets the bots play on to the player's next turn, and puts the whole move's
// money, its cards and the shoe into one record.
func (l *Local) save(step history.Step, events []blackjack.Event, wasRefilled bool) (Update, error) {
	h := l.hand
	for action := h.botMove(); action != 0; action = h.botMove() {
		more, _ := h.act(action) // a bot's move has been checked
		step.Then, events = append(step.Then, action), append(events, more...)
	}
	update := Update{Events: events, Refilled: h.shoe.Refilled() && !wasRefilled}
	seat := h.View().Seats[0]
	step.AddCards(events)
	if step.Rulings = h.clerk.Take(); h.Over() {
		step.SetResult(seat)
		if update.Shuffled, l.failure = l.endRound(); l.failure != nil {
			return Update{}, l.failure
		}
	}
	posting := account.Posting{Key: l.key, Change: changeOf(0, events), Staked: seat.Staked, Note: step.Note()}
	if l.key.Step == 0 || h.Over() {
		posting.Secret = l.secret.String()
	}
	if l.failure = l.account.Post(posting); l.failure != nil {
		return Update{}, l.failure
	}
	if h.Over() {
		l.sitting.Rounds++
		l.sitting.Net += seat.Net
	}
	update.Failures = h.failures()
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
		l.bots.shuffled()
	}
	return err
}
