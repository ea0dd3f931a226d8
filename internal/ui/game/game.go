// Package game is the game as a player meets it: one loop over one seat, and one
// table of commands. It decides what is said and which question comes next. It
// draws nothing, and leaves every rule to the table.
//
// Start at [Run] for the loop, and at commands.go for all that a player can do.
package game

import (
	"cmp"
	"context"
	"errors"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// game is the state of the loop.
type game struct {
	Options
	// ctx ends with the program, and calls off whatever is being worked out.
	ctx      context.Context
	front    Front
	commands []command
	// ask is how a command asks the player for what it still needs.
	ask *dialog
	// sitting is nil until the player is at a table.
	sitting *sitting
	// loggedIn says that the server has accepted the player, who may yet have no table.
	loggedIn bool
	edges    edges
	// deleted says where a deleted account has gone, until the next question.
	deleted []words.Line

	// interrupted is the last question, if a change at the table cut it short.
	interrupted *Question
	// repeat says that the next question is the last one again.
	repeat bool
	// prompted is what plain lines last asked. It is not printed twice.
	prompted linePromptID
	// awaitsChallenge says that the player has yet to go to the challenge of the command line.
	awaitsChallenge bool
}

// Run plays until the player leaves.
func Run(ctx context.Context, front Front, o Options) error {
	return run(ctx, front, o, commandTable())
}

func run(ctx context.Context, front Front, o Options, commands []command) error {
	if o.Clock == nil {
		o.Clock = clockwork.NewRealClock()
	}
	ctx, stopWork := context.WithCancel(ctx)
	defer stopWork()
	g := &game{Options: o, ctx: ctx, front: front, commands: commands, awaitsChallenge: o.Challenge != nil}
	g.ask = &dialog{game: g}
	g.front.Say(Remark, prompt.ExplainAll(o.Warnings)...)

	err := arrive(g)
	for err == nil {
		err = g.survive(g.step())
	}
	why := partingAfter(err)
	keepsHand := why != byChoice && g.sitting != nil && g.sitting.hasStakeInRoom()
	closing := g.standUp(why)
	if g.Server != nil && !keepsHand {
		_ = g.Server.Logout() // A login that cannot be ended runs out by itself.
	}
	if why == byChoice {
		return closing
	}
	return err
}

// step tells what has happened, asks one question, and acts on the answer.
func (g *game) step() error {
	if s := g.sitting; s != nil && s.member != nil && s.member.wakePricing != nil {
		// The last step may have ended a round.
		s.member.wakePricing()
	}
	if g.awaitsChallenge && g.sitting != nil {
		return arriveAtChallenge(g)
	}
	if err := follow(g); err != nil {
		return err
	}
	if isTrialOver(g) {
		return endTrial(g)
	}
	if err := askUnprompted(g); err != nil {
		return err
	}
	question, err := g.question()
	if err != nil {
		return err
	}
	input, err := g.await(question)
	g.interrupted = nil
	g.repeat = false
	if errors.Is(err, prompt.ErrWoken) {
		return g.wake(question)
	}
	g.prompted = linePromptID{}
	switch {
	case errors.Is(err, prompt.ErrBack) && placeOf(g) == atTrial:
		return fault.Input("press m for the way back to your table, or q to leave")
	case errors.Is(err, prompt.ErrBack) && g.sitting != nil:
		return fault.Input("press q to leave the table")
	case err != nil:
		return err
	}
	return g.update(question, input)
}

func (g *game) question() (*Question, error) {
	if g.onScreen() {
		return menuQuestion(g)
	}
	return lineQuestion(g), nil
}

// await puts a question, until it is answered or something has changed.
func (g *game) await(question *Question) (Input, error) {
	wake, stop := either(question.Wake, g.tableChanged())
	defer stop()
	question.Wake = wake
	return g.front.Ask(question)
}

// update turns an input into a change of state.
func (g *game) update(question *Question, input Input) error {
	switch {
	case !g.onScreen():
		return obeyLine(g, input.Line)
	case input.Item >= 0:
		return question.actions[input.Item]()
	}
	return obeyKey(g, input.Key)
}

// wake tells what has changed. A question that still stands is asked again as it was.
func (g *game) wake(question *Question) error {
	err := catchUp(g)
	if err == nil {
		g.interrupted = question
	}
	return err
}

// survive deals with whatever the game can go on after, and returns what ends it.
func (g *game) survive(err error) error {
	if errors.Is(err, prompt.ErrLeave) {
		err = confirmLeaving(g)
	}
	switch {
	case errors.Is(err, prompt.ErrBack), errors.Is(err, errOvertaken):
		return nil
	case isRefusal(err):
		g.front.Say(Refusal, prompt.Explain(err))
		return nil
	}
	return err
}

// standUp ends the sitting, if there is one. A player who did not choose to go
// keeps a shared seat that has a bet on it.
func (g *game) standUp(why parting) error {
	if g.sitting == nil {
		return nil
	}
	var said []words.Line
	var closing error
	if g.sitting.trial != nil {
		said, closing = leaveTrial(g)
	}
	farewell, err := g.sitting.leave(why)
	if err == nil && cameOnlyForChallenge(g) {
		farewell = sentence(words.Neutral, "Balance %s, which a challenge leaves alone.", g.sitting.View().Balance)
	}
	g.front.Say(Farewell, append(farewell, said...)...)
	g.sitting = nil
	g.front.Show(Scene{})
	g.front.Say(Reply)
	return cmp.Or(err, closing)
}

func (g *game) tableChanged() <-chan struct{} {
	if g.sitting == nil {
		return nil
	}
	if pending := g.sitting.records.pending(); pending != nil && g.onScreen() {
		return pending
	}
	return g.sitting.Changed()
}

func (g *game) onScreen() bool { return g.front.Medium() == Screen }

// nameOf words the ID of a table, a script or a bot. Plain lines keep the ID, which is what is typed there.
func (g *game) nameOf(id string) string {
	if g.onScreen() {
		return words.Title(id)
	}
	return text.Safe(id)
}

// reply answers a command with one sentence.
func (g *game) reply(format string, args ...any) {
	g.front.Say(Reply, words.Say(words.Info, format, args...))
}

// recite says sentences that only plain lines need, as a screen shows the same.
func (g *game) recite(sentences ...string) {
	for _, sentence := range sentences {
		g.front.Say(Remark, words.Line{Full: sentence})
	}
}
