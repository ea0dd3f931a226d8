package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

func TestParseStakes(t *testing.T) {
	for typed, want := range map[string]string{
		"10":                  "[€10.00 €10.00]",
		"1,000":               "[€1,000.00 €1,000.00]",
		"10 and 25":           "[€10.00 €25.00]",
		"€12,50 AND 1 000&5":  "[€12.50 €1,000.00 €5.00]",
		"10 and":              "spot 2 has no stake",
		"and 10":              "spot 1 has no stake",
		"10 and ten":          `"ten"`,
		"1 and 2 and 3 and 4": "4 stakes are too many",
	} {
		stakes, err := table.ParseStakes(typed, 2, money.Parse)
		if got := fmt.Sprint(stakes, err); !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", typed, got, want)
		}
	}
}
