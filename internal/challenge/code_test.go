package challenge

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

var christmasNight = time.Date(2026, 12, 25, 23, 30, 0, 0, time.FixedZone("west", -8*3600))

func codeOf(t *testing.T, typed string) Code {
	t.Helper()
	code, err := ParseCode(typed, christmasNight)
	must(t, err)
	return code
}

func TestCodesHaveOneSpelling(t *testing.T) {
	for want, ways := range map[string][]string{
		"2026-12-25":  {"", "  ", "Today", "2026/12/25", "2026.12.25", "２０２６–１２–２５"},
		"2027-01-05":  {"2027-1-5"},
		"fridaynight": {"Friday Night", " FRIDAY\tnight\n", "ｆｒｉｄａｙ\u00a0ni\u200bght"},
		"caffè":       {"CAFFÈ", "caffe\u0300"},
		"strasse":     {"Straße"},
		"♠":           {"♠\ufe0f"},
		"../x":        nil,
	} {
		for _, typed := range append(ways, want) {
			if got := codeOf(t, typed).String(); got != want {
				t.Errorf("%q is read as %q, not %q", typed, got, want)
			}
		}
	}
}

func TestBadCodesAreRefused(t *testing.T) {
	for _, typed := range []string{strings.Repeat("x", MaxCodeLength+1), strings.Repeat(" ", 600), "a\x1b[2J", "\xff", "2026-02-30", "\U000e1234"} {
		if _, err := ParseCode(typed, christmasNight); !fault.IsInput(err) || fault.Hint(err) == "" {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

// The golden file is what these codes mean to everyone who has played them, so nothing rewrites it.
func TestCodesKeepTheirTablesAndCards(t *testing.T) {
	var got strings.Builder
	for _, rules := range ruleSets {
		fmt.Fprintln(&got, ruleset.Encode(rules))
	}
	for _, typed := range []string{"2026-12-25", "Caffè"} {
		code := codeOf(t, typed)
		fmt.Fprintln(&got, code, ruleset.Encode(code.Rules()))
		for round := 1; round <= Rounds; round++ {
			limits := code.table(round, StartingChips).Limits
			fmt.Fprint(&got, round, " ", limits.Min.Decimal(), "-", limits.Max.Decimal())
			shoe, err := code.shoe(round)
			must(t, err)
			for range 12 {
				card, err := shoe.Draw()
				must(t, err)
				fmt.Fprint(&got, " ", card)
			}
			fmt.Fprintln(&got)
		}
	}
	want, err := os.ReadFile("testdata/cards.golden")
	must(t, err)
	if got.String() != string(want) {
		t.Errorf("the codes now give:\n%s", &got)
	}
}

func TestMedals(t *testing.T) {
	for chips, want := range map[money.Cents]Medal{0: NoMedal, 1099_99: NoMedal, 1100_00: Bronze, 1499_99: Bronze, 1500_00: Silver, 1999_99: Silver, 2000_00: Gold} {
		if got := MedalFor(chips); got != want {
			t.Errorf("%s earns %s, not %s", chips, got, want)
		}
	}
}

func TestADateInAnotherFormIsRefused(t *testing.T) {
	for _, typed := range []string{
		"25/12/2026", "12/25/2026", "25.12.2026", "25-12-26", "1/5/27", "25/12", "25 12 2026", "20261225", "2026 12 25", "2026_12_25",
		"25 Dec 2026", "25-dec-26", "December 25th, 2026", "25th of December", "2026-Dec-25", "2026-25-12", "2026-13-45",
	} {
		if _, err := ParseCode(typed, christmasNight); !fault.IsInput(err) || fault.Hint(err) != "write the year, the month and the day, as in 2026-12-25" {
			t.Errorf("%q gives %v", typed, err)
		}
	}
	for _, word := range []string{"marzipan", "may", "21", "2026", "777", "12345678", "7-7-7", "50/50", "3:2", "xmas2026", "decade25"} {
		if got := codeOf(t, word).String(); got != word {
			t.Errorf("%q is read as %q", word, got)
		}
	}
}
