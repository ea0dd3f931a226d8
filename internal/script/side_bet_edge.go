package script

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/order"
)

const (
	maxPricingTime = 20 * time.Second
	maxPayouts     = 100
	maxNotes       = 100
)

// SideEdge is what a side bet is worth, from a full shoe.
type SideEdge struct {
	Name string `json:"side_bet"`
	// EVPercent is the gain per 100 of the side bet's own stake.
	EVPercent float64 `json:"ev_percent"`
	// Payouts has the best first. A plain loss has no row.
	Payouts []Payout `json:"payouts"`
	// FollowsDealer says that some deals wait for the dealer's hand, so the rule for soft 17 counts.
	FollowsDealer bool `json:"-"`
}

// Payout is one way that a side bet ends.
type Payout struct {
	Name string `json:"name"`
	// Odds is a ratio such as "9:1", or "push" or "lose".
	Odds string `json:"odds"`
	// Gain is per unit staked.
	Gain   float64 `json:"gain"`
	Chance float64 `json:"chance"`
}

// pricing counts the ways that a side bet ends. Each is weighed by how many of
// the shoe's ordered deals of three cards lead to it.
type pricing struct {
	bet   *sideBet
	rules blackjack.Rules
	rows  []Payout
	rowOf map[payoutKey]int
	notes []note
	// waits weighs the deals that wait for the dealer: by the values of the up card
	// and the player's two, and then by the note's place in notes.
	waits map[[3]int][]float64
}

type payoutKey struct {
	name string
	odds payoutOdds
}

// price makes all its calls on one goroutine, as there may be 140,000 of them. If one
// gets stuck, it leaves that goroutine behind.
func price(ctx context.Context, src Source, rules blackjack.Rules) (SideEdge, error) {
	type result struct {
		edge SideEdge
		err  error
	}
	stuck, priced := make(chan error, 1), make(chan result, 1)
	go func() {
		edge, err := tryEveryDeal(ctx, src.Inline(stuck), rules)
		priced <- result{edge, err}
	}()
	select {
	case err := <-stuck:
		return SideEdge{}, err
	case r := <-priced:
		return r.edge, r.err
	}
}

func tryEveryDeal(ctx context.Context, src Source, rules blackjack.Rules) (SideEdge, error) {
	bet, err := newSideBet(src)
	if err != nil {
		return SideEdge{}, err
	}
	slow := fault.Input("%s is too slow to price: trying every deal took over %s", src.Name, maxPricingTime)
	ctx, cancel := context.WithTimeoutCause(ctx, maxPricingTime, slow.WithHint("make pay do less, or leave out its up"))
	defer cancel()
	p := &pricing{bet: bet, rules: rules, rows: []Payout{}, rowOf: map[payoutKey]int{}, waits: map[[3]int][]float64{}}
	cards := deck.New()
	for i := range len(cards) * len(cards) {
		if err := p.tryHand(ctx, []deck.Card{cards[i/len(cards)], cards[i%len(cards)]}, cards); err != nil {
			return SideEdge{}, err
		}
	}
	if err := p.tryDealer(ctx); err != nil {
		return SideEdge{}, err
	}
	edge := p.edge()
	edge.Name = src.Name
	edge.FollowsDealer = len(p.waits) > 0
	return edge, nil
}

func (p *pricing) tryHand(ctx context.Context, hand, ups []deck.Card) (err error) {
	var answer *verdict
	for _, up := range ups {
		ways := p.ways(hand[0], hand[1], up)
		if ways == 0 {
			continue
		}
		if answer == nil || p.bet.seesUp {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if answer, err = p.bet.judgeDeal(hand, up); err != nil {
				return err
			}
		}
		if answer.kind == waits {
			a, b := blackjack.Value(hand[0]), blackjack.Value(hand[1])
			err = p.wait([3]int{blackjack.Value(up), min(a, b), max(a, b)}, answer.note, ways)
		} else {
			err = p.count(answer, ways)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ways counts how many of the shoe's ordered deals are these cards.
func (p *pricing) ways(cards ...deck.Card) float64 {
	ways := 1
	for i, card := range cards {
		left := p.rules.Decks
		for _, gone := range cards[:i] {
			if gone == card {
				left--
			}
		}
		ways *= left
	}
	return float64(ways)
}

func (p *pricing) wait(values [3]int, n note, ways float64) error {
	i := slices.Index(p.notes, n)
	if i < 0 {
		i = len(p.notes)
		p.notes = append(p.notes, n)
		if i == maxNotes {
			return fault.Input("%s waits with more than %d different notes", p.bet.name, maxNotes)
		}
	}
	if p.waits[values] == nil {
		p.waits[values] = make([]float64, maxNotes)
	}
	p.waits[values][i] += ways
	return nil
}

func (p *pricing) count(answer *verdict, ways float64) error {
	if answer.why == "" {
		return nil
	}
	key := payoutKey{answer.why, answer.odds}
	if _, ok := p.rowOf[key]; !ok {
		if len(p.rows) == maxPayouts {
			return fault.Input("%s has more than %d different payouts", p.bet.name, maxPayouts)
		}
		gain, _ := big.NewRat(answer.odds.win, answer.odds.per).Float64()
		p.rowOf[key] = len(p.rows)
		p.rows = append(p.rows, Payout{Name: answer.why, Odds: answer.odds.String(), Gain: gain})
	}
	p.rows[p.rowOf[key]].Chance += ways
	return nil
}

type waitEnding struct {
	dealer finalHand
	note   note
}

// endings weighs how the waiting deals end, in a fixed order, so that the sums always round alike.
func (p *pricing) endings() (order []waitEnding, weights map[waitEnding]float64) {
	weights = map[waitEnding]float64{}
	for _, values := range slices.SortedFunc(maps.Keys(p.waits), func(a, b [3]int) int { return slices.Compare(a[:], b[:]) }) {
		for total, counts := range dealerEnds(p.rules, values) {
			for count, chance := range counts {
				for i, ways := range p.waits[values][:len(p.notes)] {
					if ways*chance > 0 {
						e := waitEnding{finalHand{up: values[0], total: total, count: count}, p.notes[i]}
						if weights[e] == 0 {
							order = append(order, e)
						}
						weights[e] += ways * chance
					}
				}
			}
		}
	}
	return order, weights
}

func (p *pricing) tryDealer(ctx context.Context) error {
	order, weights := p.endings()
	for _, e := range order {
		answer, err := p.bet.judgeDealer(e.dealer, e.note)
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return err
		}
		if err := p.count(answer, weights[e]); err != nil {
			return err
		}
	}
	return nil
}

func (p *pricing) edge() SideEdge {
	size := float64(52 * p.rules.Decks)
	returned := 0.0
	for i := range p.rows {
		row := &p.rows[i]
		row.Chance /= size * (size - 1) * (size - 2)
		returned += row.Chance * (row.Gain + 1)
	}
	order.Sort(p.rows, func(a, b Payout) int { return cmp.Or(cmp.Compare(b.Gain, a.Gain), strings.Compare(a.Name, b.Name)) })
	return SideEdge{EVPercent: 100 * (returned - 1), Payouts: p.rows}
}
