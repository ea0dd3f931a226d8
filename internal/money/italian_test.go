package money

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

func TestItalianAmountsAreRead(t *testing.T) {
	langtest.Italian(t)
	for typed, want := range map[string]Cents{
		"1.210,00 €": 1210_00, "12,50": 12_50, "12.50": 12_50, "1.000": 1000_00, "12.345 euro": 12345_00,
		"1.000.000": 1_000_000_00, "1,000.50": 1000_50, "1,5k": 1500_00, "1.210\u00a0€": 1210_00,
	} {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", typed, got, err, want)
		}
	}
	for typed, hint := range map[string]string{
		"1,000":  "scrivi 1 per 1 €, o 1000 per 1.000 €",
		"12,500": "scrivi 12,50 per 12,50 €, o 12500 per 12.500 €",
		"1.500k": "scrivilo per intero: 1500 o 1500000",
		"0.500":  "scrivi un importo in euro, come 50 o 12,50 o 1.000",
	} {
		if got, err := Parse(typed); fault.Hint(err) != hint {
			t.Errorf("Parse(%q) = %d, %v, with the hint %q; want %q", typed, got, err, fault.Hint(err), hint)
		}
	}
}

func TestEveryLanguageReadsWhatItWrites(t *testing.T) {
	langtest.Italian(t)
	for _, language := range lang.All() {
		lang.Use(language)
		for amount := Cents(1); amount <= MaxAmount; amount *= 10 {
			for _, want := range []Cents{amount, amount - amount/4, max(amount-1, 1)} {
				for _, shown := range []string{want.String(), want.Short(), want.Signed(), want.Decimal()} {
					if got, err := Parse(shown); got != want || err != nil {
						t.Errorf("%s: Parse(%q) = %d, %v; want %d", language.Code(), shown, got, err, want)
					}
				}
			}
		}
	}
}

func TestAFilesAmountMeansTheSameInItalian(t *testing.T) {
	langtest.Italian(t)
	if got, err := ParseIn(lang.English, "1,000"); got != 1000_00 || err != nil {
		t.Errorf("1,000 is %d, %v", got, err)
	}
	if got, err := ParseIn(lang.English, "1.000"); err == nil {
		t.Errorf("1.000 is taken for %d", got)
	}
}
