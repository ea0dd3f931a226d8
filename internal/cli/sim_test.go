package cli

import (
	"context"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestAnEarlyInterruptIsTold(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	console, cmd := &console{stderr: &stderr}, new(cobra.Command)
	t.Setenv("TWENTYONE_DATA", t.TempDir())
	c := simCommand{console: console, flags: addSimFlags(cmd), log: new(option[string]), rules: addRuleFlags(cmd, addDataFlag(cmd, console))}
	c.flags.ramp.given = true
	if report, err := c.simulate(ctx); report != nil || err == nil || !strings.Contains(stderr.String(), "before any round") {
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

func TestRisksAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]float64{
		"5%": 5, "5": 5, "13.5 %": 13.5, "13,5%": 13.5, ".07%": 0.07, "0.5%": 0.5, "1": 1, "1.5": 1.5,
		"0.5": 0, "0,05": 0, ".07": 0,
		"": 0, "0": 0, "0%": 0, "100%": 0, "-5": 0, "NaN": 0, "1e-3": 0,
	} {
		if got, err := parseRisk(typed); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %v, %v, want %v", typed, got, err, want)
		}
	}
}

// BenchmarkQuestions asks two questions of docs/planning.md at their defaults.
func BenchmarkQuestions(b *testing.B) {
	b.Setenv("TWENTYONE_DATA", b.TempDir())
	for name, args := range map[string][]string{
		"what to bet": {"sim", "--table", "6D H17 DAS", "--spread", "1-12", "--unit", "25", "--risk", "5%"},
		"which game":  {"sim", "--spread", "1-12", "--vary", "table=2D H17 DAS,6D S17 DAS"},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				var out strings.Builder
				if Main(args, strings.NewReader(""), &out, &out) != 0 {
					b.Fatal(out.String())
				}
			}
		})
	}
}
