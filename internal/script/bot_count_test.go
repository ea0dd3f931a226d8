package script

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// twinned fails a test when its bot and the twin answer differently.
type twinned struct {
	strategy.Bot
	twin strategy.Bot
	t    *testing.T
	// insured counts the offers that were taken.
	insured int
}

func (b *twinned) Act(turn *strategy.Turn) (blackjack.Action, error) {
	got, err := b.Bot.Act(turn)
	if want, _ := b.twin.Act(turn); err == nil && got != want {
		b.t.Fatalf("%v against %v: got %s, want %s", turn.Hand.Cards, turn.Up, got, want)
	}
	if got == blackjack.Insure {
		b.insured++
	}
	return got, err
}

func TestIndexedPlaysAsACounterDoes(t *testing.T) {
	rules := blackjack.Classic()
	example, err := ReadBot("../../examples/indices.star")
	if err != nil {
		t.Fatal(err)
	}
	byDefault, err := strategy.HiLoPlayer(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	chosen := strategy.Player{
		Chart:   byDefault.Chart,
		Counter: strategy.Counter{System: strategy.System{Tags: [11]int{1: -2, 5: 2}}, Estimate: strategy.ExactCards},
		Indices: []strategy.Index{
			{Action: blackjack.Insure, Count: 1},
			{Cell: strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: 14}, Up: 10}, Action: blackjack.Stand, Count: 2},
		},
	}
	for source, player := range map[*Source]strategy.Player{&example: byDefault, new(example.Counting(chosen.Counter, chosen.Indices)): chosen} {
		bot, err := NewBot(t.Context(), *source, rules, 1)
		if err != nil {
			t.Fatal(err)
		}
		both := &twinned{Bot: bot, twin: player.Bot(), t: t}
		trial, err := newTrial(both, rules)
		if err == nil {
			err = trial.play(3000)
		}
		if err != nil || both.insured == 0 {
			t.Errorf("it insured %d times: %v", both.insured, err)
		}
	}
}

func TestTheRunningCountIsInPointsOfTheChosenSystem(t *testing.T) {
	source := scriptOf(`
TAGS = {1: -1, 2: 0.5, 5: 0.5}
m = {"count": 0}
def play(hand): return basic(hand)
def seen(card): m["count"] += TAGS.get(card.value, 0)
def shuffled(): m["count"] = 0
def bet(table):
    if m["count"] != table.running_count:
        fail(m["count"], table.running_count)
    return 1
`).Counting(strategy.Counter{System: strategy.System{Tags: [11]int{1: -2, 2: 1, 5: 1}, Halves: true}}, nil)
	if _, err := checkStrategy(source, blackjack.Classic()); err != nil {
		t.Error(err)
	}
}
