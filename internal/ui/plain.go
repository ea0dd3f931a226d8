package ui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// plain is the game a line at a time.
type plain struct {
	Options
	ctx   context.Context
	lines lineReader
	in    io.Reader
	out   io.Writer
	seat  *sitting
	// visit is set for play on a server.
	visit *visit
	// broken is the first failure to write: nobody is there to see more cards.
	broken error
	// stopPricing is set once an account is seated at a terminal.
	stopPricing func()
}

// Plain plays by lines, for screen readers and scripts, until "quit", the end of
// input, or the end of ctx. It never redraws, and says cards in words.
func Plain(ctx context.Context, in io.Reader, out io.Writer, o Options) error {
	p := &plain{Options: o, ctx: ctx, lines: newLineReader(in), in: in, out: out}
	p.say(explainAll(o.Warnings)...)
	return p.finish(p.run())
}

func (p *plain) finish(err error) error {
	if p.stopPricing != nil {
		p.stopPricing()
	}
	if p.seat != nil {
		p.say(p.seat.leave()...)
	}
	if errors.Is(err, errLeave) || errors.Is(err, io.EOF) {
		return p.broken
	}
	return err
}

func (p *plain) run() error {
	start := p.listAccounts
	if p.Account != "" {
		start = func() error { return p.login(p.Account) }
	}
	if err := start(); err != nil {
		return err
	}
	for {
		if p.prompt(); p.broken != nil {
			return p.broken
		}
		if err := p.take(p.lines.next(p.ctx)); err != nil {
			return err
		}
	}
}

// take obeys a line that was read, and returns only what ends the game.
func (p *plain) take(line string, err error) error {
	if err == nil {
		err = p.obey(line)
	}
	// Before a login, another account may still work.
	if fault.IsInput(err) || errors.As(err, new(refusedLogin)) {
		p.say(explain(err))
		return nil
	}
	return err
}

// startPricing uses the time that a person takes to think. A script leaves none,
// so its rounds are priced only if it has asked for the coach.
func (p *plain) startPricing() {
	if p.seat.tutor.on() || p.atTerminal() {
		p.stopPricing = coach.PriceInBackground(p.Store, p.seat.account.Info().ID)
	}
}

func (p *plain) atTerminal() bool {
	file, ok := p.in.(*os.File)
	return ok && term.IsTerminal(file)
}

func (p *plain) say(lines ...words.Line) {
	for _, line := range lines {
		if line.Full == "" || p.broken != nil {
			continue
		}
		if _, err := fmt.Fprintln(p.out, printable(paint.Tone(line.Tone)(line.Full), p.Color, false)); err != nil {
			p.broken = fault.New("cannot write the game's output: %w", err).WithHint("every move so far is saved")
		}
	}
}

func (p *plain) print(lines ...string) {
	for _, line := range lines {
		p.say(words.Line{Full: line})
	}
}

// prompt asks the next question, and ends with the words that answer it.
func (p *plain) prompt() {
	question, parts := "Who is playing?", []string{"new NAME AMOUNT", "login ACCOUNT", "quit"}
	if p.seat != nil {
		p.say(p.seat.takeNotices()...)
		p.coachPrompt()
		p.countPrompt()
		if question, parts = p.betPrompt(); p.seat.View().Open() {
			question, parts = p.turnPrompt()
		}
	}
	p.print(question + " Type: " + strings.Join(parts, ", "))
}

func (p *plain) betPrompt() (question string, parts []string) {
	view := p.seat.View()
	limits := view.Next.Limits
	most := limits.Most(view.Balance)
	if most == 0 {
		return fmt.Sprintf("You have %s, and the smallest bet is %s.", view.Balance, limits.Min.Short()), []string{"topup AMOUNT", "quit"}
	}
	parts = []string{"bet AMOUNT", "topup AMOUNT", "quit"}
	if len(view.Sides) > 0 {
		parts = slices.Insert(parts, 1, "side NAME off")
		if most = limits.Most(spendable(view)); most == 0 {
			return shortOfSides(view), parts[1:]
		}
	}
	if limits.Check(view.LastBet, spendable(view)) == nil {
		parts = slices.Insert(parts, 1, "again")
	}
	return fmt.Sprintf("Balance %s. Your bet, %s to %s%s?", view.Balance, limits.Min.Short(), most.Short(), withSides(view)), parts
}

func (p *plain) turnPrompt() (question string, parts []string) {
	view := p.seat.View()
	p.say(p.seat.whyNot()...)
	parts = words.Names(view.Legal)
	if offer := p.seat.offer(); offer != 0 {
		if parts = slices.Insert(parts, 0, "no"); p.seat.Check(offer) == nil {
			parts = slices.Insert(parts, 0, "yes")
		}
	}
	if question = p.seat.question(); question != "" {
		return question, parts
	}
	who := "You have"
	if len(view.Mine().Hands) > 1 {
		who = fmt.Sprintf("Hand %d has", view.Round.Hand+1)
	}
	return fmt.Sprintf("%s %s against %s.", who, words.Total(view.Hand()), words.Cards(view.Round.Dealer.Cards...)), parts
}

// show tells a move that has been saved.
func (p *plain) show(update table.Update, err error) error {
	if err != nil {
		return err
	}
	for _, e := range update.Events {
		line := p.seat.tell(e)
		if pause := p.seat.pauseBefore(e, p.Pace); pause > 0 && line.Full != "" {
			select {
			case <-time.After(pause):
			case <-p.ctx.Done():
			}
		}
		p.say(line)
	}
	p.seat.noteUpdate(update)
	return nil
}

func (p *plain) welcome() {
	view := p.seat.View()
	if p.visit != nil {
		p.print(fmt.Sprintf("%s sits at %s. Type help for the commands, or lobby for other tables.", view.Player, view.Room.Name))
	} else {
		p.print(fmt.Sprintf("%s sits at the %s table: %s. Type help for the commands.", view.Player, view.Name, ruleset.Summary(view.Rules)))
	}
	if len(view.HouseRules) > 0 {
		p.print("House rules: " + text.Safe(text.List(view.HouseRules, "and")) + ".")
	}
	if view.Practice != 0 {
		p.seat.note("This is practice, from a %s shoe.", view.Practice)
	}
	if view.Open() {
		p.print(fmt.Sprintf("Your round goes on, with %s on the table.", view.Mine().Staked.Short()))
		p.describe(view)
	}
}

func (p *plain) describe(view table.View) {
	p.print(words.Look(view.Round, view.Seat)...)
	p.print(words.LookAround(view.Round, view.Seat, view.Names)...)
}

func (p *plain) answer(yes bool) error {
	action := p.seat.offer()
	switch {
	case action == 0:
		return fault.Input("no offer is open").WithHint("yes and no answer insurance, even money and early surrender")
	case !yes:
		action = blackjack.Decline
	}
	return p.show(p.seat.Act(action))
}
