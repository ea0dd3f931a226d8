package train

import (
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// The money of the final test, which no account holds.
const (
	ExamUnit  = 10 * money.Euro
	ExamChips = 5000 * money.Euro
)

// The shares of right answers that pass the final test.
const (
	playPercent  = 90
	countPercent = 80
	betsPercent  = 85
)

// The parts of the final test, as its marks name them.
const (
	PartPlay  = "play"
	PartCount = "count"
	PartBets  = "bets"
)

// Exam is the final test's paper: its table and shoe, and the marking. It deals nothing.
type Exam struct {
	Table ruleset.Table
	// Seed shuffles the shoe.
	Seed deck.Seed
	// Rounds and Net are the seat's to keep up, and Over says that it has no more to deal.
	Rounds int
	Net    money.Cents
	Over   bool

	player            strategy.Player
	random            *rand.Rand
	play, count, bets Score
	misses            []string
	// leftAtBet is how many cards the shoe had when the open round was bet on.
	leftAtBet int
	// countAfter is the round after which the count is next asked for.
	countAfter int
}

// Sighting is what a pupil who has kept the count knows of the shoe.
type Sighting struct {
	Running int
	// Left is how many cards are unseen: those in the shoe, and a hole card that is face down.
	Left int
}

func newExam(seed uint64) (*Exam, error) {
	rules := courseRules()
	chart, err := strategy.Cached(rules)
	if err != nil {
		return nil, err
	}
	e := &Exam{
		Table:  ruleset.Table{Name: "final-test", Rules: rules},
		player: strategy.Player{Chart: chart, Counter: courseCounter(), Indices: illustrious18(), Ramp: strategy.Ramp{Steps: usualSteps}},
		random: countRandom(deck.SeedFrom(seed)),
	}
	for _, step := range usualSteps {
		e.Table.Chips = append(e.Table.Chips, stakeOf(step.Units))
	}
	e.Table.Limits = blackjack.Limits{Min: slices.Min(e.Table.Chips), Max: slices.Max(e.Table.Chips)}
	e.putOffCount()
	for lively := false; !lively && err == nil; {
		e.Seed = deck.SeedFrom(e.random.Uint64())
		lively, err = e.isLively()
	}
	return e, err
}

func stakeOf(units int) money.Cents { return ExamUnit * money.Cents(units) }

// isLively reports whether the shoe calls for raised bets for about half of its length.
// Most shoes hardly do, and one flat bet would pass on those.
func (e *Exam) isLively() (bool, error) {
	shoe, err := deck.NewShoe(e.Table.Rules.Decks, e.Seed)
	if err != nil {
		return false, err
	}
	size := e.Table.Rules.Decks * cardsPerDeck
	dealt := size * e.Table.Rules.Penetration / 100
	running, raised := 0, 0
	for i := range dealt {
		card, err := shoe.Draw()
		if err != nil {
			return false, err
		}
		running += e.player.Counter.Tags[blackjack.Value(card)]
		if e.player.Ramp.Units(e.player.Counter.Count(running, size-i-1)) > 1 {
			raised++
		}
	}
	share := 100 * raised / dealt
	return share >= 45 && share <= 60, nil
}

// Counter is the count that the pupil was taught.
func (e *Exam) Counter() strategy.Counter { return e.player.Counter }

// DecksLeft says what the discards show, for a shoe with so many cards.
func (e *Exam) DecksLeft(left int) string {
	return decksText(e.player.Counter.Estimate.Decks(left))
}

// trueCounts returns the true count, and then those of a pupil who misjudges the shoe by a few cards.
func (e *Exam) trueCounts(at Sighting) []int {
	counter := e.player.Counter
	return []int{counter.Count(at.Running, at.Left), counter.Count(at.Running, at.Left-slackCards), counter.Count(at.Running, at.Left+slackCards)}
}

func (e *Exam) mark(part *Score, right bool, round int, format string, args ...any) {
	part.add(right, "")
	if !right {
		e.misses = append(e.misses, lang.Sprintf("Round %d: %s", round, lang.Sprintf(format, args...)))
	}
}

// MarkBet judges an opening bet by the ramp.
func (e *Exam) MarkBet(at Sighting, bet money.Cents) {
	e.leftAtBet = at.Left
	counts := e.trueCounts(at)
	ramped := func(count int) money.Cents { return stakeOf(e.player.Ramp.Units(count)) }
	right := slices.ContainsFunc(counts, func(count int) bool { return ramped(count) == bet })
	e.mark(&e.bets, right, e.Rounds+1, "at a true count of %s, bet %s, not %s.", CountText(float64(counts[0])), ramped(counts[0]).Short(), bet.Short())
}

// MarkMove judges a move by the chart and the indices. The decks left may be taken as they were at the bet.
func (e *Exam) MarkMove(at Sighting, hand blackjack.Hand, up deck.Card, legal []blackjack.Action, move blackjack.Action) {
	counts := append(e.trueCounts(at), e.player.Counter.Count(at.Running, e.leftAtBet))
	taught := func(count int) blackjack.Action { return e.player.Choose(hand, up, legal, count) }
	right := slices.ContainsFunc(counts, func(count int) bool { return taught(count) == move })
	asked := HandQuestion{Hand: hand.Cards, Up: up, Count: &counts[0]}
	e.mark(&e.play, right, e.Rounds+1, "%s: %s.", asked.Situation(), instead(move, taught(counts[0])))
}

// WantsCount reports whether the count is to be asked for before the next bet, or at the shoe's end.
func (e *Exam) WantsCount() bool { return e.Rounds >= e.countAfter }

// MarkCount judges an answer to the running count, and reports whether it was right.
func (e *Exam) MarkCount(at Sighting, answer float64) bool {
	right := answer == float64(at.Running)
	e.mark(&e.count, right, e.Rounds, "the running count was %s, not %s.", CountText(float64(at.Running)), CountText(answer))
	e.putOffCount()
	return right
}

func (e *Exam) putOffCount() {
	const fewestRounds, mostRounds = 2, 4
	e.countAfter = e.Rounds + fewestRounds + e.random.IntN(mostRounds-fewestRounds+1)
}

// Marks returns how the test stands.
func (e *Exam) Marks() Marks {
	markOf := func(part string, score Score, percent int) Mark {
		return Mark{Part: part, Asked: score.Asked, Correct: score.Correct, Needed: (score.Asked*percent + 99) / 100}
	}
	return Marks{markOf(PartPlay, e.play, playPercent), markOf(PartCount, e.count, countPercent), markOf(PartBets, e.bets, betsPercent)}
}
