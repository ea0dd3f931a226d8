package cli

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [ROUND]",
		Short: "Step through a past round; the last, unless given its number",
		Example: `  twentyone replay --account Ada
  twentyone replay --account Ada 1 --plain`,
	}
	whose := a.addWhose(cmd)
	plain := cmd.Flags().Bool("plain", false, "tell the round in words, all at once")
	asJSON := cmd.Flags().Bool("json", false, "write the round as JSON")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		number := 0
		if len(args) > 0 {
			if number, err = wholeNumber("ROUND", 1, 1_000_000_000)(args[0]); err != nil {
				return err
			}
		}
		store, info, err := whose()
		if err != nil {
			return err
		}
		round, err := history.Find(store.Records(info.ID), number)
		if err != nil {
			return err
		}
		told, err := newReplayReport(round)
		if err != nil {
			return err
		}
		switch in, out := terminal(a.stdin), terminal(a.stdout); {
		case *asJSON:
			return a.printJSON(told)
		case *plain || in == nil || out == nil || os.Getenv("TERM") == "dumb":
			return a.print(told.Text())
		default:
			color, err := a.savedColor()
			if err != nil {
				return err
			}
			return ui.Replay(in, out, color, info.Name, round)
		}
	}
	return cmd
}

type replayReport struct {
	history.Entry
	Decisions []pastDecision `json:"decisions"`

	teller words.Teller
}

type pastDecision struct {
	Chosen blackjack.Action `json:"chosen"`
	// Values are per unit of the first bet.
	Values map[blackjack.Action]float64 `json:"ev"`
	Cost   money.Cents                  `json:"cost_cents"`

	before, after string // what is said around the move
}

func newReplayReport(round *history.Round) (replayReport, error) {
	r := replayReport{Entry: round.Entry(), Decisions: []pastDecision{}, teller: round.Teller()}
	decisions, err := coach.Decisions(context.Background(), round)
	for _, d := range decisions {
		past := pastDecision{Chosen: d.Chosen, Values: map[blackjack.Action]float64{}, Cost: d.Loss(), after: d.Verdict()}
		for _, move := range d.Moves {
			past.Values[move.Action] = move.Value
		}
		if len(d.Moves) > 0 {
			past.before = "Values: " + d.Values() + "."
		}
		r.Decisions = append(r.Decisions, past)
	}
	return r, err
}

// story tells the round, with the values before each move and the cost after a mistake.
func (r replayReport) story() []string {
	var lines []string
	next := r.Decisions
	for _, e := range r.Events {
		line := r.teller.Tell(e).Full
		if e.Kind == blackjack.EventAction && e.Seat == r.teller.Seat {
			lines, next = append(lines, next[0].before, line, next[0].after), next[1:]
		} else {
			lines = append(lines, line)
		}
	}
	plain := r.Entry.Text()
	return append(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), plain[len(plain)-1])
}

func (r replayReport) Text() []string {
	title := fmt.Sprintf("Round %d, %s, at the %s table.", r.Number, history.Stamp(r.Time), text.Safe(r.Table))
	switch {
	case r.Incomplete:
		title += " It was called off, or lost steps to damage: its net may lack a stake or a payment."
	case r.Practice != 0:
		title += fmt.Sprintf(" The shoe was %s.", r.Practice)
	}
	return append([]string{title}, r.story()...)
}
