package ui

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// trainHere opens the trainer for the seated account, at its table.
func (s *screen) trainHere() error {
	t := newTraining(TrainOptions{
		Options: Options{Store: s.Store, Color: s.Color}, Pupil: s.seat.account.Info().ID, Rules: s.shown.Next.Rules,
		Counter: strategy.Counter{System: strategy.Systems()[0]}, Seed: rand.Uint64(), CardTime: DefaultCardTime,
	})
	shown, said := s.shown, s.said
	defer func() { s.shown, s.said = shown, said }()
	return s.trainMenu(t)
}

func (s *screen) strategyChart() error {
	chart, err := analysis.NewChart(context.Background(), s.shown.Next.Rules)
	if err != nil {
		return s.tell("Strategy chart", explain(err))
	}
	return s.read(chart.Lines)
}

func (s *screen) trainMenu(t *training) error {
	start := func(drill Drill) func() error { return func() error { return s.drillFromMenu(t, drill) } }
	return s.browse(func() menu {
		test := "Test mode: off"
		if t.Test {
			test = "Test mode: on"
		}
		return menu{layout: s.sheet("Train", backKeys)(append(explainAll(t.Warnings), t.unsaved())...), entries: numbered(
			item("Strategy", 0, func() error { return s.chooseHands(t) }).noted("play hands"),
			item("Count", 0, func() error { return s.chooseDeal(t) }).noted("follow cards"),
			item("True count", 0, start(DrillTrueCount)).noted("convert, bet"),
			item("Indices", 0, start(DrillIndices)).noted("play by count"),
			item("Progress", 0, func() error { return s.showProgress(t) }),
			item(test, 0, func() error {
				t.Test = !t.Test
				return term.ErrBack
			}).noted("marks at end"),
		)}
	})
}

func (s *screen) chooseHands(t *training) error {
	return s.startAs(t, DrillStrategy, func(picked func()) error {
		return choose(s, "Which hands?", t.Only, func(only train.Only) { t.Only = only; picked() },
			choice[train.Only]{train.All, "the whole chart"},
			choice[train.Only]{train.Hard, "no ace counts 11"},
			choice[train.Only]{train.Soft, "an ace counts 11"},
			choice[train.Only]{train.Pairs, "to split or not"})
	})
}

func (s *screen) chooseDeal(t *training) error {
	return s.startAs(t, DrillCount, func(picked func()) error {
		return choose(s, "How are the cards dealt?", t.Deal, func(deal Deal) { t.Deal = deal; picked() },
			choice[Deal]{DealSingle, "a card at a time"},
			choice[Deal]{DealPairs, "two at a time"},
			choice[Deal]{DealTable, "whole rounds"},
			choice[Deal]{DealCountdown, "a deck, timed"})
	})
}

// startAs runs a drill if the player picks one of its styles.
func (s *screen) startAs(t *training, drill Drill, offer func(picked func()) error) error {
	picked := false
	if err := offer(func() { picked = true }); !picked {
		return err
	}
	return s.drillFromMenu(t, drill)
}

// drillFromMenu shows the score when the drill ends, and then steps back.
func (s *screen) drillFromMenu(t *training, drill Drill) error {
	t.Drill = drill
	err := s.drill(t)
	t.Seed++
	if fault.IsInput(err) {
		return s.tell("Train", explain(err))
	}
	if err != nil && !errors.Is(err, term.ErrBack) {
		if s.seat != nil {
			s.farewell = append(s.farewell, t.summary()...)
		}
		return err
	}
	if t.asked == 0 {
		return term.ErrBack
	}
	return s.read(func(width int) []string {
		rows := []string{""}
		for _, line := range t.summary() {
			for _, row := range hang(line.Full, width) {
				rows = append(rows, paint.Tone(line.Tone)(row))
			}
		}
		return rows
	})
}

func (s *screen) showProgress(t *training) error {
	report, err := NewProgressReport(context.Background(), t.TrainOptions, t.progress)
	if err != nil {
		return s.tell("Progress", explain(err))
	}
	return s.read(report.Lines)
}
