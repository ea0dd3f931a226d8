package deck_test

import (
	"encoding/hex"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/deck"
)

func TestGoldenOrder(t *testing.T) {
	const want = "9s Tc Td 8s Qs Kh 4c 6c 9h 2s 9c Jc 3s Kc 3h 7s Qc 8c Qd 2d 7h Kd 4d Jd Ts 5c " +
		"5s 2c 7c 9d Ah Ad 3d 4s 3c Qh Jh 6h Ks 6d 8h Js 5h 4h 5d Th As 6s 7d 8d Ac 2h"
	got := deck.New()
	deck.Shuffle(got, deck.SeedFrom(21))
	if !slices.Equal(got, cards(t, want)) {
		t.Errorf("got %v", got)
	}
}

func TestSeeds(t *testing.T) {
	if got := deck.SeedFrom(0x0102); got != (deck.Seed{2, 1}) {
		t.Errorf("SeedFrom gave %x", got)
	}
	const sha256OfZeros = "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
	if got := (deck.Seed{}).Next(); hex.EncodeToString(got[:]) != sha256OfZeros {
		t.Errorf("Next gave %x", got)
	}
	if first, second := deck.RandomSeed(), deck.RandomSeed(); first == second {
		t.Error("RandomSeed repeats itself")
	}
}

// The comment on Shuffle, followed word for word in exact arithmetic.
func TestShuffleIsAsDocumented(t *testing.T) {
	twoTo64 := new(big.Int).Lsh(big.NewInt(1), 64)
	seed := deck.Seed{}
	for decks := range 9 {
		seed = seed.Next()
		got, want := slices.Repeat(deck.New(), decks), slices.Repeat(deck.New(), decks)
		words := rand.NewChaCha8(seed)
		for i := 0; i < len(want)-1; {
			n := big.NewInt(int64(len(want) - i))
			product := new(big.Int).Mul(new(big.Int).SetUint64(words.Uint64()), n)
			high, low := new(big.Int).DivMod(product, twoTo64, new(big.Int))
			if low.Cmp(new(big.Int).Mod(twoTo64, n)) >= 0 {
				j := int(high.Int64())
				want[i], want[i+j] = want[i+j], want[i]
				i++
			}
		}
		deck.Shuffle(got, seed)
		if !slices.Equal(got, want) {
			t.Errorf("%d decks: got %v, want %v", decks, got, want)
		}
	}
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	const each = 500
	counts := make([]int, 52*52)
	for seed := range uint64(52 * each) {
		shuffled := deck.New()
		deck.Shuffle(shuffled, deck.SeedFrom(seed))
		for place, card := range shuffled {
			counts[place*52+int(card.Suit-1)*13+int(card.Rank-1)]++
		}
	}
	// Each shuffle fills a whole row and column, which inflates the sum by 52/51.
	wantChiSquare(t, deviation(counts, each)*51/52, 51*51)
}

func TestEveryOrderOfFiveIsAsLikely(t *testing.T) {
	const orders, each = 120, 500
	seen := map[[5]deck.Card]int{}
	for seed := range uint64(orders * each) {
		five := [5]deck.Card(deck.New())
		deck.Shuffle(five[:], deck.SeedFrom(seed))
		seen[five]++
	}
	counts := make([]int, 0, orders)
	for _, count := range seen {
		counts = append(counts, count)
	}
	wantChiSquare(t, deviation(counts[:orders], each), orders-1)
}

func deviation(counts []int, expected float64) (sum float64) {
	for _, count := range counts {
		sum += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	return sum
}

func wantChiSquare(t *testing.T, got, freedom float64) {
	t.Helper()
	if math.Abs(got-freedom) > 3*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.0f, over three standard deviations from %.0f", got, freedom)
	}
}
