package history

import (
	"fmt"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Entry is a finished round as it is given out. Its JSON fields are a contract.
type Entry struct {
	Number int       `json:"round"`
	Time   time.Time `json:"time"`
	Table  string    `json:"table"`
	// Rules is nil if the deal was lost to damage.
	Rules    *ruleset.Object `json:"rules"`
	Practice Practice        `json:"practice,omitempty"`
	Wagered  money.Cents     `json:"wagered_cents"`
	// Incomplete rounds were called off or damaged: Net is only what their
	// remaining records add up to.
	Incomplete bool `json:"incomplete,omitempty"`
	// Returned is the stake that was given back because the round no longer existed.
	Returned money.Cents `json:"returned_cents,omitempty"`
	report.Round
}

// Entry plays the round again from its stored cards.
func (r *Round) Entry() Entry {
	var events []blackjack.Event
	_, err := r.Replay(r.Cards(), func(_ *blackjack.Round, more []blackjack.Event) { events = append(events, more...) })
	if err != nil {
		events = nil
	}
	e := Entry{
		Number:     r.Number,
		Time:       r.Time,
		Table:      r.Table,
		Practice:   r.Practice,
		Wagered:    r.last().Wagered,
		Incomplete: err != nil,
		Returned:   r.Returned,
		Round:      report.New(r.Narrator(), events, nil, r.Balance),
	}
	if r.Bet != 0 {
		e.Rules = new(ruleset.Object(r.Rules))
	}
	e.Over = true
	e.Net = r.Net
	return e
}

// Summary writes the cards and outcomes in brief: "19 win, 22 bust v 18". A
// semicolon parts the spots.
func (e Entry) Summary() string {
	if e.Returned > 0 {
		return lang.Sprintf("called off, stake of %s returned", e.Returned)
	}
	if e.Incomplete {
		return lang.Text("{round}incomplete")
	}
	var spots []string
	for _, hands := range e.Spots() {
		spots = append(spots, summarizeHands(hands))
	}
	own := strings.Join(spots, "; ")
	if e.Dealer.Total > 21 {
		return lang.Sprintf("%s v bust", own)
	}
	if e.Dealer.Blackjack {
		return lang.Sprintf("%s v blackjack", own)
	}
	return lang.Sprintf("{hands}%s v %d", own, e.Dealer.Total)
}

func summarizeHands(hands []report.Hand) string {
	summaries := make([]string, len(hands))
	for i, hand := range hands {
		outcome := outcomeName(hand.Outcome)
		if hand.Refunded == hand.Bet {
			outcome = lang.Text("{hand}refunded")
		} else if hand.Refunded > 0 {
			outcome = lang.Sprintf("%s (double refunded)", outcome)
		}
		summaries[i] = fmt.Sprintf("%d %s", hand.Total, outcome)
		if hand.Blackjack && hand.Outcome != blackjack.OutcomeBlackjack {
			summaries[i] = outcomeName(blackjack.OutcomeBlackjack) + " " + outcome
		}
	}
	return strings.Join(summaries, ", ")
}

// outcomeName is an outcome's name in CSV and JSON, or what another language calls it.
func outcomeName(o blackjack.Outcome) string {
	if o == blackjack.OutcomeEvenMoney {
		return lang.Text("{outcome}even-money")
	}
	if o == blackjack.OutcomeBust {
		return lang.Text("{hand}bust")
	}
	return words.Outcome(o)
}

// NetText is the net with its sign, or "?" if records that it needs may be lost.
func (e Entry) NetText() string {
	if e.Incomplete && e.Returned == 0 {
		return "?"
	}
	return e.Net.Signed()
}
