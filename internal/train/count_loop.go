package train

import (
	"fmt"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// runRunningCount shows runs of cards, and asks for the running count after each.
func runRunningCount(quiz numberQuiz) error {
	nextRun, err := runDealer(quiz.Settings)
	if err != nil {
		return err
	}
	// In a test nobody is corrected, so an answer is also right if it follows
	// from the one before. drift is how far off that one was.
	var drift float64
	for quiz.WantsMore() {
		run, err := nextRun()
		if err != nil {
			return err
		}
		if run.Fresh {
			drift = 0
			if err := quiz.presenter.Brief(aboutFreshRun(quiz.Session, run)...); err != nil {
				return err
			}
		}
		answer, err := askRun(quiz, run, drift)
		if err != nil {
			return err
		}
		if quiz.Test {
			drift = answer - quiz.Counter.Points(run.To)
		}
	}
	return nil
}

// runDealer returns the function that deals each run in the way that the settings ask.
func runDealer(s Settings) (func() (CountRun, error), error) {
	shoe, err := NewCountShoe(s.Rules, s.Counter.System, deck.SeedFrom(s.Seed))
	if err != nil {
		return nil, err
	}
	switch s.Deal {
	case DealCountdown:
		return func() (CountRun, error) { return shoe.Countdown(), nil }, nil
	case DealTable:
		chart, err := strategy.Cached(s.Rules)
		return func() (CountRun, error) { return shoe.Round(chart) }, err
	case DealPairs:
		return func() (CountRun, error) { return shoe.Groups(2) }, nil
	default:
		return func() (CountRun, error) { return shoe.Groups(1) }, nil
	}
}

func aboutFreshRun(s *Session, run CountRun) []words.Line {
	var lines []words.Line
	if s.Score.Asked == 0 {
		lines = append(lines, words.Say(words.Neutral, "%s", AboutTags(s.Counter.System)))
	}
	if s.Deal == DealCountdown {
		return append(lines, words.Say(words.Info, "Count down a deck from 0, against the clock. A few cards are held back."))
	}
	return append(lines, words.Say(words.Info, "A fresh shoe of %s: the count starts at %s.",
		text.Count(s.Rules.Decks, "deck"), RunningText(s.Counter.System, run.From)))
}

// askRun shows a run, and asks for its count. Only in a countdown does the pupil
// set the pace, so only there are the cards timed with the answer.
func askRun(quiz numberQuiz, run CountRun, drift float64) (float64, error) {
	start := quiz.Clock.Now()
	if err := quiz.presenter.Flash(run); err != nil {
		return 0, err
	}
	if quiz.Deal == DealCountdown {
		took := quiz.Clock.Since(start)
		return quiz.ask(countdownQuestion(quiz.Counter.System, run, took), took)
	}
	return quiz.ask(runningQuestion(quiz.Counter.System, run, drift), 0)
}

func runningQuestion(system strategy.System, run CountRun, drift float64) NumberQuestion {
	want := system.Points(run.To)
	q := NumberQuestion{
		Prompt: lang.Text("What is the running count?"),
		Label:  lang.Text("Count"),
		Facts:  NumberFacts{Question: SkillRunning, Cards: run.Cards()},
	}
	if run.Fresh {
		q.Facts.Start = new(system.Points(run.From))
	}
	q.grade = func(answer float64) numberGrade {
		grade := numberGrade{
			skill:  SkillRunning,
			right:  answer == want || answer == want+drift,
			reason: lang.Sprintf("The count is %s.", CountText(want)),
			miss:   lang.Sprintf("The running count was %s, not %s.", CountText(want), CountText(answer)),
		}
		if !grade.right {
			grade.reason += " " + lang.Sprintf("From %s came %s. Go on from %s.",
				RunningText(system, run.From), withTags(system, run.Cards()), CountText(want))
		}
		return grade
	}
	return q
}

// countdownQuestion is asked like any running count, but is a skill of its own.
func countdownQuestion(system strategy.System, run CountRun, took time.Duration) NumberQuestion {
	q := runningQuestion(system, run, 0)
	gradeCount := q.grade
	q.grade = func(answer float64) numberGrade {
		grade := gradeCount(answer)
		grade.skill = SkillCountdown
		grade.reason = lang.Sprintf("The count is %s: %d cards in %.1f seconds. A whole deck makes %s, and these were held back: %s.",
			RunningText(system, run.To), len(run.Cards()), took.Seconds(), RunningText(system, system.Imbalance()), withTags(system, run.Held))
		return grade
	}
	return q
}

// withTags lists cards with what each one counts.
func withTags(system strategy.System, cards []deck.Card) string {
	parts := make([]string, len(cards))
	for i, card := range cards {
		parts[i] = fmt.Sprintf("%s(%s)", words.Rank(card.Rank), RunningText(system, TagSum(system, cards[i:i+1])))
	}
	return strings.Join(parts, " ")
}

// AboutTags says what each card counts in a system.
func AboutTags(system strategy.System) string {
	var tags []int
	cardsOfTag := map[int][]string{}
	for _, value := range strategy.Ups {
		tag := system.Tags[value]
		if cardsOfTag[tag] == nil {
			tags = append(tags, tag)
		}
		cardsOfTag[tag] = append(cardsOfTag[tag], strategy.ValueName(value))
	}
	groups := make([]string, len(tags))
	for i, tag := range tags {
		groups[i] = lang.Sprintf("{tag}%s for %s", RunningText(system, tag), text.List(cardsOfTag[tag], "and"))
	}
	return lang.Sprintf("Count %s. Pictures are tens.", strings.Join(groups, "; "))
}
