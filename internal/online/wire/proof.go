package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxPlayerSeed is the length of the longest seed that a player may add, in bytes.
const MaxPlayerSeed = 64

// Proof is what a retired shoe was shuffled from. The table published Commitment
// before any of the players' seeds were sent, so it could not choose the order;
// and no player could either, without Secret.
//
// A table's log stores proofs in this form too.
type Proof struct {
	// Commitment is the SHA-256 of Secret's bytes, in hex.
	Commitment string `json:"commitment"`
	// Secret is 32 bytes, in hex.
	Secret string `json:"secret"`
	// Seeds came with the first round's bets. They are in the order of the seats.
	Seeds []string `json:"seeds"`
	Decks int      `json:"decks"`
	// Dealt is how many cards the shoe gave.
	Dealt int `json:"dealt"`
}

// NewProof begins the proof of a shoe that has yet to be shuffled.
func NewProof(secret deck.Seed) Proof {
	return Proof{Commitment: commitment(secret[:]), Secret: hex.EncodeToString(secret[:]), Seeds: []string{}}
}

func commitment(secret []byte) string {
	sum := sha256.Sum256(secret)
	return hex.EncodeToString(sum[:])
}

// ShuffleSeed is the SHA-256 of Secret and each of Seeds, as text, each followed by a line feed.
func (p Proof) ShuffleSeed() deck.Seed {
	return sha256.Sum256([]byte(strings.Join(append([]string{p.Secret}, p.Seeds...), "\n") + "\n"))
}

// Order checks the secret against its commitment, and returns the shoe's cards in
// the order of their dealing.
func (p Proof) Order() ([]deck.Card, error) {
	secret, err := hex.DecodeString(p.Secret)
	if err != nil || len(secret) != len(deck.Seed{}) || !strings.EqualFold(commitment(secret), p.Commitment) {
		return nil, fault.New("the secret does not match the commitment %.64s", text.Safe(p.Commitment))
	}
	if err := (blackjack.Rules{Decks: p.Decks, MaxHands: 1}).Validate(); err != nil {
		return nil, err
	}
	cards := slices.Repeat(deck.New(), p.Decks)
	deck.Shuffle(cards, p.ShuffleSeed())
	return cards, nil
}

// CheckSeed refuses a player's seed that is too long, or is not plain ASCII.
func CheckSeed(seed string) error {
	if len(seed) > MaxPlayerSeed || strings.ContainsFunc(seed, func(r rune) bool { return r < ' ' || r > '~' }) {
		return fault.Input("a seed is at most %d printable ASCII characters", MaxPlayerSeed)
	}
	return nil
}
