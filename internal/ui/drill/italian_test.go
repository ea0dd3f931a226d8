package drill

import (
	"io"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/lines"
)

func TestItalianDrillsTakeTheWordsOfBothLanguages(t *testing.T) {
	langtest.Italian(t)
	for _, c := range []struct{ typed, input, want string }{
		{"strategia morbidi prova", "carta\nstand\nSTAI\nesci\n", " su 3 ("},
		{"strategy soft", "boh\nquit\n", `"boh" non è una risposta`},
		{"conteggio coppie", "aiuto\n", "Somma le carte"},
		{"conteggio-reale", "1,5\n", "Nel sabot:"},
		{"corso puntate", "", "Con un conteggio reale di +1 o meno, punta 1 unità: 10 €."},
		{"course bets", "", "Da un conteggio reale di +4, punta 8 unità"},
		{"course", "avanti\n", "Tappa 1 di 9: Regole."},
		{"progressi", "", "Corso: tappe superate 0 su 9."},
	} {
		var out strings.Builder
		err := Run(t.Context(), lines.New(t.Context(), strings.NewReader(c.input), &out, false), Seated{Rules: blackjack.Classic()}, c.typed)
		if err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("%q ended in %v without %q:\n%s", c.typed, err, c.want, &out)
		}
	}
}

func TestTheRulesAreAnsweredInEitherLanguage(t *testing.T) {
	langtest.Italian(t)
	for _, input := range []string{"16\n20\n20\npareggio\npesca\n15 €\n", "16\n20\n20\npush\nhit\n€15\n", "16\n20\n20\nPareggio\ncarta\n15\n"} {
		o := Options{Step: train.StepRules, Settings: train.Settings{Rules: blackjack.Classic(), Seed: 1}}
		var out strings.Builder
		if err := OnLines(t.Context(), strings.NewReader(input), &out, io.Discard, o, func(*lines.Console) Proctor { return nil }); err != nil {
			t.Fatal(err)
		}
		if said := out.String(); !strings.Contains(said, "Giuste: 6 su 6") || !strings.Contains(said, "Avvicinati a 21") {
			t.Errorf("%q:\n%s", input, said)
		}
	}
}
