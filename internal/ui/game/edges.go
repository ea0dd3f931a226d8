package game

import (
	"context"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// workingOutEdge stands in for an edge until it is known.
const workingOutEdge = "working out the edge"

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
func (e *edges) of(ctx context.Context, t ruleset.Table) (phrase string, pending <-chan struct{}) {
	found := e.start(ctx, t.Rules)
	switch {
	case !isClosed(found.done):
		return workingOutEdge, found.done
	case found.err != nil:
		return "edge not known", nil
	}
	phrase = edgePhrase(100 * found.gain)
	if len(t.HouseRules) > 0 {
		phrase += " without house rules"
	}
	return phrase, nil
}

// await is of, once the edge is known.
func (e *edges) await(ctx context.Context, t ruleset.Table) string {
	<-e.start(ctx, t.Rules).done
	phrase, _ := e.of(ctx, t)
	return phrase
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
func edgePhrase(gainPercent float64) string {
	if gainPercent > 0 {
		return fmt.Sprintf("player edge %.2f%%", gainPercent)
	}
	return fmt.Sprintf("house edge %.2f%%", math.Abs(gainPercent))
}

// edgeItem returns a list's item whose note is an edge, with a short form for a narrow list.
func edgeItem(label, phrase string) prompt.Item {
	item := prompt.Item{Label: label, Note: phrase}
	if short, ok := strings.CutPrefix(phrase, "house "); ok {
		item.ShortNote = short
	} else if figure, ok := strings.CutPrefix(phrase, "player edge "); ok {
		item.ShortNote = "player " + figure
	}
	return item
}
