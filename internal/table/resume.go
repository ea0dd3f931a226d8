package table

import (
	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// resume brings back the round that the account left open. One that cannot be
// played again as it was stored is called off, so no account is ever stranded.
func (l *Local) resume() error {
	key, staked := l.account.Last("")
	if staked == 0 {
		return nil
	}
	if l.hand = l.replay(); l.hand != nil {
		l.key = key
		return nil
	}
	key.Step++
	l.secret = secret{lastBet: l.secret.lastBet}
	step := history.Step{Outcomes: []blackjack.Outcome{blackjack.OutcomeVoid}}
	l.returned = staked
	return l.account.Post(account.Posting{Key: key, Change: staked, Note: step.Note(), Secret: l.secret.String()})
}

func (l *Local) replay() *inPlay {
	var stored history.Round
	for _, record := range l.account.OpenRound() {
		if stored.Add(record) != nil {
			return nil
		}
	}
	hand := &inPlay{opening: stored.Opening, shoe: l.secret.fair, clerk: new(history.Clerk)}
	if stored.Practice != 0 {
		hand.shoe = l.secret.practice
	}
	if hand.shoe == nil {
		return nil
	}
	round, err := stored.ReplayWith(hand.clerk, hand.shoe, func(_ *blackjack.Round, events []blackjack.Event) {
		hand.events = append(hand.events, events...)
	})
	if err != nil || round.Over() {
		return nil
	}
	hand.Round, hand.clerk.Live = round, keptHook(l.options.Dir, stored.Opening)
	for i, other := range stored.Others {
		hand.bots = append(hand.bots, keptBot(l.options.Dir, other, stored.Rules, i+1))
	}
	hand.bots.watch(hand.events)
	return hand
}
