package game_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func TestMain(m *testing.M) { gametest.Main(m) }

// transcript is all that a game has said.
type transcript struct {
	t    *testing.T
	text string
}

// says checks that the phrases were said, in this order.
func (tr transcript) says(phrases ...string) {
	tr.t.Helper()
	rest := tr.text
	for _, phrase := range phrases {
		var found bool
		_, rest, found = strings.Cut(rest, phrase)
		if !found {
			tr.t.Fatalf("%q is not said in its turn:\n%s", phrase, tr.text)
		}
	}
}

func (tr transcript) lacks(phrase string) {
	tr.t.Helper()
	if strings.Contains(tr.text, phrase) {
		tr.t.Errorf("%q is said:\n%s", phrase, tr.text)
	}
}

func typed(input []string) io.Reader { return strings.NewReader(strings.Join(input, "\n") + "\n") }

// pipeBoth plays lines of input in plain mode, and returns the output and the error stream.
func pipeBoth(t *testing.T, o game.Options, input ...string) (out, warnings transcript) {
	t.Helper()
	var stdout, stderr strings.Builder
	if err := plain.Play(t.Context(), typed(input), &stdout, &stderr, o); err != nil {
		t.Fatalf("%v\n%s", err, &stdout)
	}
	return transcript{t, stdout.String()}, transcript{t, stderr.String()}
}

// pipe is pipeBoth for input that deserves no warning.
func pipe(t *testing.T, o game.Options, input ...string) transcript {
	t.Helper()
	out, warnings := pipeBoth(t, o, input...)
	if warnings.text != "" {
		t.Errorf("the error stream has %q", warnings.text)
	}
	return out
}

// asAda returns the options that seat Ada, with cards on top of the shoe.
func asAda(c *gametest.Casino, cards string) game.Options {
	options := c.Options(cards)
	options.Account = "Ada"
	return options
}

// playOn runs a game on a scriptedFront.
func playOn(t *testing.T, medium game.Medium, run func(context.Context, game.Front, game.Options) error, o game.Options, input ...string) transcript {
	t.Helper()
	var out strings.Builder
	front := scriptedFront{Console: lines.New(t.Context(), typed(input), &out, false), medium: medium}
	if err := run(t.Context(), front, o); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	return transcript{t, out.String()}
}

// scriptedFront is any medium without a terminal. It prints what it is given, and
// answers from a script. As a screen, it takes a line as an item's label or as a key.
type scriptedFront struct {
	*lines.Console
	medium game.Medium
}

func (f scriptedFront) Medium() game.Medium { return f.medium }

func (f scriptedFront) Ask(question *game.Question) (game.Input, error) {
	f.Console.Say(question.Lines...)
	line, err := f.Line(nil)
	switch {
	case errors.Is(err, io.EOF):
		return game.Input{}, prompt.ErrLeave
	case err != nil || f.medium != game.Screen:
		return game.Input{Line: line}, err
	}
	if i := slices.IndexFunc(question.Items, func(item prompt.Item) bool { return item.Label == line }); i >= 0 {
		return game.Input{Choice: prompt.Choice{Item: i}}, nil
	}
	if len(line) == 1 && slices.Contains(question.Keys, prompt.Key(line[0])) {
		return game.Input{Choice: prompt.Choice{Item: -1, Key: prompt.Key(line[0])}}, nil
	}
	return game.Input{}, fmt.Errorf("%q is no key, and none of %v", line, question.Items)
}

func (f scriptedFront) Read(page *prompt.Page) error {
	if f.medium != game.Screen || page.Draw == nil {
		return f.Console.Read(page)
	}
	f.Print(page.Draw(gametest.Standard.Width, gametest.Standard.Height)...)
	return prompt.ErrBack
}

func (f scriptedFront) Say(_ game.Occasion, said ...words.Line) { f.Console.Say(said...) }

func (f scriptedFront) Deal(deal game.Deal) error {
	for _, beat := range deal.Beats {
		f.Console.Say(beat.Line)
	}
	return nil
}

func (scriptedFront) Show(game.Scene) {}

func (scriptedFront) HidCards() bool { return false }

func (scriptedFront) Withdrawn(bool) error { return nil }

func (scriptedFront) Replay(game.PastRound) error { return errors.ErrUnsupported }

func (scriptedFront) Train(game.Lesson) error { return errors.ErrUnsupported }
