package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

func TestExit(t *testing.T) {
	for _, c := range []struct {
		err    error
		code   int
		stderr string
	}{
		{nil, 0, ""},
		{errors.Join(errors.New("one"), errors.New("two\x1b")), 1, "error: one; two\ufffd\n"},
		{fmt.Errorf("outer: %w", fault.Input("inner").WithHint("way out")), 2, "error: outer: inner\nhint: way out\n"},
		{fmt.Errorf("waiting: %w", context.Canceled), 130, ""},
		{term.ErrInterrupt, 130, ""},
		{term.SignalError{Signal: syscall.SIGTERM}, 143, ""},
	} {
		var stderr strings.Builder
		if code := (&console{stderr: &stderr}).exit(c.err); code != c.code || stderr.String() != c.stderr {
			t.Errorf("%v: got %d %q, want %d %q", c.err, code, stderr.String(), c.code, c.stderr)
		}
	}
}

func TestPanicIsOneError(t *testing.T) {
	var stderr strings.Builder
	c := &console{stderr: &stderr}
	code := c.exit(execute(&cobra.Command{RunE: func(*cobra.Command, []string) error { panic("boom") }}, nil))
	if got := stderr.String(); code != 1 || !oneError.MatchString(got) || !strings.Contains(got, "boom") {
		t.Errorf("got %d %q", code, got)
	}
}

func TestLostOutputIsAFailure(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	for _, format := range []string{"--json", "--json=false"} {
		if code := Main([]string{"tables", "--data", t.TempDir(), format}, nil, closed, io.Discard); code != 1 {
			t.Errorf("%s: got exit code %d, want 1", format, code)
		}
	}
}

func TestEveryHelpHasAnExampleAndFits(t *testing.T) {
	walk(Commands(), func(cmd *cobra.Command) {
		if strings.Contains(cmd.CommandPath(), "completion") { // cobra's own
			return
		}
		if cmd.Example == "" {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for line := range strings.SplitSeq(strings.Join(helpLines(cmd, 80), "\n"), "\n") {
			if text.Width(line) > 80 {
				t.Errorf("%s: too wide: %s", cmd.CommandPath(), line)
			}
		}
	})
}
