package game

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const habitsListed = 3

// pricedQuestion is one question of a round, whose moves are valued in the background.
type pricedQuestion struct {
	legal  []blackjack.Action
	cancel context.CancelFunc
	// done is closed once advice and err are set.
	done   chan struct{}
	advice coach.Advice
	err    error
	// caveat says what the values leave out, if anything.
	caveat string
	// hinted says that the player has asked for the advice.
	hinted bool
	chosen blackjack.Action
}

func startPricing(v table.View) *pricedQuestion {
	ctx, cancel := context.WithCancel(context.Background())
	p := &pricedQuestion{legal: slices.Clone(v.Legal), cancel: cancel, done: make(chan struct{})}
	if len(v.HouseRules) > 0 {
		p.caveat = lang.Text("The coach's values leave the house rules out.")
	}
	go func() {
		defer close(p.done)
		defer cancel()
		p.advice, p.err = coach.Advise(ctx, coach.Situation{Rules: v.Rules, Start: v.Start, Round: v.Round, Legal: p.legal})
	}()
	return p
}

// hint waits for the advice, and words it.
func (p *pricedQuestion) hint(unfunded []blackjack.Action) words.Line {
	<-p.done
	if p.err != nil {
		return prompt.Explain(p.err)
	}
	sentences := []string{p.advice.Verdict(), p.advice.Why, p.advice.TopUp(unfunded), p.caveat}
	return words.Say(words.Info, "%s", strings.Join(strings.Fields(strings.Join(sentences, " ")), " "))
}

// approves waits for the advice, and reports whether the coach or the chart would make a move.
func (p *pricedQuestion) approves(move blackjack.Action) bool {
	<-p.done
	return p.err == nil && (p.advice.Best() == move || p.advice.Chart == move)
}

// wouldTopUpFor waits for the advice, and reports whether a move that lacks the money beats every legal one.
func (p *pricedQuestion) wouldTopUpFor(move blackjack.Action) bool {
	<-p.done
	return p.err == nil && p.advice.TopUp([]blackjack.Action{move}) != ""
}

func (p *pricedQuestion) cost() money.Cents { return p.advice.Cost(p.chosen) }

// tutor follows a sitting for the coach. Only the game's goroutine uses it.
type tutor struct {
	mode config.CoachMode
	// mayOffer says that the account has yet to hear of reviews, and can be told here.
	mayOffer bool
	// tallies says that every move is priced, even with the coach off, as a screen shows how many were right.
	tallies   bool
	decisions Decisions
	// withheld is the last round's review, if it was only offered.
	withheld words.Line

	// open is the question now asked, if anyone has wanted its values.
	open *pricedQuestion
	// played holds the moves of the open round, and finished those of rounds that are yet to be booked.
	played, finished []*pricedQuestion
	ledger           coach.Ledger

	// unpriced says that some move was made with the coach off.
	unpriced bool
	// scripted says that some round had a house rule or a side bet.
	scripted bool
}

func (t *tutor) on() bool { return t.mode != config.CoachOff }

// think starts on the open question, unless it already has.
func (t *tutor) think(v table.View) *pricedQuestion {
	// A top-up can make more moves legal.
	if t.open != nil && !slices.Equal(t.open.legal, v.Legal) {
		t.drop()
	}
	if t.open == nil {
		t.open = startPricing(v)
	}
	return t.open
}

// drop gives up the work on the open question.
func (t *tutor) drop() {
	if t.open != nil {
		t.open.cancel()
		t.open = nil
	}
}

// moved takes the answer to the question in v, and never waits for its price.
func (t *tutor) moved(v table.View, action blackjack.Action) {
	switch {
	case len(v.HouseRules) > 0:
		// The values are not exact, so nothing is called a mistake.
		t.drop()
	case !t.on() && !t.tallies:
		t.drop()
		t.unpriced = true
	default:
		question := t.think(v)
		question.chosen = action
		t.played = append(t.played, question)
		t.open = nil
	}
}

// roundOver adds the finished round in v to the ledger. Its moves are booked later.
func (t *tutor) roundOver(v table.View) {
	t.scripted = t.scripted || len(v.HouseRules)+len(v.Mine().Sides) > 0
	for _, seat := range v.Own() {
		spot := v.Round.Seats[seat]
		first := spot.Hands[0]
		bet := first.Bet
		if first.Doubled {
			bet /= 2
		}
		if first.Outcome == blackjack.OutcomeVoid {
			bet = 0
			t.played = nil
		}
		t.ledger.AddRound(v.Rules, bet, spot.Net)
	}
	t.finished = append(t.finished, t.played...)
	t.played = nil
}

// busy returns a channel to wait on, or nil once every finished move has its price.
func (t *tutor) busy() <-chan struct{} {
	for _, p := range t.finished {
		if !isClosed(p.done) {
			return p.done
		}
	}
	return nil
}

// book waits for the prices of finished rounds, and returns their mistakes, costliest first.
func (t *tutor) book() []*pricedQuestion {
	var mistakes []*pricedQuestion
	for _, p := range t.finished {
		<-p.done
		if _, priced := p.advice.Worth(p.chosen); !priced {
			continue
		}
		t.decisions.Made++
		if mistake, ok := coach.MistakeOf(p.advice, p.chosen); ok {
			t.ledger.AddMistake(mistake)
			mistakes = append(mistakes, p)
		} else {
			t.decisions.Right++
		}
	}
	t.finished = nil
	order.Sort(mistakes, func(a, b *pricedQuestion) int { return cmp.Compare(b.cost(), a.cost()) })
	return mistakes
}

// summary ends the tutor's work, and splits the sitting's net if the coach is on.
func (t *tutor) summary(rounds int) []words.Line {
	t.drop()
	if !t.on() || rounds == 0 {
		return nil
	}
	t.book()
	lines := []words.Line{{Full: lang.Text("Where the net came from:")}}
	for _, row := range t.ledger.PartLines(habitsListed) {
		if row != "" {
			lines = append(lines, words.Line{Full: "  " + row})
		}
	}
	if t.scripted {
		lines = append(lines, words.Line{Full: "  " + lang.Text("The coach leaves house rules and side bets out: they count as luck.")})
	}
	if t.unpriced {
		lines = append(lines, words.Line{Full: "  " + lang.Text("Mistakes made while the coach was off count as luck.")})
	}
	return lines
}
