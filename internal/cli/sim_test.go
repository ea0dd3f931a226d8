package cli

import (
	"context"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func TestAnEarlyInterruptIsTold(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	c := simCommand{console: &console{stderr: &stderr}, flags: addSimFlags(new(cobra.Command))}
	c.flags.ramp.given = true
	if report, err := c.simulate(ctx, ruleset.Table{Rules: blackjack.Classic()}); report != nil || err == nil || !strings.Contains(stderr.String(), "before any round") {
		t.Errorf("got %v, %v, %q", report, err, stderr.String())
	}
}

func TestRoundsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int64{
		"1": 1, "010": 10, "1e9": 1e9, "1E+6": 1e6, "50M": 50e6, "2.5B": 2.5e9, "1.1k": 1100, "1,000,000": 1e6, "1_000": 1000, "1T": 1e12,
		"": 0, "0": 0, "0M": 0, "-5": 0, "1.5": 0, "1.000": 0, "2,5B": 0, "1.0001k": 0, "1e13": 0, "1e99": 0, "NaN": 0, "0x10": 0,
	} {
		if got, err := parseRounds(typed); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v, want %d", typed, got, err, want)
		}
	}
}
