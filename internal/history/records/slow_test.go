package records_test

import (
	"context"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/dev/pasttest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// played is a fair round as the test saw it played, and not as the journal tells it.
type played struct {
	number, sitting int
	net             money.Cents
	made, right     int
	rare            []records.Rarity
}

// richShoe deals the ranks that make rare hands, in two suits.
type richShoe struct{ *rand.Rand }

func (s richShoe) Draw() (deck.Card, error) {
	ranks := strings.Fields("A A 2 2 3 3 6 7 7 7 8 8 K K K")
	return deck.Parse(ranks[s.IntN(len(ranks))] + []string{"h", "s"}[s.IntN(2)])
}

// wander plays a round of any kind with any moves.
func (p *player) wander(random *rand.Rand, shared string) (_ played, fair bool) {
	bets := make([]money.Cents, 1)
	if shared == "" {
		bets = make([]money.Cents, 1+random.IntN(3))
	}
	for i := range bets {
		bets[i] = money.Cents(1+random.IntN(4)) * 10 * euro
	}
	opening := p.opening(bets...)
	if random.IntN(10) == 0 {
		opening.Practice = history.Seeded
	}
	view := pasttest.Play(p.tb, p.account, pasttest.Round{Opening: opening, Shared: shared, Cards: richShoe{random},
		Choose: func(round *blackjack.Round) blackjack.Action { return round.Legal()[random.IntN(len(round.Legal()))] }})
	r := played{sitting: p.sitting, rare: slowRarities(view)}
	for _, seat := range view.Seats {
		r.net += seat.Net
	}
	round := must(p.past().Find(0))
	r.number = round.Number
	for _, decision := range must(coach.Decisions(context.Background(), round)) {
		r.made++
		if decision.Loss() == 0 {
			r.right++
		}
	}
	return r, opening.Practice == 0
}

func slowRarities(view blackjack.View) (found []records.Rarity) {
	note := func(rarity records.Rarity, holds bool) {
		if holds && !slices.Contains(found, rarity) {
			found = append(found, rarity)
		}
	}
	blackjacks := 0
	for _, seat := range view.Seats {
		won := 0
		for _, hand := range seat.Hands {
			names := strings.Split(history.Join(hand.Cards), ",")
			slices.Sort(names)
			sorted := strings.Join(names, "")
			note(records.ThreeSevens, len(names) == 3 && strings.Count(sorted, "7") == 3)
			note(records.SuitedRun, sorted == "6h7h8h" || sorted == "6s7s8s")
			note(records.Long21, len(names) > 5 && hand.Total == 21)
			if hand.Outcome == blackjack.OutcomeWin {
				won++
			}
		}
		note(records.FourSplitsWon, won == 4)
		if len(seat.Hands) == 1 && seat.Hands[0].Total == 21 && len(seat.Hands[0].Cards) == 2 {
			blackjacks++
		}
	}
	note(records.AllBlackjacks, blackjacks > 1 && blackjacks == len(view.Seats))
	return found
}

// slowRecord returns the record of a kind that rounds[from:to] would be, or zero if they are none.
func slowRecord(kind records.Kind, rounds []played, from, to int) (r records.Record) {
	span := rounds[from:to]
	first, last := span[0], span[len(span)-1]
	var net, lowest, before money.Cents
	var wins, losses, made, right, even int
	for _, round := range rounds[:from] {
		if round.sitting == first.sitting {
			before += round.net
		}
	}
	for _, round := range span {
		net += round.net
		lowest = min(lowest, before+net)
		wins += int(min(max(round.net, 0), 1))
		losses += int(min(max(-round.net, 0), 1))
		made, right = made+round.made, right+round.right
		if before+net >= 0 {
			even++
		}
	}
	oneSitting := first.sitting == last.sitting
	whole := oneSitting && (from == 0 || rounds[from-1].sitting != first.sitting) && (to == len(rounds) || rounds[to].sitting != last.sitting)
	switch {
	case kind == records.BestSitting && whole, kind == records.HighestWinnings && from == 0, kind == records.BiggestWin && len(span) == 1:
		r.Amount = max(net, 0)
	case kind == records.LongestStreak && losses == 0 && first.net > 0:
		r.Wins = wins
	case kind == records.BestComeback && oneSitting && before >= 0 && before+net >= 0 && even == 1:
		r.Amount = -lowest
	case kind == records.BestAccuracy && whole && made >= 30:
		r.Decisions, r.Right = made, right
	}
	if r != (records.Record{}) {
		r.Rounds, r.First, r.Round = len(span), first.number, last.number
	}
	return r
}

// slowBest tries every stretch of rounds.
func slowBest(kind records.Kind, rounds []played) (best records.Record) {
	score := func(r records.Record) float64 {
		return float64(r.Amount) + float64(r.Wins) + float64(r.Right)/float64(max(r.Decisions, 1)) + float64(r.Right)/1e9
	}
	for to := 1; to <= len(rounds); to++ {
		for from := range to {
			if r := slowRecord(kind, rounds, from, to); score(r) > score(best) {
				best = r
			}
		}
	}
	return best
}

func checkAgainstSlow(t *testing.T, sheet *records.Sheet, rounds []played) {
	t.Helper()
	for _, kind := range records.Kinds {
		got := sheet.Of(kind)
		got.Time = time.Time{}
		if want := slowBest(kind, rounds); got != want {
			t.Fatalf("%s is %+v, want %+v", kind, got, want)
		}
	}
	got, want := map[records.Rarity][2]int{}, map[records.Rarity][2]int{}
	for _, rare := range sheet.Rare {
		got[rare.Rarity] = [2]int{rare.Times, rare.Round}
	}
	for _, round := range rounds {
		for _, rarity := range round.rare {
			want[rarity] = [2]int{want[rarity][0] + 1, round.number}
		}
	}
	if !reflect.DeepEqual(got, want) || sheet.Rounds != len(rounds) || sheet.Unpriced != 0 {
		t.Fatalf("got %v in %d rounds, %d unpriced; want %v in %d", got, sheet.Rounds, sheet.Unpriced, want, len(rounds))
	}
}

func TestRecordsAgreeWithASlowCountWhateverBefallsTheCache(t *testing.T) {
	for seed := range longtest.Size[uint64](3, 30) {
		random := rand.New(rand.NewPCG(seed, 21))
		p := newPlayer(t)
		cache := p.file("cache", ".records-2")
		var rounds []played
		var stale []byte
		for range 8 {
			p.sitting++
			shared := []string{"", "", "7"}[random.IntN(3)]
			for range 1 + random.IntN(30) {
				if round, fair := p.wander(random, shared); fair {
					rounds = append(rounds, round)
				}
				switch random.IntN(20) {
				case 0:
					must(0, p.account.Deposit(500*euro))
				case 1:
					must(0, p.account.Withdraw(300*euro))
				case 2, 3:
					records.NewWatch(p.past()).Close()
					stale, _ = os.ReadFile(cache)
				case 4:
					_ = os.WriteFile(cache, stale[:len(stale)-random.IntN(2)*len(stale)/2], 0o600)
				}
			}
			checkAgainstSlow(t, p.read(), rounds)
		}
	}
}

func TestARestoredJournalIsReadAgain(t *testing.T) {
	p := newPlayer(t)
	path := p.file("accounts", ".journal")
	p.results(5)
	older := must(os.ReadFile(path))
	p.results(50)
	p.read()
	info := p.account.Info()
	must(0, p.account.Close())
	must(0, os.WriteFile(path, older, 0o600))
	p.account = must(p.store.Open(info.ID))
	p.results(20, 10)
	if got := p.read(); got.Win.Amount != 20*euro || got.Rounds != 3 || got.Unpriced != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestARoundThatIsOpenAtTheBookmarkCountsWhole(t *testing.T) {
	p := newPlayer(t)
	round := pasttest.Scripted(t, p.opening(10*euro), "7 10 7 9 7", "hit")
	choose := round.Choose
	round.Choose = func(r *blackjack.Round) blackjack.Action {
		p.read()
		return choose(r)
	}
	p.results(1)
	pasttest.Play(t, p.account, round)
	if got := p.read(); got.Win.Amount != 10*euro || got.Win.Round != 2 || len(got.Rare) != 1 || got.Unpriced != 0 {
		t.Errorf("got %+v", got)
	}
}
