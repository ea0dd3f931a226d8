package ui

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// countRoom is where a counting drill is held: on the screen, or by lines.
type countRoom interface {
	// brief says lines that are to be read before the drill goes on.
	brief(lines ...words.Line) error
	// flash shows a run's cards, and returns how long that took.
	flash(run train.CountRun) (time.Duration, error)
	// number asks until it gets an answer that q accepts.
	number(q numberQuestion) (float64, error)
	// marked hears how an answer did. In a test, verdict is empty.
	marked(right bool, verdict words.Line) error
}

// numberQuestion is a question of the counting drills.
type numberQuestion struct {
	skill train.Skill
	data  countPrompt
	ask   string
	label string
	tray  *train.Tray         // optional
	check func(float64) error // optional
	grade func(answer float64) bool
	exact func(answer float64) bool // optional, where grade allows a near answer
	// why explains the right answer, and miss sums up a wrong one.
	why  func(right bool) string
	miss func(answer float64) string
}

func (q numberQuestion) parse(typed string) (float64, error) {
	answer, err := train.ParseCount(typed)
	if err == nil && q.check != nil {
		err = q.check(answer)
	}
	return answer, err
}

func exactly(want float64) func(float64) bool {
	return func(answer float64) bool { return answer == want }
}

// countPrompt is a question as a script gets it: what a person would see.
type countPrompt struct {
	Question string      `json:"question"`
	Start    *float64    `json:"start,omitempty"` // the count before the cards, if they begin a shoe
	Cards    []deck.Card `json:"cards,omitempty"`
	Decks    float64     `json:"decks,omitempty"` // in the whole shoe
	Dealt    float64     `json:"decks_dealt,omitempty"`
	Left     float64     `json:"decks_left,omitempty"` // to divide by
	Running  *float64    `json:"running,omitempty"`
	Count    *int        `json:"count,omitempty"`
}

// pose asks, grades and records a question. Its time includes spent.
func (t *training) pose(room countRoom, q numberQuestion, spent time.Duration) (float64, error) {
	start := time.Now()
	answer, err := room.number(q)
	if err != nil {
		return 0, err
	}
	right := q.grade(answer)
	t.progress.Record(q.skill, right, spent+time.Since(start))
	t.score(right)
	verdict := words.Say(words.Win, "Right. %s", q.why(right))
	if q.exact != nil && !q.exact(answer) {
		verdict = words.Say(words.Win, "Close enough. %s", q.why(right))
	}
	if !right {
		verdict = words.Say(words.Loss, "No. %s", q.why(right))
		t.misses = append(t.misses, q.miss(answer))
	}
	if t.Test {
		verdict = words.Line{}
	}
	return answer, room.marked(right, verdict)
}

func (t *training) runCount(room countRoom) error {
	deal, err := t.countDealer()
	if err != nil {
		return err
	}
	// In a test nobody is corrected, so each answer is held against the one before.
	var drift float64
	for first := true; t.wantsMore(); first = false {
		run, err := deal()
		if err != nil {
			return err
		}
		if run.Fresh {
			drift = 0
			if err := room.brief(t.aboutRun(run, first)...); err != nil {
				return err
			}
		}
		took, err := room.flash(run)
		if err != nil {
			return err
		}
		q := t.runningQuestion(run, drift, took)
		if t.Deal != DealCountdown {
			took = 0
		}
		answer, err := t.pose(room, q, took)
		if err != nil {
			return err
		}
		if t.Test {
			drift = answer - t.Counter.Points(run.To)
		}
	}
	return nil
}

func (t *training) countDealer() (func() (train.CountRun, error), error) {
	shoe, err := train.NewCountShoe(t.Rules, t.Counter.System, deck.SeedFrom(t.Seed))
	if err != nil {
		return nil, err
	}
	switch t.Deal {
	case DealCountdown:
		return func() (train.CountRun, error) { return shoe.Countdown(), nil }, nil
	case DealTable:
		chart, err := strategy.Basic(context.Background(), t.Rules)
		return func() (train.CountRun, error) { return shoe.Round(chart) }, err
	case DealPairs:
		return func() (train.CountRun, error) { return shoe.Groups(2) }, nil
	default:
		return func() (train.CountRun, error) { return shoe.Groups(1) }, nil
	}
}

func (t *training) aboutRun(run train.CountRun, first bool) (lines []words.Line) {
	if first {
		lines = append(lines, words.Say(words.Neutral, "%s", aboutTags(t.Counter.System)))
	}
	if t.Deal == DealCountdown {
		return append(lines, words.Say(words.Info, "Count down a deck from 0, against the clock. A few cards are held back."))
	}
	return append(lines, words.Say(words.Info, "A fresh shoe of %s: the count starts at %s.",
		text.Count(t.Rules.Decks, "deck"), countIn(t.Counter.System, run.From)))
}

func (t *training) runningQuestion(run train.CountRun, drift float64, took time.Duration) numberQuestion {
	system := t.Counter.System
	want := system.Points(run.To)
	q := numberQuestion{skill: train.SkillRunning, ask: "What is the running count?", label: "Count"}
	q.data = countPrompt{Question: "running-count", Cards: run.Cards()}
	if start := system.Points(run.From); run.Fresh {
		q.data.Start = &start
	}
	q.grade = func(answer float64) bool { return answer == want || answer == want+drift }
	q.miss = func(answer float64) string {
		return fmt.Sprintf("The running count was %s, not %s.", train.CountText(want), train.CountText(answer))
	}
	q.why = func(right bool) string {
		is := "The count is " + train.CountText(want)
		switch {
		case t.Deal == DealCountdown:
			return fmt.Sprintf("%s: %d cards in %.1f seconds. A whole deck makes %s, and these were held back: %s.",
				is, len(run.Cards()), took.Seconds(), countIn(system, system.Imbalance()), tagged(system, run.Held))
		case right:
			return is + "."
		}
		return fmt.Sprintf("%s. From %s came %s. Go on from %s.", is, countIn(system, run.From), tagged(system, run.Cards()), train.CountText(want))
	}
	if t.Deal == DealCountdown {
		q.skill = train.SkillCountdown
	}
	return q
}

func countIn(system strategy.System, running int) string {
	return train.CountText(system.Points(running))
}

// tagged lists cards with what each counts.
func tagged(system strategy.System, cards []deck.Card) string {
	parts := make([]string, len(cards))
	for i, card := range cards {
		parts[i] = fmt.Sprintf("%s(%s)", words.Rank(card.Rank), countIn(system, train.TagSum(system, cards[i:i+1])))
	}
	return strings.Join(parts, " ")
}

func aboutTags(system strategy.System) string {
	var tags []int
	values := map[int][]string{}
	for _, value := range strategy.Ups {
		tag := system.Tags[value]
		if values[tag] == nil {
			tags = append(tags, tag)
		}
		values[tag] = append(values[tag], strategy.ValueName(value))
	}
	groups := make([]string, len(tags))
	for i, tag := range tags {
		groups[i] = countIn(system, tag) + " for " + text.List(values[tag], "and")
	}
	return "Count " + strings.Join(groups, "; ") + ". Pictures are tens."
}
