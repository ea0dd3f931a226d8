package drill

import (
	"errors"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// countLines is the [train.CountPresenter] of screen readers and scripts. It
// waits only for a person: a script gets all the cards at once.
type countLines struct{ dialogue }

func (c countLines) Brief(lines ...words.Line) error {
	c.console.Say(lines...)
	if !c.console.AtTerminal() {
		return c.console.Err()
	}
	c.console.Print(lang.Text("Press Enter to go on."))
	return c.waitForEnter()
}

// waitForEnter takes any line, even one that is too long.
func (c countLines) waitForEnter() error {
	_, err := c.readLine()
	for errors.Is(err, errHelpShown) {
		_, err = c.readLine()
	}
	if fault.IsInput(err) {
		return nil
	}
	return err
}

func (c countLines) Flash(run train.CountRun) error {
	for _, flash := range run.Flashes {
		c.console.Print(flashSentence(flash))
		if err := c.hold(flash); err != nil {
			return err
		}
	}
	return nil
}

// hold gives a person a flash's time, or in a countdown waits for Enter.
func (c countLines) hold(flash train.Flash) error {
	switch {
	case !c.console.AtTerminal():
		return nil
	case c.session.Deal == train.DealCountdown:
		return c.waitForEnter()
	}
	timeUp, timer := flashTimer(c.session, flash)
	defer timer.Stop()
	if err := c.console.Wait(timeUp); !errors.Is(err, prompt.ErrWoken) {
		return err
	}
	return nil
}

func flashSentence(flash train.Flash) string {
	cards := words.Cards(flash.Cards...)
	event := flash.Event
	switch {
	case event.Kind == blackjack.EventHoleCard:
		return lang.Text("The dealer takes a card face down.")
	case event.Kind == blackjack.EventReveal:
		return lang.Sprintf("The dealer turns %s.", cards)
	case event.Kind == blackjack.EventCard && event.Seat == blackjack.Dealer:
		return lang.Sprintf("The dealer gets %s.", cards)
	case event.Kind == blackjack.EventCard:
		return lang.Sprintf("Seat %d gets %s.", event.Seat+1, cards)
	}
	return text.Sentence(cards)
}

func (c countLines) Ask(q train.NumberQuestion) (float64, error) {
	if c.script != nil {
		if err := c.script.Encode(q.Facts); err != nil {
			return 0, err
		}
	}
	if q.Tray != nil {
		c.console.Print(lang.Sprintf("The shoe began with %s. The discards stand about %.1f decks high.", text.Count(q.Tray.Decks, "deck"), q.Tray.Dealt()))
	}
	return askUntilParsed(c.dialogue, lang.Sprintf("%s Type: a number, quit", q.Prompt), q.Parse)
}

// ShowVerdict waits after a correction if more cards of the same shoe would follow at once.
func (c countLines) ShowVerdict(right bool, verdict words.Line) error {
	cardsFollow := c.session.Drill == train.DrillCount && c.session.Deal != train.DealCountdown && c.session.WantsMore()
	if !right && cardsFollow {
		return c.Brief(verdict)
	}
	c.console.Say(verdict)
	return c.console.Err()
}
