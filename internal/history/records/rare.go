package records

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Rarity is a kind of hand that is worth naming.
type Rarity uint8

// The rarities.
const (
	ThreeSevens Rarity = iota
	SuitedRun
	Long21
	FourSplitsWon
	AllBlackjacks
)

// Rarities lists every rarity, in the order in which they are shown.
var Rarities = [...]Rarity{ThreeSevens, SuitedRun, Long21, FourSplitsWon, AllBlackjacks}

var (
	rarityNames  = enum.Names[Rarity]{"7-7-7", "suited-6-7-8", "six-card-21", "four-splits-won", "all-blackjacks"}
	rarityTitles = [...]lang.Phrase{"Three sevens", "Suited 6-7-8", "21 in six or more", "Four splits won", "Blackjack on all spots"}
)

func (r Rarity) String() string { return rarityTitles[r].String() }

// MarshalText writes the name that JSON has for it.
func (r Rarity) MarshalText() ([]byte, error) { return []byte(rarityNames.Name(r)), nil }

// UnmarshalText reads that name.
func (r *Rarity) UnmarshalText(name []byte) error { return rarityNames.Set(r, string(name)) }

// RareHand is the latest round that had a rarity. Its JSON fields are a contract.
type RareHand struct {
	Rarity Rarity `json:"name"`
	// Times counts the rounds that have had it.
	Times int       `json:"times"`
	Round int       `json:"round"`
	Time  time.Time `json:"time"`
	// Hands has the cards of each hand that made it.
	Hands [][]deck.Card `json:"hands"`
}

// rareHandsIn returns, for each rarity, the player's hands that make it in a round, if any do.
func rareHandsIn(round *history.Round) (found [len(Rarities)][]blackjack.Hand) {
	const longHand, manySplits = 6, 4
	played, err := round.Replay(round.Cards(), func(*blackjack.Round, []blackjack.Event) {})
	if err != nil {
		return found
	}
	seats := played.View().Seats
	var blackjacks []blackjack.Hand
	for _, seat := range round.Own() {
		hands := seats[seat].Hands
		for i, hand := range hands {
			switch {
			case hand.Blackjack():
				blackjacks = append(blackjacks, hand)
			case hasRanks(hand, deck.Seven, deck.Seven, deck.Seven):
				found[ThreeSevens] = hands[i : i+1]
			case hasRanks(hand, deck.Six, deck.Seven, deck.Eight) && isSuited(hand):
				found[SuitedRun] = hands[i : i+1]
			case hand.Total == 21 && len(hand.Cards) >= longHand:
				found[Long21] = hands[i : i+1]
			}
		}
		if len(hands) >= manySplits && !slices.ContainsFunc(hands, func(hand blackjack.Hand) bool { return hand.Net <= 0 }) {
			found[FourSplitsWon] = hands
		}
	}
	if round.Spots() > 1 && len(blackjacks) == round.Spots() {
		found[AllBlackjacks] = blackjacks
	}
	return found
}

// hasRanks reports whether a hand is these ranks, which rise, in any order.
func hasRanks(hand blackjack.Hand, ranks ...deck.Rank) bool {
	if len(hand.Cards) != len(ranks) {
		return false
	}
	var held []deck.Rank
	for _, card := range hand.Cards {
		held = append(held, card.Rank)
	}
	slices.Sort(held)
	return slices.Equal(held, ranks)
}

func isSuited(hand blackjack.Hand) bool {
	return !slices.ContainsFunc(hand.Cards, func(card deck.Card) bool { return card.Suit != hand.Cards[0].Suit })
}
