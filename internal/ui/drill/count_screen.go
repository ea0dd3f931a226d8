package drill

import (
	"cmp"
	"errors"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// countScreen is the [train.CountPresenter] of the full screen.
type countScreen struct {
	screen
	// praise for the last answer stays up, so that a right answer costs no key.
	praise words.Line
	// picture, if not nil, draws the cards or the tray that the drill is at, on the felt.
	picture func(f *term.Frame, area canvas.Rect)
	// countdownStart is when the countdown on show began. It is zero if none is.
	countdownStart time.Time
}

func (c *countScreen) Brief(lines ...words.Line) error {
	c.picture = nil
	err := c.pause("{drill}Start", c.page(drillKeys, append(lines, unsavedNotice(c.session))...))
	c.praise = words.Line{}
	return err
}

func (c *countScreen) Flash(run train.CountRun) error {
	if c.session.Deal == train.DealCountdown {
		stop := c.showStopwatch()
		defer stop()
	}
	for i, flash := range run.Flashes {
		c.picture = func(f *term.Frame, area canvas.Rect) {
			if len(flash.Table.Seats) > 0 {
				drawRound(f, area, flash.Table, c.session.Rules)
			} else {
				drawFlash(f, area, flash, i)
			}
		}
		if err := c.hold(flash); err != nil {
			return err
		}
	}
	c.praise = words.Line{}
	// The last cards turn face down, or they could be counted at leisure. A table stays up, as in a casino.
	if c.session.Deal != train.DealTable {
		c.picture = nil
	}
	c.window.Term.Settle()
	return nil
}

// showStopwatch keeps the time in the corner of the page running until stop is called.
func (c *countScreen) showStopwatch() (stop func()) {
	usualTick := c.window.Tick
	c.window.Tick = time.Second / 10
	c.countdownStart = c.session.Clock.Now()
	return func() {
		c.window.Tick = usualTick
		c.countdownStart = time.Time{}
	}
}

// hold keeps a flash up until a key, or outside a countdown for its time at most.
func (c *countScreen) hold(flash train.Flash) error {
	list := prompt.List{Keys: []prompt.Key{' ', term.Enter, term.Right, helpKey}, Repeat: true}
	if c.session.Deal != train.DealCountdown {
		timeUp, timer := flashTimer(c.session, flash)
		defer timer.Stop()
		list.Wake = timeUp
	}
	choice, err := c.window.ChooseOn(c.page("{drill}Space next   "+menu.BackKeys), &list)
	if errors.Is(err, prompt.ErrWoken) {
		return nil
	}
	if err != nil || choice.Key != helpKey {
		return err
	}
	if err := c.showHelp(); err != nil {
		return err
	}
	return c.hold(flash)
}

func (c *countScreen) Ask(q train.NumberQuestion) (float64, error) {
	if q.Tray != nil {
		c.picture = func(f *term.Frame, area canvas.Rect) { drawDiscards(f, area, *q.Tray) }
	}
	var answer float64
	field := prompt.Field{
		Lines: []words.Line{words.Say(words.Neutral, "%s", q.Prompt)},
		Label: q.Label, Limit: train.MaxCountTyped, Preview: previewWord,
	}
	field.Accept = func(typed string) (err error) {
		switch {
		case asksToLeave(typed):
			return prompt.ErrLeave
		case asksHelp(typed):
			return cmp.Or(c.showHelp(), errHelpShown)
		}
		answer, err = q.Parse(typed)
		return err
	}
	page := func(lines []words.Line) term.Layout { return c.page("{drill}? help   Esc back", lines...) }
	for {
		if err := c.window.FillOn(page, field); !errors.Is(err, errHelpShown) {
			return answer, err
		}
	}
}

// previewWord is for those who expect q and ? to act at once, as they do in a menu.
func previewWord(typed string) words.Line {
	switch {
	case asksToLeave(typed):
		return words.Say(words.Info, "Press Enter to leave.")
	case asksHelp(typed):
		return words.Say(words.Info, "Press Enter for help.")
	}
	return words.Line{}
}

func (c *countScreen) ShowVerdict(right bool, verdict words.Line) error {
	if right && c.session.WantsMore() {
		c.praise = verdict
		return nil
	}
	c.praise = words.Line{}
	if c.session.Drill == train.DrillCount {
		c.picture = nil
	}
	return c.pause("Go on", c.page(drillKeys, verdict))
}

// page has the title, the picture, and then lines. With no picture, a card lies face down.
func (c *countScreen) page(keys string, lines ...words.Line) term.Layout {
	title := lang.Text("Running count")
	if c.session.Drill == train.DrillTrueCount {
		title = lang.Text("True count")
	}
	return func(f *term.Frame) {
		page := tablePage{
			heading: func(int) string { return paint.Bold(cmp.Or(c.step.Title(), title)) }, corner: c.corner(), table: c.picture,
			lines: append([]words.Line{c.praise}, lines...), status: c.score(), keys: lang.Text(keys),
		}
		if c.picture == nil {
			page.table = drawFaceDown
		}
		page.draw(f)
	}
}

// corner is the time that a countdown has taken so far, or else the name of the counting system.
func (c *countScreen) corner() string {
	if c.countdownStart.IsZero() {
		return paint.Dim(c.session.Counter.Name)
	}
	return paint.Info(lang.Sprintf("%.1fs", c.session.Clock.Since(c.countdownStart).Seconds()))
}
