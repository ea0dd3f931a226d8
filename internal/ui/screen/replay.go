package screen

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Replay shows a past round on a terminal, a step at a time.
func Replay(in, out *os.File, o game.Options, past game.PastRound) error {
	steps, err := replaySteps(past.Player, past.Round)
	if err != nil {
		return err
	}
	f, err := open(in, out, o)
	if err != nil {
		return err
	}
	defer f.Close()
	err = stepThrough(f, past, steps)
	if errors.Is(err, prompt.ErrBack) || errors.Is(err, prompt.ErrLeave) || errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}

// replayStep is the table at one point of a past round, and what was said on the way there.
type replayStep struct {
	view table.View
	said []words.Line
	// made counts the decisions that the player has made by then.
	made int
}

// replaySteps cuts a round before each of the player's decisions, and before the dealer plays.
func replaySteps(player string, round *history.Round) ([]replayStep, error) {
	entry := round.Entry()
	if entry.Incomplete {
		return nil, fault.New("round %d cannot be replayed: it was called off, or lost steps to damage", round.Number)
	}
	decisions, err := coach.Decisions(context.Background(), round)
	if err != nil {
		return nil, err
	}
	narrator := round.Narrator()
	step := replayStep{view: table.View{
		Player: player, Balance: round.Moves[0].Funds, Name: round.Table, Rules: round.Rules, Practice: round.Practice,
		HouseRules: table.ScriptNames(round.HouseRules), Seat: narrator.Seat, Names: narrator.Names,
	}}
	var steps []replayStep
	cut := func() {
		step.view.Round = narrator.View.Clone()
		steps = append(steps, step)
		step.said = nil
	}
	own := words.OwnSeats(narrator.Seat, narrator.Names)
	made := 0
	for _, e := range entry.Events {
		decided := e.Kind == blackjack.EventAction && slices.Contains(own, e.Seat)
		if decided && len(decisions[made].Moves) > 0 {
			step.said = append(step.said, words.Say(words.Neutral, "Values: %s.", decisions[made].Values()))
		}
		if decided || (e.Kind == blackjack.EventReveal && len(menu.Visible(step.said)) > 0) {
			cut()
		}
		if decided {
			// No event says that the turn has come to a hand, until its move does.
			asked := &steps[len(steps)-1].view.Round
			asked.Seat, asked.Hand, asked.Phase = e.Seat, e.Hand, e.Phase
		}
		line := narrator.Tell(e)
		if decided {
			step.said = append(step.said, decisionLines(e, line, decisions[made])...)
			made++
			step.made = made
			step.view.Balance = round.Moves[made].Funds
		} else {
			step.said = append(step.said, line)
		}
		if slices.Contains(own, e.Seat) {
			step.view.Balance += e.Change
		}
	}
	// As in play, the net shows only once the round is over.
	step.view.Round = narrator.View
	step.view.Sitting.Net = step.view.Net()
	cut()
	return steps, nil
}

// decisionLines tells a move, and what it cost if it was a mistake.
func decisionLines(e blackjack.Event, line words.Line, decision coach.Decision) []words.Line {
	// In play these go unsaid, as the player has just pressed the key.
	if line.Brief == "" && (e.Action == blackjack.Stand || e.Action == blackjack.Decline) {
		line.Brief = line.Full
	}
	if decision.Loss() > 0 {
		return []words.Line{line, words.Say(words.Neutral, "%s", decision.Verdict())}
	}
	return []words.Line{line}
}

// replaying is a past round on the stage.
type replaying struct {
	round int
	steps []replayStep
	at    int
}

// corner says where in the replay the player is, in its forms from the fullest.
func (r *replaying) corner() []string {
	step := lang.Sprintf("step %d of %d", r.at+1, len(r.steps))
	return []string{lang.Sprintf("Replay of round %d · %s", r.round, step), lang.Sprintf("Replay · %s", step), step}
}

// speechRows is the most that any step says, so that the table keeps its size through them all.
func (r *replaying) speechRows(width int) (most int) {
	for _, step := range r.steps {
		most = max(most, len(paint.Flow(menu.Visible(step.said), width)))
	}
	return most
}

// stepThrough shows the steps until the player goes back.
func stepThrough(f *front, past game.PastRound, steps []replayStep) error {
	const previous, next = 0, 1
	r := &replaying{round: past.Round.Number, steps: steps}
	r.at = max(slices.IndexFunc(steps, func(step replayStep) bool { return step.made == past.Decision }), 0)
	f.stage.replay = r
	last := len(steps) - 1
	repeat := false
	for {
		f.Show(game.Scene{View: steps[r.at].view, Changed: len(past.Changes) > 0})
		f.Say(game.Reply, steps[r.at].said...)
		list := prompt.List{
			Footer: lang.Text("← → step") + "   " + lang.Text(menu.BackKeys), Repeat: repeat, Keys: []prompt.Key{term.Right, ' '}, Cursor: next,
			Items: []prompt.Item{previous: {Label: lang.Text("{step}Previous"), Key: term.Left}, next: {Label: lang.Text("{step}Next"), Key: term.Enter}},
		}
		if r.at == last {
			list.Items[next].Label = lang.Text("Done")
		}
		choice, err := f.Choose(&list)
		switch {
		case err != nil:
			return err
		case choice.Item == next && r.at == last:
			return prompt.ErrBack
		case choice.Item == previous:
			r.at = max(r.at-1, 0)
		default:
			r.at = min(r.at+1, last)
		}
		repeat = r.at < last
	}
}
