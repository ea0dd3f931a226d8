package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	trialRounds  = 2000
	shownAnswers = 6
)

// trial plays a bot alone at a table, and notes its first answers.
type trial struct {
	bot     strategy.Bot
	shoe    *deck.Shoe
	sight   strategy.Sight
	answers []string
}

func newTrial(bot strategy.Bot, rules blackjack.Rules) (*trial, error) {
	const unit = 10 * money.Euro
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(1))
	return &trial{bot: bot, shoe: shoe, sight: strategy.Sight{
		Rules:   rules,
		Limits:  blackjack.Limits{Min: unit, Max: 1000 * unit},
		Unit:    unit,
		Balance: 1_000_000 * unit,
		Unseen:  odds.Fresh(rules.Decks),
	}}, err
}

// checkStrategy plays a strategy under rules, and shows some of its answers.
func checkStrategy(src Source, rules blackjack.Rules) ([]string, error) {
	bot, err := newScriptBot(src, rules, 1)
	if err != nil {
		return nil, err
	}
	t, err := newTrial(bot, rules)
	if err == nil {
		err = t.play(trialRounds)
	}
	return append(t.answers, "It played "+text.Count(trialRounds, "round")+": "+strings.Join(ruleset.Game(rules), ", ")+"."), err
}

func (t *trial) play(rounds int) error {
	for range rounds {
		if t.sight.Rules.ShuffleDue(t.shoe) {
			t.shoe.Shuffle()
			t.sight.Unseen = odds.Fresh(t.sight.Rules.Decks)
			if err := t.bot.Shuffled(); err != nil {
				return err
			}
		}
		if err := t.round(); err != nil {
			return err
		}
		t.shoe.Discard()
	}
	return nil
}

func (t *trial) round() error {
	t.sight.InShoe = t.shoe.Left()
	bet, err := t.bot.Bet(&t.sight)
	if err != nil {
		return err
	}
	seat := 0
	player := t.bot.Act
	if bet == 0 { // Someone else plays, so that cards go by.
		seat = -1
		player = func(turn *strategy.Turn) (blackjack.Action, error) {
			return new(strategy.Chart).Choose(turn.Hand, turn.Up, turn.Legal), nil
		}
	}
	stake := max(bet, t.sight.Unit)
	round, events, err := blackjack.Deal(t.sight.Rules, t.shoe, blackjack.Seat{Bet: stake, Funds: max(stake, t.sight.Balance)})
	for err == nil {
		err = t.watch(events, seat)
		if err != nil || round.Over() {
			t.sight.Unseen = strategy.Unseen(t.sight.Rules, t.sight.Unseen, round.View())
			break
		}
		turn := strategy.NewTurn(t.sight, round)
		var action blackjack.Action
		if action, err = player(&turn); err == nil {
			t.note(&turn, action, seat)
			events, err = round.Act(action)
		}
	}
	return err
}

func (t *trial) watch(events []blackjack.Event, seat int) error {
	for _, e := range events {
		if e.Seat == seat {
			t.sight.Balance += e.Change
		}
	}
	return t.bot.Watch(events, seat)
}

func (t *trial) note(turn *strategy.Turn, action blackjack.Action, seat int) {
	if seat >= 0 && len(t.answers) < shownAnswers && !slices.Contains(turn.Legal, blackjack.Decline) {
		t.answers = append(t.answers, fmt.Sprintf("%s (%d) against %s, for a bet of %s: %s",
			cardWords(turn.Hand.Cards), turn.Hand.Total, turn.Up, inUnits(turn.Hand.Bet, turn.Unit), action))
	}
}
