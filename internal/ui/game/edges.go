package game

import (
	"context"
	"math"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// workingOutEdge stands in for an edge until it is known.
const workingOutEdge lang.Phrase = "working out the edge"

// unknownEdge stands in for an edge that cannot be worked out.
const unknownEdge lang.Phrase = "edge not known"

// edgeWords is an edge in words. Short, if not empty, says the same for a narrow list.
type edgeWords struct{ full, short string }

func (w edgeWords) String() string { return w.full }

// edges works out tables' edges in the background, each once. The zero edges is ready
// for use, by the game's goroutine alone.
type edges struct {
	known map[blackjack.Rules]*edge
	// working lets one edge be worked out at a time, however many tables there are.
	working sync.Mutex
}

// edge is what a round under some rules is worth to a perfect player.
type edge struct {
	// done is closed once gain and err are set.
	done chan struct{}
	gain float64
	err  error
}

// of words a table's edge: "house edge 0.43%". Until that is known, pending is not nil,
// and is closed when it is.
func (e *edges) of(ctx context.Context, t ruleset.Table) (phrase edgeWords, pending <-chan struct{}) {
	found := e.start(ctx, t.Rules)
	switch {
	case !isClosed(found.done):
		return edgeWords{full: workingOutEdge.String()}, found.done
	case found.err != nil:
		return edgeWords{full: unknownEdge.String()}, nil
	}
	phrase = edgePhrase(100 * found.gain)
	if len(t.HouseRules) > 0 {
		const without = "%s without house rules"
		phrase = edgeWords{lang.Sprintf(without, phrase.full), lang.Sprintf(without, phrase.short)}
	}
	return phrase, nil
}

// await is of, once the edge is known.
func (e *edges) await(ctx context.Context, t ruleset.Table) string {
	<-e.start(ctx, t.Rules).done
	phrase, _ := e.of(ctx, t)
	return phrase.full
}

func (e *edges) start(ctx context.Context, rules blackjack.Rules) *edge {
	if found := e.known[rules]; found != nil {
		return found
	}
	if e.known == nil {
		e.known = map[blackjack.Rules]*edge{}
	}
	started := &edge{done: make(chan struct{})}
	e.known[rules] = started
	go func() {
		defer close(started.done)
		e.working.Lock()
		defer e.working.Unlock()
		started.err = ruleset.CheckAnalyzable(rules)
		if started.err == nil {
			started.gain, started.err = odds.Edge(ctx, rules, odds.Fresh(rules.Decks))
		}
	}()
	return started
}

// edgePhrase says whose edge a player's expected gain is, and how large.
func edgePhrase(gainPercent float64) edgeWords {
	if gainPercent > 0 {
		return edgeWords{lang.Sprintf("player edge %.2f%%", gainPercent), lang.Sprintf("{list}player %.2f%%", gainPercent)}
	}
	loss := math.Abs(gainPercent)
	return edgeWords{lang.Sprintf("house edge %.2f%%", loss), lang.Sprintf("{house}edge %.2f%%", loss)}
}

// edgeItem returns a list's item whose note is an edge, with a short form for a narrow list.
func edgeItem(label string, phrase edgeWords) prompt.Item {
	return prompt.Item{Label: label, Note: phrase.full, ShortNote: phrase.short}
}
