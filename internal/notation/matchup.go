package notation

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// versus finds the word between a hand and an up card. It passes over the v in a card's name.
var versus = lazy.Regexp(`(?i)five|seven|eleven|(versus|against|vs?\.?)`)

// CutVersus parts text at its first "v", "vs", "versus" or "against", which needs no spaces round it.
func CutVersus(typed string) (hand, up string, found bool) {
	for _, at := range versus().FindAllStringSubmatchIndex(typed, -1) {
		if at[2] >= 0 {
			return typed[:at[2]], typed[at[3]:], true
		}
	}
	return typed, "", false
}

// ParseMatchup reads a hand against an up card: "A7v9", "soft 18 vs A", "8-8 against a ten".
func ParseMatchup(typed string) (Hand, deck.Card, error) {
	const hint = "write a hand, v and the dealer's card, as in A7 v 9 or 16 v 10"
	if len(typed) > maxBytes {
		return Hand{}, deck.Card{}, fault.Input("a hand and an up card are at most %d bytes", maxBytes).WithHint(hint)
	}
	before, after, _ := CutVersus(typed)
	if tidy(after) == "" {
		return Hand{}, deck.Card{}, fault.Input("%s does not say which card is the dealer's", quote(typed)).WithHint(hint)
	}
	hand, err := ParseHand(before)
	if err != nil {
		return Hand{}, deck.Card{}, err
	}
	up, err := ParseUp(tidy(after))
	return hand, up, err
}
