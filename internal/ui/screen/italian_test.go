//go:build unix

package screen_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func TestTheFeltSpeaksItalian(t *testing.T) {
	c := gametest.WithAda(t, "1200")
	langtest.Italian(t)
	g := c.Start("--account", "Ada", "--cards", "10 6 10 10 10")
	g.See("carte note", "1.200,00 €", "puntate")
	g.Press(enter, "Banco 6", "P A G A 3 A 2")
	g.Press("s", "sballa 26", "Vinti 10 €", "1.210,00 €")
}

func TestItalianWithoutUnicodeSpellsItsAccents(t *testing.T) {
	c := gametest.NewCasino(t)
	langtest.Italian(t)
	t.Setenv("LC_ALL", "C")
	t.Cleanup(func() { lang.SpellInASCII(false) })
	g := c.Start()
	g.See("blackjack da casino', soldi finti")
}

func TestAnAmountKeepsItsSignWhereRowsEnd(t *testing.T) {
	t.Parallel()
	const sentence = "Vinci 1.210,50 €, e punti 5 € su 3 caselle."
	for width := len("1.210,50 E,"); width < len(sentence); width++ {
		for _, rows := range [][]string{text.Wrap(sentence, width), paint.Flow([]words.Line{{Brief: sentence}}, width)} {
			if slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(text.Plain(row), "€") }) {
				t.Errorf("at width %d: %q", width, rows)
			}
		}
	}
	if rows := text.Wrap("Deal 3 €10 bets", 8); !slices.Equal(rows, []string{"Deal 3", "€10 bets"}) {
		t.Errorf("a sign that leads its own number is wrapped as %q", rows)
	}
}

func TestTheSmallestWindowKeepsItalianFiguresAndHints(t *testing.T) {
	c := gametest.WithAda(t, "1200")
	c.Size = gametest.Smallest
	langtest.Italian(t)
	g := c.Start("--account", "Ada", "--bots", "novice", "--cards", "10 9 A 9 8 K")
	g.See("Gioca")
	g.Press("x", "2 banco 38,16%")
	g.Press(termtest.Esc, "Gioca")
	g.Press(enter, "Principiante", "assicura")
	g.Press("y", "Assic. +10 €", "Gioca")
	g.Press("m", "Pianifica un viaggio")
	g.Press("p", "Invio conferma")
	g.Press("500"+enter, "Per quante ore")
	g.Press("4"+enter, "Obiettivo")
	g.Press("900"+enter, "Al verde", "scorri")
}
