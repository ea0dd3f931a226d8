package records

import (
	"context"
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// cacheSuffix has a number that must change with the layout of [totals], with how
// anything in them is counted, and with what the coach calls a mistake.
const cacheSuffix = ".records-2"

const everyRound = math.MaxInt

// totals is what the cache holds. Accuracy has a place of its own in the journal,
// because it waits at the first round that has no prices.
type totals struct {
	Results               results
	Accuracy              accuracy
	ResultsAt, AccuracyAt history.Cursor
}

// A book brings an account's totals up to date. It is for one goroutine at a time.
type book struct {
	totals
	cache history.Cache[totals]
	// changed says that the cache lacks some of the totals.
	changed bool
}

func openBook(past history.Past) *book {
	cache := history.Cache[totals]{Past: past, Suffix: cacheSuffix}
	return &book{totals: cache.Load(), cache: cache}
}

func (b *book) save() {
	if b.changed {
		b.cache.Save(b.totals)
		b.changed = false
	}
}

// readResults reads at most so many rounds more, and reports whether it came to the
// journal's end. Totals that do not fit the journal are begun again.
func (b *book) readResults(ctx context.Context, most int) (done bool, err error) {
	done, err = b.addResults(ctx, most)
	if err == nil {
		return done, nil
	}
	b.totals = totals{}
	b.changed = true
	return b.addResults(ctx, most)
}

func (b *book) addResults(ctx context.Context, most int) (done bool, err error) {
	for round, err := range b.cache.After(&b.ResultsAt) {
		if err != nil || most == 0 || ctx.Err() != nil {
			return false, err
		}
		if isFair(round) {
			b.Results.add(round)
		} else {
			b.Results.Unfair++
		}
		most--
		b.changed = true
	}
	return true, nil
}

// readAccuracy grades at most so many rounds more, and none that the results lack.
// It prices those that need it until pricing ends.
func (b *book) readAccuracy(pricing context.Context, most int) {
	if b.unpriced() == 0 {
		return
	}
	grader := coach.NewGrader(b.cache.Store, b.cache.ID)
	defer grader.Close()
	for round, err := range b.cache.After(&b.AccuracyAt) {
		if err != nil {
			// The rounds then count as not yet priced, and the next reading begins again.
			b.Accuracy, b.AccuracyAt = accuracy{}, history.Cursor{}
			b.changed = true
			return
		}
		if most == 0 || b.unpriced() == 0 {
			return
		}
		if isFair(round) {
			b.Accuracy.Next = sittingOf(round)
			made, right, priced := grader.Grade(pricing, round)
			if !priced {
				return
			}
			b.Accuracy.add(round, made, right)
		}
		most--
		b.changed = true
	}
}

func (b *book) bests() Bests {
	bests := b.Results.bests()
	bests.Accuracy = b.Accuracy.Sittings.Best
	// The last sitting that was graded may have more rounds that were not.
	if b.unpriced() == 0 || b.Accuracy.Next != b.Accuracy.Sittings.ID {
		bests.Accuracy.raise(ifLongEnough(b.Accuracy.Sittings.Last))
	}
	return bests
}

// unpriced counts the fair rounds from the first that has no prices.
func (b *book) unpriced() int { return b.Results.All.Rounds - b.Accuracy.Rounds }
