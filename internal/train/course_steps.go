package train

import (
	"strconv"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Step is one step of the course. The zero Step is none of them.
type Step uint8

// The steps, in the order of the path.
const (
	StepRules Step = iota + 1
	StepHard
	StepSoft
	StepPairs
	StepCount
	StepTrueCount
	StepBets
	StepIndices
	StepTest
)

// In English, these words are keys in the course's file.
var stepWords = []lang.Word{"", "rules", "hard", "soft", "pairs", "count", "true-count", "bets", "indices", "test"}

var stepNames = namesOf[Step](stepWords)

func (s Step) String() string { return stepNames.Name(s) }

// MarshalText writes the step's name.
func (s Step) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseStep reads a step by its name in any language, or by its number on the path.
func ParseStep(typed string) (Step, error) {
	if number, err := strconv.ParseUint(typed, 10, 8); err == nil && number > 0 && stepNames.Has(Step(number)) {
		return Step(number), nil
	}
	step, err := parseWord[Step](typed, stepWords)
	if err != nil {
		return 0, fault.Input("%q is not a step of the course", text.Truncate(typed, 40)).
			WithHint("give a number from 1 to %d, or %s", StepTest, listWords(stepWords))
	}
	return step, nil
}

// Steps lists the path.
func Steps() (steps []Step) {
	for step := StepRules; step <= StepTest; step++ {
		steps = append(steps, step)
	}
	return steps
}

// stepPlan is what a step is called, and how it is drilled and passed.
type stepPlan struct {
	title, about lang.Phrase
	// A step is passed with so many of its questions right.
	needed, questions int

	drill    Drill
	only     Only
	trayPart trayPart
}

var plans = [...]stepPlan{
	StepRules:     {title: "{step}The rules", about: "For someone who has never played.", needed: 5, questions: 6},
	StepHard:      {title: "{step}Hard totals", about: "Hands in which no ace counts 11.", needed: 18, questions: 20, drill: DrillStrategy, only: Hard},
	StepSoft:      {title: "{step}Soft totals", about: "Hands in which an ace counts 11.", needed: 18, questions: 20, drill: DrillStrategy, only: Soft},
	StepPairs:     {title: "{step}Pairs", about: "When to split, and when not.", needed: 18, questions: 20, drill: DrillStrategy, only: Pairs},
	StepCount:     {title: "{step}The running count", about: "Keep a tally as the cards go by.", needed: 5, questions: 6, drill: DrillCount},
	StepTrueCount: {title: "{step}The true count", about: "Divide the tally by the decks left.", needed: 10, questions: 12, drill: DrillTrueCount, trayPart: countAlone},
	StepBets:      {title: "{step}Bets", about: "Bet more as the count rises.", needed: 9, questions: 10, drill: DrillTrueCount, trayPart: betAlone},
	StepIndices:   {title: "{step}The Illustrious 18", about: "The plays that the count changes.", needed: 18, questions: 20, drill: DrillIndices},
	StepTest:      {title: "{step}The final test", about: "Play, count and bet at the table."},
}

// Title is the step's name for a person.
func (s Step) Title() string { return plans[s].title.String() }

// About says in a short sentence what the step is for.
func (s Step) About() string { return plans[s].about.String() }

// PassMark says what passes the step, as a phrase.
func (s Step) PassMark() string {
	if s == StepTest {
		return lang.Sprintf("%d%% of plays, %d%% of counts and %d%% of bets", playPercent, countPercent, betsPercent)
	}
	return lang.Sprintf("{score}%d of %d", plans[s].needed, plans[s].questions)
}

// courseRules are the game that the published indices are for. All but the first step teach it,
// so that what one step teaches is never wrong in the next.
func courseRules() blackjack.Rules {
	return blackjack.Rules{Decks: 6, DoubleAfterSplit: true, MaxHands: 4, Penetration: 75}
}

// courseCounter is Hi-Lo, with the decks judged to a half and the true count rounded down.
func courseCounter() strategy.Counter { return strategy.Counter{System: strategy.Systems()[0]} }

// courseCardTime is slower than the drill's usual pace, as the pupil has only just learnt the tags.
const courseCardTime = 1500 * time.Millisecond

// illustrious18 returns the Hi-Lo indices for a shoe game in which the dealer stands on
// soft 17, from Don Schlesinger's Blackjack Attack, third edition.
func illustrious18() []strategy.Index {
	const ace = 1
	hard := func(action blackjack.Action, total, up, count int) strategy.Index {
		return strategy.Index{Cell: strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: total}, Up: up}, Action: action, Count: count}
	}
	splitTens := func(up, count int) strategy.Index {
		return strategy.Index{Cell: strategy.Cell{Row: strategy.Row{Kind: strategy.Pair, Total: 10}, Up: up}, Action: blackjack.Split, Count: count}
	}
	stand, double := blackjack.Stand, blackjack.Double
	return []strategy.Index{
		hard(stand, 16, 9, 5), hard(stand, 16, 10, 0), hard(stand, 15, 10, 4), hard(stand, 13, 2, -1), hard(stand, 13, 3, -2),
		hard(stand, 12, 2, 4), hard(stand, 12, 3, 2), hard(stand, 12, 4, 0), hard(stand, 12, 5, -1), hard(stand, 12, 6, -1),
		hard(double, 11, ace, 1), hard(double, 10, 10, 4), hard(double, 10, ace, 4), hard(double, 9, 2, 1), hard(double, 9, 7, 4),
		splitTens(5, 5), splitTens(6, 5),
		{Action: blackjack.Insure, Count: 3},
	}
}
