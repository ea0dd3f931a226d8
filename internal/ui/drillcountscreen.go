package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// countScreen holds a counting drill on the screen.
type countScreen struct {
	*screen
	drill *training
	title string
	// praise for the last answer stays up, so that a right one costs no key.
	praise words.Line
	// started is when the countdown on show began, or zero.
	started time.Time
	// picture is what the last question was about, in so many cells and rows.
	picture func(width, height int) []string
}

func (s *screen) countDrill(t *training) error {
	return t.runCount(&countScreen{screen: s, drill: t, title: "Running count"})
}

func (s *screen) trueCountDrill(t *training) error {
	return t.runTrueCount(&countScreen{screen: s, drill: t, title: "True count"})
}

// pages have the title, the picture in what room there is, and then lines.
func (c *countScreen) pages(keys string) func(...words.Line) term.Layout {
	return func(lines ...words.Line) term.Layout {
		return func(size term.Size, _ int) term.Page {
			const headerAndFooter, wordRows = 3, 4
			f := newFrame(size)
			var parts []string
			for _, line := range spoken(append([]words.Line{c.praise}, lines...)) {
				parts = append(parts, paint.Flow([]words.Line{line}, f.inner())...)
			}
			body := []string{felt.Spread(paint.Bold(c.title), c.corner(), f.inner()), ""}
			if c.picture != nil {
				room := size.Height - headerAndFooter - len(body) - 2 - max(len(parts), wordRows)
				body = slices.Concat(body, c.picture(f.inner(), room), []string{""})
			}
			return c.page(f, slices.Concat(body, parts), c.score(), keys)
		}
	}
}

func (c *countScreen) corner() string {
	if c.started.IsZero() {
		return paint.Dim(c.drill.Counter.Name)
	}
	return paint.Info(fmt.Sprintf("%.1fs", time.Since(c.started).Seconds()))
}

func (c *countScreen) score() string {
	if c.drill.Test || c.drill.asked == 0 {
		return fmt.Sprintf("%d answered", c.drill.asked)
	}
	return fmt.Sprintf("%d of %d right", c.drill.correct, c.drill.asked)
}

func (c *countScreen) brief(lines ...words.Line) error {
	c.picture = nil
	err := c.wait("Start", append(lines, c.drill.unsaved())...)
	c.praise = words.Line{}
	return err
}

func (c *countScreen) wait(label string, lines ...words.Line) error {
	return c.pauseDrill(c.drill, label, c.pages(drillKeys)(lines...))
}

func (c *countScreen) flash(run train.CountRun) (time.Duration, error) {
	start := time.Now()
	if c.drill.Deal == DealCountdown {
		c.started = start
		defer func() { c.started = time.Time{} }()
	}
	for i, flash := range run.Flashes {
		c.picture = func(width, height int) []string { return drawFlash(flash, i, width, height) }
		if err := c.hold(flash); err != nil {
			return 0, err
		}
	}
	// Left up, the last cards could be counted at leisure. A table stays, as in a casino.
	if c.praise = (words.Line{}); c.drill.Deal != DealTable {
		c.picture = func(width, height int) []string {
			return drawFlash(train.Flash{Cards: make([]deck.Card, 1)}, 0, width, height)
		}
	}
	c.term.Settle()
	return time.Since(start), nil
}

// hold keeps a flash up for its time, or in a countdown until a key.
func (c *countScreen) hold(flash train.Flash) error {
	m := term.Menu{
		Layout: c.pages("Space next   " + backKeys)(), Repeat: true,
		Keys: []term.Key{' ', term.Enter, term.Right, term.Esc, 'q', '?'},
	}
	if c.drill.Deal == DealCountdown {
		m.Tick = time.Second / 10
	} else {
		up := make(chan struct{})
		defer time.AfterFunc(c.drill.flashTime(flash), func() { close(up) }).Stop()
		m.Wake = up
	}
	switch choice, err := c.term.Menu(m); {
	case err != nil:
		return err
	case choice.Key == '?':
		if err := c.drillHelp(c.drill); err != nil {
			return err
		}
		return c.hold(flash)
	case choice.Key == 'q':
		return errLeave
	case choice.Key == term.Esc:
		return term.ErrBack
	}
	return nil
}

func (t *training) flashTime(flash train.Flash) time.Duration {
	return t.CardTime * time.Duration(max(len(flash.Cards), 1))
}

func (c *countScreen) number(q numberQuestion) (answer float64, err error) {
	if q.tray != nil {
		c.picture = func(_, height int) []string { return drawTray(*q.tray, height) }
	}
	f := form{
		page: c.pages("? help   Esc back"), about: words.Say(words.Neutral, "%s", q.ask), label: q.label, limit: train.MaxCountTyped,
		preview: previewWord,
		accept: func(typed string) (err error) {
			switch {
			case asksToLeave(typed):
				return errLeave
			case asksHelp(typed):
				return cmp.Or(c.drillHelp(c.drill), errHelp)
			}
			answer, err = q.parse(typed)
			return err
		},
	}
	for {
		if err = c.fill(f); !errors.Is(err, errHelp) {
			return answer, err
		}
	}
}

// previewWord is for those who expect q and ? to act at once, as in a menu.
func previewWord(typed string) words.Line {
	switch {
	case asksToLeave(typed):
		return words.Say(words.Info, "Press Enter to leave.")
	case asksHelp(typed):
		return words.Say(words.Info, "Press Enter for help.")
	}
	return words.Line{}
}

func (c *countScreen) marked(right bool, verdict words.Line) error {
	if c.drill.Test || (right && c.drill.wantsMore()) {
		c.praise = verdict
		return nil
	}
	if c.praise = (words.Line{}); c.drill.Drill == DrillCount {
		c.picture = nil
	}
	return c.wait("Go on", verdict)
}

// drawFlash moves every other flash aside, so that two like cards are seen as two.
func drawFlash(flash train.Flash, nth, width, height int) []string {
	if len(flash.Table.Seats) > 0 {
		return drawSeats(flash.Table, width, height)
	}
	rows := felt.Large.Cards(flash.Cards, paint.Player, width)
	for i := range rows {
		rows[i] = strings.Repeat(" ", 2+nth%2*3) + rows[i]
	}
	return rows
}

// drawSeats draws the dealer above every seat's hands, without totals.
func drawSeats(table blackjack.View, width, height int) []string {
	dealer := slices.Clone(table.Dealer.Cards)
	if table.HoleCard {
		dealer = append(dealer, deck.Card{})
	}
	var hands []blackjack.Hand
	for _, seat := range table.Seats {
		hands = append(hands, seat.Hands...)
	}
	size := felt.Medium
	rows := make([]string, size.Height())
	column, fits := width/len(hands), width >= narrowWidth && height > 2*size.Height()
	for _, hand := range hands {
		for i, row := range size.Cards(hand.Cards, paint.Player, column-1) {
			rows[i] += text.Pad(row, column)
			fits = fits && text.Width(row) <= column
		}
	}
	if fits {
		return slices.Concat(size.Cards(dealer, paint.Dealer, width), []string{""}, rows)
	}
	const labelWidth = 8
	rows = []string{paint.Dealer("Dealer  ") + felt.Inline(dealer, width-labelWidth), ""}
	for i, hand := range hands {
		rows = append(rows, paint.Player(text.Pad(fmt.Sprint("Hand ", i+1), labelWidth))+felt.Inline(hand.Cards, width-labelWidth))
	}
	return rows
}
