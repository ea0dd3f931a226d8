package sim

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

func withBot(c Config, start func(seed uint64) (strategy.Bot, error)) Config {
	c.Bot = &Bot{New: start, Limits: blackjack.Limits{Min: 1_00, Max: 500_00}, Unit: 10_00, Balance: 100_000_00}
	return c
}

func withLevel(tb testing.TB, c Config, name string) Config {
	return withBot(c, func(seed uint64) (strategy.Bot, error) { return strategy.NewLevel(tb.Context(), name, c.Rules, seed) })
}

func withHook(c Config, hook blackjack.Hook) Config {
	c.NewHook = func() (blackjack.Hook, error) { return hook, nil }
	return c
}

func edgeOf(t *testing.T, c Config) (percent, stderr float64) {
	r := NewReport(c, run(t, c), tenEuros, 0)
	return *r.EVPercent, *r.StderrPercent
}

func TestThreadsChangeNoBotsResult(t *testing.T) {
	t.Parallel()
	c := withLevel(t, sixDecks(t, 3*engineBlock+7), "novice")
	c.Seats, c.Threads = 3, 1
	want := run(t, c)
	c.Threads = 4
	if *run(t, c) != *want || want.Played != c.Rounds {
		t.Errorf("four threads differ from one, which played %d rounds", want.Played)
	}
}

func TestTheWeakerLevelsRankInOrder(t *testing.T) {
	t.Parallel()
	c, last := sixDecks(t, 300_000), math.Inf(-1)
	c.Rules.Decks = 1
	for _, name := range strategy.Levels()[:3] {
		got, _ := edgeOf(t, withLevel(t, c, name))
		if got <= last {
			t.Errorf("%s gets %.2f%%, and the level below %.2f%%", name, got, last)
		}
		last = got
	}
}

func TestThePerfectLevelPlaysToTheLastCard(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 500)
	c.Rules.Decks, c.Rules.Surrender, c.Seats = 1, blackjack.SurrenderEarly, 7
	if tally := run(t, withLevel(t, c, "perfect")); tally.Played != 500 || tally.Bet <= 500 {
		t.Errorf("bet %v units in %d rounds", tally.Bet, tally.Played)
	}
}

// Every hand wins a third of its bet, which is no whole number of tenths.
func TestAHouseRulePaysToTheCent(t *testing.T) {
	t.Parallel()
	c := withHook(sixDecks(t, 1000), func(m blackjack.Moment) (blackjack.Ruling, error) {
		return blackjack.Ruling{Settle: true, Net: m.Hand.Bet / 3}, nil
	})
	if got, _ := edgeOf(t, c); math.Abs(got-33.3) > 1e-9 {
		t.Errorf("got %v%%", got)
	}
}

func TestABrokeBotIsStakedAgain(t *testing.T) {
	t.Parallel()
	c := withHook(withLevel(t, sixDecks(t, 31), "basic"), func(m blackjack.Moment) (blackjack.Ruling, error) {
		return blackjack.Ruling{Settle: true, Net: -m.Hand.Bet}, nil
	})
	c.Bot.Balance = 10 * c.Bot.Unit
	if got := run(t, c).Broke; got != 3 {
		t.Errorf("broke %d times, want 3", got)
	}
}

func TestAFailureStopsTheRun(t *testing.T) {
	t.Parallel()
	failure := errors.New("line 3")
	c := withHook(sixDecks(t, MaxRounds), func(blackjack.Moment) (blackjack.Ruling, error) { return blackjack.Ruling{}, failure })
	if _, err := Run(t.Context(), c); !errors.Is(err, failure) {
		t.Errorf("a house rule: got %v", err)
	}
}

func TestAStoppedBotKeepsItsRounds(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	c := withLevel(t, sixDecks(t, MaxRounds), "basic")
	c.Progress = func(int64) { stop() }
	if tally, err := Run(ctx, c); !errors.Is(err, context.Canceled) || tally.Played < engineBlock {
		t.Errorf("got %d rounds, and %v", tally.Played, err)
	}
}

// auditor checks the short cut of an engineTable against the cards that it is shown.
type auditor struct {
	strategy.Bot
	t      *testing.T
	before strategy.Sight
	view   blackjack.View
}

func (a *auditor) Bet(s *strategy.Sight) (money.Cents, error) {
	a.before, a.view = *s, blackjack.View{}
	if int(s.Unseen.Size()) != s.InShoe {
		a.t.Errorf("%v cards are unseen, and %d in the shoe", s.Unseen.Size(), s.InShoe)
	}
	return a.Bot.Bet(s)
}

func (a *auditor) Watch(events []blackjack.Event, _ int) error {
	for _, e := range events {
		a.view.Apply(e)
	}
	return nil
}

func (a *auditor) Act(t *strategy.Turn) (blackjack.Action, error) {
	if want := strategy.Unseen(t.Rules, a.before.Unseen, a.view); t.Unseen != want || t.InShoe != int(want.Size())-1 {
		return 0, errors.New("the bot is told of the wrong cards")
	}
	return a.Bot.Act(t)
}

func TestABotKnowsTheCardsItHasSeen(t *testing.T) {
	t.Parallel()
	c := sixDecks(t, 5000)
	for c.Seats = 1; c.Seats <= 2; c.Seats++ {
		run(t, withBot(c, func(uint64) (strategy.Bot, error) { return &auditor{Bot: c.Player.Bot(), t: t}, nil }))
	}
}

func measure(b *testing.B, c Config) {
	run(b, c) // works out the charts
	b.ResetTimer()
	c.Rounds, c.Threads = int64(b.N), 1
	run(b, c)
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
}

func BenchmarkLevel(b *testing.B) {
	for _, name := range strategy.Levels() {
		b.Run(name, func(b *testing.B) { measure(b, withLevel(b, sixDecks(b, 1), name)) })
	}
}
