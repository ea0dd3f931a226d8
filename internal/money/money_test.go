package money

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/amounttest"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestParseReadsAmountsAsPeopleTypeThem(t *testing.T) {
	for _, c := range amounttest.Cases(t) {
		amount, err := Parse(c.Typed)
		if got := amounttest.Outcome(int64(amount), err); got != c.Want {
			t.Errorf("Parse(%q) gives %s, want %s", c.Typed, got, c.Want)
		}
		if err != nil && (!fault.IsInput(err) || fault.Hint(err) == "") {
			t.Errorf("Parse(%q): %v; want bad input and a hint", c.Typed, err)
		}
	}
}

func TestAnAmbiguousAmountShowsBothSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		"1.000":  "write 1 for €1, or 1000 for €1,000",
		"1,500k": "write it in full, as 1500 or 1500000",
		"1.000M": "write it in full, as 1000000 or 1000000000",
	} {
		if _, err := Parse(typed); fault.Hint(err) != want {
			t.Errorf("%q has the hint %q, want %q", typed, fault.Hint(err), want)
		}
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
	for _, c := range amounttest.Cases(f) {
		f.Add(c.Typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		amount, err := Parse(typed)
		if err != nil {
			return
		}
		for _, written := range []string{amount.String(), amount.Short(), amount.Decimal(), fmt.Sprintf("%d.%05dk", amount/1e5, amount%1e5)} {
			if again, err := Parse(written); again != amount || err != nil {
				t.Fatalf("%q is %d, but %q is %d, %v", typed, amount, written, again, err)
			}
		}
	})
}
