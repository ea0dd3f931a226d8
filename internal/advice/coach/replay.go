package coach

import (
	"context"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Replay is a past round with the price of each decision. Its JSON fields are a contract.
type Replay struct {
	history.Entry
	Decisions []ReplayedDecision `json:"decisions"`
	// Changes, which the caller may set, says how the rules differ from those of the table's name.
	Changes []string `json:"-"`

	round *history.Round
}

// ReplayedDecision is a [Decision] as it is given out.
type ReplayedDecision struct {
	Chosen blackjack.Action `json:"chosen"`
	// Values are per unit of the spot's first bet.
	Values map[blackjack.Action]float64 `json:"ev"`
	Cost   money.Cents                  `json:"cost_cents"`

	saidBefore, saidAfter string
}

// NewReplay plays a round again, and prices the player's decisions.
func NewReplay(ctx context.Context, round *history.Round) (Replay, error) {
	decisions, err := Decisions(ctx, round)
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{Entry: round.Entry(), Decisions: []ReplayedDecision{}, round: round}
	for _, decision := range decisions {
		replay.Decisions = append(replay.Decisions, newReplayedDecision(decision))
	}
	return replay, nil
}

func newReplayedDecision(d Decision) ReplayedDecision {
	replayed := ReplayedDecision{Chosen: d.Chosen, Values: map[blackjack.Action]float64{}, Cost: d.Loss(), saidAfter: d.Verdict()}
	for _, move := range d.Moves {
		replayed.Values[move.Action] = move.Value
	}
	if len(d.Moves) > 0 {
		replayed.saidBefore = lang.Sprintf("Values: %s.", d.Values())
	}
	return replayed
}

// Text tells the round, with the values before each move and the cost after a mistake.
func (r Replay) Text() []string {
	lines := []string{r.title()}
	if len(r.Changes) > 0 {
		lines = append(lines, lang.Sprintf("Changed from that table's rules: %s.", strings.Join(r.Changes, ", ")))
	}
	teller := r.round.Narrator()
	decisions := r.Decisions
	for _, event := range r.Events {
		line := teller.Tell(event).Full
		if event.Kind == blackjack.EventAction && r.round.Owns(event.Seat) {
			lines = append(lines, decisions[0].saidBefore, line, decisions[0].saidAfter)
			decisions = decisions[1:]
		} else {
			lines = append(lines, line)
		}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	return append(lines, r.Closing())
}

func (r Replay) title() string {
	title := lang.Sprintf("Round %d, %s, at the %s table.", r.Number, history.Stamp(r.Time), text.Safe(r.Table))
	switch {
	case r.Returned > 0:
		title += " " + lang.Sprintf("It was called off, and the stake of %s was returned.", r.Returned)
	case r.Incomplete:
		title += " " + lang.Text("It was called off, or lost steps to damage: its net may lack a stake or a payment.")
	case r.Practice != 0:
		title += " " + either(r.Practice == history.Seeded, "The shoe was seeded.", "The shoe was stacked.")
	}
	return title
}
