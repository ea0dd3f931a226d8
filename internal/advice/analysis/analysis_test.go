package analysis

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func TestEffectsMatchAFullAnalysis(t *testing.T) {
	for _, rules := range []blackjack.Rules{
		{Decks: 1, MaxHands: 4, Payout: blackjack.Pays6to5, Surrender: blackjack.SurrenderLate},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays1to1, Surrender: blackjack.SurrenderEarly},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays6to5, Surrender: blackjack.SurrenderEarly, NoHoleCard: true},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays2to1, Surrender: blackjack.SurrenderEarlyTen, NoHoleCard: true, OriginalBetsOnly: true},
		{Decks: 1, MaxHands: 2, Payout: blackjack.Pays7to5, Surrender: blackjack.SurrenderEarlyTen, DoubleAnyCards: true},
	} {
		edge, err := NewEdge(t.Context(), rules, nil, UsualRules)
		if err != nil || len(edge.Effects) < 4 {
			t.Fatal(edge, err)
		}
		for _, effect := range edge.Effects {
			other := rules
			option, _ := ruleset.Find(effect.Option)
			if err := option.Set(&other, effect.Against); err != nil {
				t.Fatal(err)
			}
			want, err := odds.Edge(t.Context(), other, odds.Fresh(other.Decks))
			if err != nil || math.Abs(100*want-effect.Other) > 1e-9 {
				t.Errorf("%+v: %+v, want %v (%v)", rules, effect, 100*want, err)
			}
		}
	}
}

func TestEveryReportNamesItsGame(t *testing.T) {
	const width = 40
	rules := blackjack.Classic()
	rules.DoubleAnyCards, rules.Surrender = true, blackjack.SurrenderEarlyTen
	edge, edgeErr := NewEdge(t.Context(), rules, nil, NoRules)
	advice, adviceErr := Advise(t.Context(), rules, Spot{Hand: notation.HandOf(deck.Card{Rank: 2}, deck.Card{Rank: 4}, deck.Card{Rank: 5}), Up: deck.Card{Rank: 6}})
	chart, chartErr := NewChart(t.Context(), rules)
	page, pageErr := chart.HTML()
	if err := errors.Join(edgeErr, adviceErr, chartErr, pageErr); err != nil || advice.Best != blackjack.Double {
		t.Fatal(err, advice.Best)
	}
	for _, lines := range [][]string{edge.Lines(width), advice.Lines(width), chart.Lines(width), chart.Sentences(), page} {
		for _, phrase := range ruleset.GameOffTheTop(rules) {
			if !strings.Contains(strings.Join(lines, "\n"), phrase) {
				t.Errorf("%q is not whole on a line of %q", phrase, lines)
			}
		}
	}
	for _, lines := range [][]string{chart.Lines(200), chart.Sentences(), page} {
		said := strings.Join(lines, " ")
		if !strings.Contains(said, "against a 10 is taken before the peek") || !strings.Contains(said, "any number of cards") {
			t.Errorf("a note is missing from %q", said)
		}
	}
	want, _ := json.Marshal(ruleset.Object(rules))
	for _, report := range []any{edge, advice, chart} {
		if got, err := json.Marshal(report); err != nil || !strings.Contains(string(got), `"rules":`+string(want)) {
			t.Errorf("%s lacks the rules %s (%v)", got, want, err)
		}
	}
}

func TestGridFitsItsWidth(t *testing.T) {
	for width := gridWidth; width <= 80; width++ {
		for _, line := range Grid(func(strategy.Cell) (string, paint.Ink) { return "Dh", paint.Win }, width) {
			if text.Width(line) > width {
				t.Errorf("%q is wider than %d", line, width)
			}
		}
	}
}
