package game_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

func TestPlainRoundsInItalianTakeTheWordsOfBothLanguages(t *testing.T) {
	langtest.Italian(t)
	const cards = "10 A A 2 K 7 5  6 6 5 10 10 9"
	play := func(input ...string) transcript {
		return pipe(t, asAda(gametest.WithAda(t, "1000"), cards), input...)
	}
	italian := play("caselle 2", "punta 10 e 25", "sì", "carta", "stai", "caselle 1", "punta 5,50", "raddoppia", "esci")
	italian.says(
		"Saldo 1.000,00 €. Quanto punti, da 1 € a 500 € su ognuna delle 2 caselle? Scrivi: punta IMPORTO, ricarica IMPORTO, esci",
		"Assicurazione su 1 casella, per 5 €, e pagamento alla pari sul tuo blackjack?", "Scrivi: sì, no, assicurazione, rifiuta",
		"Casella 1: hai 12 contro l'asso", "Scrivi: carta, stai, raddoppia", "Saldo 1.010,00 €.",
		"Hai 11 contro il sei", "Ada lascia il tavolo.", "Mani        2", "Saldo       1.021,00 €")
	english := play("spots 2", "bet 10 and 25", "yes", "hit", "s", "spots 1", "bet 5.50", "double", "quit")
	if english.text != italian.text {
		t.Errorf("the English words play another game:\n%s\nthan the Italian:\n%s", english.text, italian.text)
	}
}

func TestItalianHelpShowsTheItalianWords(t *testing.T) {
	langtest.Italian(t)
	out := pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "aiuto", "ricaria 5", "assi boh")
	out.says("carta, stai, raddoppia, dividi, resa, oppure h, s, d, p, r:", "\npunta IMPORTO:", "\nmaestro no|correggi|sempre:", "Intendevi ricarica?",
		"si scrive: assi auto|chiedi.")
	out.lacks("AMOUNT")
}

func TestSideBetsAndTheChartInItalian(t *testing.T) {
	langtest.Italian(t)
	pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "aggiungi-laterale perfect-pairs", "laterale perfect-pairs 5", "laterale perfect-pairs no", "tabella").
		says("più 5 € di puntate laterali", "perfect-pairs è ritirata.", "12 duro: stai se il banco ha da 4 a 6, altrimenti carta.")
}

// The letter s begins the Italian for yes, but a player who types it means to stand.
func TestASlipIsConfirmedInItalianButNotByTheKeyForStand(t *testing.T) {
	langtest.Italian(t)
	playOn(t, game.Terminal, game.Run, asAda(gametest.WithAda(t, "1000"), "10 6 10 10 5"), "conferma sempre", "punta 10", "carta", "s", "indietro", "carta", "si").
		says("Carta con 20 duro?", "Scrivi: sì, no", `"s" non è né sì né no.`, "Hai 20 contro", "Carta con 20 duro?", "Sballato.")
}
