package game

import (
	"context"
	"errors"
	"time"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// pricingSpell is how long rounds are priced before the statistics are drawn again.
const pricingSpell = 2 * time.Second

func showStats(g *game, _ call) error {
	stats, err := coach.Summarize(g.Store, g.sitting.member.id())
	if err != nil {
		return harmless(err)
	}
	page := prompt.Page{Sentences: stats.Sentences(), Draw: figures.Stats{Stats: stats}.Draw}
	for g.onScreen() && stats.Unpriced > 0 {
		fresher, err := readWhilePricing(g, &page)
		if !errors.Is(err, prompt.ErrWoken) {
			return err
		}
		if fresher == nil {
			break
		}
		page.Draw = figures.Stats{Stats: fresher}.Draw
		if fresher.Unpriced >= stats.Unpriced {
			break // The cache cannot be written, and the page goes on saying what is unpriced.
		}
		stats = fresher
	}
	return g.ask.read(page)
}

// readWhilePricing shows the page for a spell of pricing. It then ends in
// [prompt.ErrWoken], with the new statistics unless they cannot be read.
func readWhilePricing(g *game, page *prompt.Page) (*coach.Stats, error) {
	ctx, cancel := context.WithTimeout(g.ctx, pricingSpell)
	defer cancel()
	store, id := g.Store, g.sitting.member.id()
	priced, ready := make(chan struct{}), make(chan struct{})
	var fresher *coach.Stats
	go func() {
		defer close(ready)
		err := coach.Price(ctx, store, id, func() {})
		close(priced)
		if !errors.Is(err, context.Canceled) {
			fresher, _ = coach.Summarize(store, id)
		}
	}()
	err := g.ask.whileFollowing(ready, func(wake <-chan struct{}) error {
		page.Wake = wake
		return g.front.Read(page)
	})
	page.Wake = nil
	if errors.Is(err, prompt.ErrWoken) {
		return fresher, err
	}
	// Nothing is written to the cache once the page is closed.
	cancel()
	<-priced
	return nil, err
}
