package money

import (
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

var accepted = map[string]Cents{
	"50": 5000, " 50 ": 5000, "€50": 5000, "50€": 5000, "50 €": 5000, "50 eur": 5000, "EUR 50": 5000,
	"50 euros": 5000, "+50": 5000, "+€50": 5000, "€ +50": 5000, "50.": 5000, "５０": 5000,
	"12.5": 1250, "12.50": 1250, "12,50": 1250, "12,5": 1250, ".50": 50, ",5": 50, "0.01": 1,
	"1,000": 100000, "1 000": 100000, "1\u00a0000": 100000, "1\u202f000,50": 100050, "1'000": 100000,
	"1,000.50": 100050, "1.000,50": 100050, "1.000.000": 100000000, "1,000,000": 100000000,
	"1,000,000,000": MaxAmount,
}

func TestParseReadsAmountsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range accepted {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestParseNamesWhyItRefuses(t *testing.T) {
	for cause, inputs := range map[string][]string{
		"ambiguous":        {"1.000", "12.345", "€999.999"},
		"whole cents":      {"0.005", "0,005", "1.2345", "1234.567", "1234,567", "1,000.505"},
		"above zero":       {"0", "0.00", "-5", "-€5", "€-5", "−5"},
		"no amount":        {"", "  "},
		"not an amount":    {"ten", "NaN", "Inf", "1e3", "0x10", "1,2,3", "1,00,000", "1.000 000", "5 5", ".", "€", "€5€", "++5", "1_000"},
		"another currency": {"$50", "50£"},
		"too much":         {"99999999999999999999", "1000000000.01", "92233720368547758.08"},
		"at most 64":       {strings.Repeat("1", 65)},
	} {
		for _, typed := range inputs {
			_, err := Parse(typed)
			if err == nil || !strings.Contains(err.Error(), cause) || !fault.IsInput(err) || fault.Hint(err) == "" {
				t.Errorf("Parse(%q): %v; want bad input, %q and a hint", typed, err, cause)
			}
		}
	}
}

func TestAnAmbiguousAmountShowsBothSpellings(t *testing.T) {
	_, err := Parse("1.000")
	if got, want := fault.Hint(err), "write 1 for €1, or 1000 for €1,000"; got != want {
		t.Errorf("hint %q, want %q", got, want)
	}
}

func TestFormats(t *testing.T) {
	for c, want := range map[Cents]string{
		0:             "€0.00 €0 €0.00 0.00",
		-50:           "-€0.50 -€0.50 -€0.50 -0.50",
		121000:        "€1,210.00 €1,210 +€1,210.00 1210.00",
		-10000005:     "-€100,000.05 -€100,000.05 -€100,000.05 -100000.05",
		math.MinInt64: strings.Repeat("-€92,233,720,368,547,758.08 ", 3) + "-92233720368547758.08",
	} {
		if got := strings.Join([]string{c.String(), c.Short(), c.Signed(), c.Decimal()}, " "); got != want {
			t.Errorf("%d: %q, want %q", int64(c), got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for typed := range accepted {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		amount, err := Parse(typed)
		if err != nil {
			return
		}
		for _, written := range []string{amount.String(), amount.Short(), amount.Decimal()} {
			if again, err := Parse(written); again != amount || err != nil {
				t.Fatalf("%q is %d, but %q is %d, %v", typed, amount, written, again, err)
			}
		}
	})
}
