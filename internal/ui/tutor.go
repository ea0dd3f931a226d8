package ui

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	coachTip config.Tip = "coach"
	// A mistake is costly, and worth an offer of reviews, from a tenth of the bet.
	costlyShare  = 10
	habitsListed = 3
)

// pricing is one question, being priced in the background.
type pricing struct {
	legal  []blackjack.Action
	cancel context.CancelFunc
	done   chan struct{} // closed once advice and err are set
	advice coach.Advice
	err    error
	caveat string // what the values leave out, if anything
	hinted bool   // the player has asked for it
	chosen blackjack.Action
}

func price(v table.View) *pricing {
	ctx, cancel := context.WithCancel(context.Background())
	p := &pricing{legal: slices.Clone(v.Legal), cancel: cancel, done: make(chan struct{})}
	if len(v.HouseRules) > 0 {
		p.caveat = "The coach's values leave the house rules out."
	}
	go func() {
		defer close(p.done)
		defer cancel()
		p.advice, p.err = coach.Advise(ctx, coach.Situation{Rules: v.Rules, Start: v.Start, Round: v.Round, Legal: p.legal})
	}()
	return p
}

func (p *pricing) ready() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// hint waits for the advice.
func (p *pricing) hint(unfunded []blackjack.Action) words.Line {
	if <-p.done; p.err != nil {
		return explain(p.err)
	}
	return words.Say(words.Info, "%s", strings.Join(strings.Fields(p.advice.Verdict()+" "+p.advice.Why+" "+p.advice.TopUp(unfunded)+" "+p.caveat), " "))
}

// tutor follows a sitting for the coach. Only the game's goroutine uses it.
type tutor struct {
	mode     config.CoachMode
	mayOffer bool       // the account has yet to hear of reviews, and this is a place to tell it
	withheld words.Line // the last round's review, if it was only offered
	open     *pricing   // of the question now asked, if anyone has wanted it
	played   []*pricing // the moves of the open round
	finished []*pricing // those of finished rounds, until they are booked
	ledger   coach.Ledger
	unpriced bool // some move was made with nobody watching
	scripted bool // some round had a house rule or a side bet
}

func (t *tutor) on() bool { return t.mode != config.CoachOff }

// think starts on the open question, unless it already has.
func (t *tutor) think(v table.View) *pricing {
	if t.open != nil && !slices.Equal(t.open.legal, v.Legal) { // after a top-up
		t.drop()
	}
	if t.open == nil {
		t.open = price(v)
	}
	return t.open
}

func (t *tutor) drop() {
	if t.open != nil {
		t.open.cancel()
		t.open = nil
	}
}

// moved takes the answer to the question in v, and never waits for its price.
func (t *tutor) moved(v table.View, action blackjack.Action) {
	if len(v.HouseRules) > 0 { // the values are not exact, so nothing is called a mistake
		t.drop()
		return
	}
	if !t.on() && !t.mayOffer {
		t.drop()
		t.unpriced = true
		return
	}
	t.think(v).chosen = action
	t.played, t.open = append(t.played, t.open), nil
}

// dealt books the round in v, if it is over.
func (t *tutor) dealt(v table.View) {
	if v.Open() {
		return
	}
	t.scripted = t.scripted || len(v.HouseRules)+len(v.Mine().Sides) > 0
	first := v.Mine().Hands[0]
	if first.Doubled {
		first.Bet /= 2
	}
	if first.Outcome == blackjack.OutcomeVoid {
		first.Bet, t.played = 0, nil
	}
	t.ledger.AddRound(v.Rules, first.Bet, v.Mine().Net)
	t.finished, t.played = append(t.finished, t.played...), nil
}

// busy returns a channel to wait on, or nil once every finished move has its price.
func (t *tutor) busy() <-chan struct{} {
	for _, p := range t.finished {
		if !p.ready() {
			return p.done
		}
	}
	return nil
}

// book waits for the prices of finished rounds, and returns their mistakes, costliest first.
func (t *tutor) book() (mistakes []*pricing) {
	for _, p := range t.finished {
		<-p.done
		if mistake, ok := coach.MistakeOf(p.advice, p.chosen); ok {
			t.ledger.AddMistake(mistake)
			mistakes = append(mistakes, p)
		}
	}
	t.finished = nil
	slices.SortStableFunc(mistakes, func(a, b *pricing) int { return cmp.Compare(b.cost(), a.cost()) })
	return mistakes
}

func (p *pricing) cost() money.Cents { return p.advice.Cost(p.chosen) }

// summary ends the tutor's work, and splits the sitting's net if the coach is on.
func (t *tutor) summary(rounds int) (lines []words.Line) {
	t.drop()
	if !t.on() || rounds == 0 {
		return nil
	}
	t.book()
	lines = append(lines, words.Line{Full: "Where the net came from:"})
	for _, row := range t.ledger.PartLines(habitsListed) {
		if row != "" {
			lines = append(lines, words.Line{Full: "  " + row})
		}
	}
	if t.scripted {
		lines = append(lines, words.Line{Full: "  The coach leaves house rules and side bets out: they count as luck."})
	}
	if t.unpriced {
		lines = append(lines, words.Line{Full: "  Mistakes made while the coach was off count as luck."})
	}
	return lines
}
