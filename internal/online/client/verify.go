package client

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Verdict is what the check of some proofs found.
type Verdict struct {
	Verified bool          `json:"verified"`
	Problems []string      `json:"problems"`
	Shoes    []CheckedShoe `json:"shoes"`
}

// CheckedShoe is a proof that was checked.
type CheckedShoe struct {
	Commitment string      `json:"commitment"`
	Verified   bool        `json:"verified"`
	Seeds      []string    `json:"seeds"`
	Dealt      []deck.Card `json:"dealt"`
	// CardsAt is where the cards that were seen begin among Dealt, from 1.
	CardsAt int `json:"seen_at,omitempty"`
}

// ParseProofs reads the JSON of a proof, or of a list of them.
func ParseProofs(content string) (proofs []wire.Proof, err error) {
	content = strings.TrimSpace(content)
	if !strings.HasPrefix(content, "[") {
		content = "[" + content + "]"
	}
	if json.Unmarshal([]byte(content), &proofs) != nil || len(proofs) == 0 || slices.ContainsFunc(proofs, func(p wire.Proof) bool { return p.Secret == "" }) {
		return nil, fault.Input("that file holds no proof").WithHint("a proof is JSON, with commitment, secret, seeds, decks and dealt")
	}
	return proofs, nil
}

// Verify checks proofs: all, or the one with a commitment if that is given. Cards
// that were seen must have been dealt from one of them, one after another.
func Verify(proofs []wire.Proof, commitment string, seen []deck.Card) Verdict {
	v := Verdict{Problems: []string{}, Shoes: []CheckedShoe{}}
	for _, proof := range proofs {
		if commitment == "" || strings.EqualFold(commitment, proof.Commitment) {
			v.add(proof, seen)
		}
	}
	switch {
	case len(v.Shoes) == 0:
		v.Problems = append(v.Problems, "no proof has the commitment "+clean(commitment))
	case len(seen) > 0 && !slices.ContainsFunc(v.Shoes, func(s CheckedShoe) bool { return s.CardsAt > 0 }):
		v.Problems = append(v.Problems, "no shoe dealt those cards in that order")
	}
	v.Verified = len(v.Problems) == 0
	return v
}

func (v *Verdict) add(proof wire.Proof, seen []deck.Card) {
	shoe := CheckedShoe{Commitment: clean(proof.Commitment), Seeds: append([]string{}, cleanAll(proof.Seeds)...), Dealt: []deck.Card{}}
	order, err := proof.Order()
	if err == nil && (proof.Dealt < 0 || proof.Dealt > len(order)) {
		err = fmt.Errorf("a shoe of %d cards cannot have dealt %d", len(order), proof.Dealt)
	}
	shoe.Verified = err == nil
	if shoe.Verified {
		shoe.Dealt = order[:proof.Dealt]
	} else {
		v.Problems = append(v.Problems, clean(err.Error()))
	}
	for i := 0; len(seen) > 0 && i+len(seen) <= len(shoe.Dealt); i++ {
		if slices.Equal(shoe.Dealt[i:i+len(seen)], seen) {
			shoe.CardsAt = cmp.Or(shoe.CardsAt, i+1)
		}
	}
	v.Shoes = append(v.Shoes, shoe)
}

// Text words the verdict.
func (v Verdict) Text() (lines []string) {
	const cardsARow = 20
	for _, shoe := range v.Shoes {
		lines = append(lines, "Shoe "+shoe.Commitment)
		if !shoe.Verified {
			lines = append(lines, "  Its proof does not hold.", "")
			continue
		}
		lines = append(lines, fmt.Sprintf("  Its secret matches. With %s from players, it dealt %s:", text.Count(len(shoe.Seeds), "seed"), text.Count(len(shoe.Dealt), "card")))
		for row := range slices.Chunk(shoe.Dealt, cardsARow) {
			lines = append(lines, "  "+strings.Trim(fmt.Sprint(row), "[]"))
		}
		if shoe.CardsAt > 0 {
			lines = append(lines, fmt.Sprintf("  Your cards begin at card %d.", shoe.CardsAt))
		}
		lines = append(lines, "")
	}
	if !v.Verified {
		return append(lines, "NOT VERIFIED.")
	}
	return append(lines, "Verified: "+text.Count(len(v.Shoes), "shoe")+".")
}
