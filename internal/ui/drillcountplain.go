package ui

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// countLines holds a counting drill by lines.
type countLines struct {
	*plain
	drill *training
	data  *json.Encoder
}

func (p *plain) countDrill(t *training, data *json.Encoder) error {
	return t.runCount(countLines{p, t, data})
}

func (p *plain) trueCountDrill(t *training, data *json.Encoder) error {
	return t.runTrueCount(countLines{p, t, data})
}

func (c countLines) brief(lines ...words.Line) error {
	if c.say(spoken(lines)...); !c.atTerminal() {
		return c.broken
	}
	c.print("Press Enter to go on.")
	return c.enter()
}

func (c countLines) line() (string, error) {
	if c.broken != nil {
		return "", c.broken
	}
	line, err := c.lines.next(c.ctx)
	if asksToLeave(line) {
		return "", errLeave
	}
	if err == nil && asksHelp(line) {
		c.drillHelp(c.drill)
		return "", errHelp
	}
	return line, err
}

func (c countLines) enter() error {
	_, err := c.line()
	for errors.Is(err, errHelp) {
		_, err = c.line()
	}
	if !fault.IsInput(err) {
		return err
	}
	return nil
}

func (c countLines) flash(run train.CountRun) (time.Duration, error) {
	start := time.Now()
	for _, flash := range run.Flashes {
		c.print(sayFlash(flash))
		if err := c.hold(flash); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}

func (c countLines) hold(flash train.Flash) error {
	switch {
	case !c.atTerminal():
		return nil
	case c.drill.Deal == DealCountdown:
		return c.enter()
	}
	select {
	case <-time.After(c.drill.flashTime(flash)):
		return nil
	case <-c.ctx.Done():
		return context.Cause(c.ctx)
	}
}

func sayFlash(flash train.Flash) string {
	cards := words.Cards(flash.Cards...)
	switch e := flash.Event; {
	case e.Kind == blackjack.EventHoleCard:
		return "The dealer takes a card face down."
	case e.Kind == blackjack.EventReveal:
		return "The dealer turns " + cards + "."
	case e.Kind == blackjack.EventCard && e.Seat == blackjack.Dealer:
		return "The dealer gets " + cards + "."
	case e.Kind == blackjack.EventCard:
		return fmt.Sprintf("Seat %d gets %s.", e.Seat+1, cards)
	}
	return text.Sentence(cards)
}

func (c countLines) number(q numberQuestion) (answer float64, err error) {
	if c.drill.JSON {
		if err := c.data.Encode(q.data); err != nil {
			return 0, err
		}
	}
	if q.tray != nil {
		c.print(fmt.Sprintf("The shoe began with %s. The discards stand about %.1f decks high.", text.Count(q.tray.Decks, "deck"), q.tray.Dealt()))
	}
	for {
		c.print(q.ask + " Type: a number, quit")
		typed, err := c.line()
		if errors.Is(err, errHelp) {
			continue
		}
		if err == nil {
			answer, err = q.parse(typed)
		}
		if !fault.IsInput(err) {
			return answer, err
		}
		c.say(explain(err))
	}
}

func (c countLines) marked(right bool, verdict words.Line) error {
	if !right && !c.drill.Test && c.drill.Drill == DrillCount && c.drill.Deal != DealCountdown && c.drill.wantsMore() {
		return c.brief(verdict)
	}
	c.say(verdict)
	return c.broken
}
