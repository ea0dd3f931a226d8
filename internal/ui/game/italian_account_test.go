package game_test

import (
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestAnAccountIsKeptInItalian(t *testing.T) {
	langtest.Italian(t)
	pipe(t, gametest.WithAda(t, "1000").Options(""), "nuovo Bea 1500", "ricarica 50", "preleva 9000", "preleva tutto", "elimina-conto", "elimina-conto sì").says(
		"Cartella dati:", "Conti:", "Creato il conto Bea, con 1.500,00 €.", "Hai ricaricato 50 €. Saldo: 1.550,00 €.",
		"Hai solo 1.550,00 €.", "Hai prelevato 1.550 €.", "Scrivi elimina-conto sì.", "Il conto Bea è nel cestino.",
	)
}

func TestAChallengeInItalianHasTheSameCardsAndMarks(t *testing.T) {
	langtest.Italian(t)
	pipe(t, asAda(gametest.WithAda(t, "77"), ""), slices.Concat([]string{"sfida a", "consiglio"}, standingPat, []string{"indietro"})...).says(
		"Ada affronta la sfida a", "da 10 € a 100 €, poi da 25 € a 250 €", "La sfida non prevede consigli",
		"La sfida a è finita dopo 21 mani. Chiudi con 2.525,00 €: oro.", "I tuoi 8 errori costano in media 741,77 €.",
		"twentyone challenge a\n--+-+-+\n", "2.525 EUR, oro, 57% ok",
	)
}

func TestATripIsPlannedInItalian(t *testing.T) {
	langtest.Italian(t)
	pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "viaggio 500 2 100", "viaggio tutto 0,5ore nessuno").says(
		"Un obiettivo di 100 € non supera", "Porti 1.000 € e giochi per 0,5 ore.", "Viaggi giocati:",
	)
}
