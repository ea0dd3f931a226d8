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
	from := l.secret.fair
	if stored.Practice != 0 {
		from = l.secret.practice
	}
	if from == nil {
		return nil
	}
	hand, err := resumeHand(l.options.Dir, &stored, from, 1)
	if err != nil || hand.Over() {
		return nil
	}
	return hand
}

// resumeHand plays a stored round again from a shoe, and brings back its scripts and
// the bots in the seats after so many people.
func resumeHand(dataDir string, stored *history.Round, from *shoe, people int) (_ *inPlay, err error) {
	hand := &inPlay{opening: stored.Opening, shoe: from, clerk: new(history.Recorder)}
	hand.Round, err = stored.ReplayWith(hand.clerk, from, func(_ *blackjack.Round, events []blackjack.Event) {
		hand.events = append(hand.events, events...)
	})
	if err != nil {
		return nil, err
	}
	hand.clerk.Live = keptHook(dataDir, stored.Opening)
	for i, other := range stored.Others[people-1:] {
		hand.bots = append(hand.bots, keptBot(dataDir, other, stored.Rules, people+i))
	}
	hand.bots.watch(hand.events)
	return hand, nil
}
