package ui

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These unwind the menus, and are not failures.
var (
	errLeave  = errors.New("leave")
	errSwitch = errors.New("switch account")
)

// screen is the game on a terminal.
type screen struct {
	Options
	term *term.Terminal
	seat *sitting
	// expected was named on the command line, and has yet to give its password.
	expected *account.Info
	// shown is the table on the screen, which trails the seat's while cards are dealt.
	shown table.View
	said  []words.Line // since the player's last move
	// Among what is said, result is never dropped for room, and hint starts a row.
	result, hint words.Line
	remarked     words.Line // the last answer to a key that did nothing
	// news is what a remote table has announced lately. Newer news pushes it out of what is said.
	news []words.Line
	// browsing is set while a page hides a remote table, which plays on behind it.
	browsing bool
	// behind is set when a remote table has signalled a change that is yet to be followed.
	behind bool
	// farewell is printed once the terminal is restored, to stay in its scrollback.
	farewell []words.Line
}

// Screen plays on a terminal until the player leaves.
func Screen(in, out *os.File, o Options) error {
	s := &screen{Options: o, said: explainAll(o.Warnings)}
	if o.Account != "" {
		if err := s.loginAs(o.Account); err != nil {
			return err
		}
	}
	return s.finish(out, s.run(in, out))
}

func (s *screen) finish(out *os.File, err error) error {
	s.printFarewell(out)
	if errors.Is(err, errLeave) || errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}

func (s *screen) printFarewell(out *os.File) {
	width, _, _ := xterm.GetSize(int(out.Fd())) // 0 if the terminal is gone
	for _, line := range s.farewell {
		rows := []string{line.Full}
		if width > 0 && text.Width(line.Full) > width {
			rows = hang(line.Full, width)
		}
		fmt.Fprintln(out, printable(paint.Tone(line.Tone)(strings.Join(rows, "\n")), s.Color, !term.Unicode()))
	}
}

// hang wraps a line. One that is indented keeps its indent, and its later rows go deeper.
func hang(line string, width int) []string {
	parts := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(parts)]
	rows := text.Wrap(parts, max(width-2*len(indent), 1))
	for i := range rows {
		rows[i] = strings.Repeat(indent, min(i+1, 2)) + rows[i]
	}
	return rows
}

func printable(line string, color, ascii bool) string {
	if !color {
		line = text.Plain(line)
	}
	if ascii {
		line = term.ToASCII(line)
	}
	return line
}

func (s *screen) run(in, out *os.File) (err error) {
	defer s.standUp()
	if s.term, err = term.Open(in, out, term.Options{Color: s.Color, ASCII: !term.Unicode()}); err != nil {
		return err
	}
	defer s.term.Close()
	if s.expected != nil {
		if err := back(s.askPassword(*s.expected)); err != nil {
			return err
		}
	}
	if err := s.login(); err != nil {
		return err
	}
	for {
		if err := s.play(); !errors.Is(err, errSwitch) {
			return err
		}
	}
}

func (s *screen) standUp() {
	if s.seat != nil {
		s.farewell = append(s.farewell, s.seat.leave()...)
		s.seat, s.said, s.shown = nil, nil, table.View{}
	}
}

func (s *screen) play() error {
	stop := coach.PriceInBackground(s.Store, s.seat.account.Info().ID)
	defer stop()
	s.seat.tutor.mayOffer = s.Coach == nil && !slices.Contains(s.seat.player.Told, coachTip)
	s.welcome()
	s.countAtPlacard()
	for {
		step := s.betweenRounds
		if s.seat.View().Open() {
			step = s.turn
		}
		if err := step(); err != nil {
			return err
		}
	}
}

func (s *screen) welcome() {
	switch view := s.seat.View(); {
	case view.Open():
		s.say(words.Say(words.Info, "Welcome back, %s. Your round goes on: %s against %s, with %s on the table.",
			view.Player, words.Total(view.Hand()), words.Faces(view.Round.Dealer.Cards), view.Mine().Staked.Short()))
	case view.LastBet > 0:
		s.say(words.Say(words.Neutral, "Welcome back, %s. You have %s.", view.Player, view.Balance))
	default:
		s.say(words.Say(words.Neutral, "Welcome, %s. Press ? to see how to play.", view.Player))
	}
}

func (s *screen) say(lines ...words.Line) { s.said = append(s.said, lines...) }

// refresh brings the screen level with the seat.
func (s *screen) refresh() {
	s.shown = s.seat.View()
	s.say(s.seat.takeNotices()...)
}

// refusal is the reason in an error, for where the way out is on the screen.
func refusal(err error) words.Line {
	return words.Say(words.Info, "%s", text.Sentence(err.Error()))
}
