package records

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// shippedScripts holds the hash of every house rule and side bet that has ever come
// with the game. A hash stays when its script is edited, or old rounds would lose their records.
var shippedScripts = []string{
	"3e35727f8d6922948d3af98fcffaf96b", // 21+3
	"93a61e4704892c224f02e37bf9e04099", // dealer-22-pushes
	"31d0474bfd38ddd19099d13ba43caad7", // five-card-charlie
	"430d2b333927234db81d62f92785eb76", // lucky-ladies
	"8931130430cbb6d918444ce80cb991b3", // perfect-pairs
	"7bc2e2146f0752e2cda3ad82bd3f58c0", // seven-seven-seven
}

// isFair reports whether a round can earn a record: it is whole, its cards were not
// known, and no script of anyone's own making could have paid it.
func isFair(round *history.Round) bool {
	if !round.Whole || round.Practice != 0 || slices.ContainsFunc(round.HouseRules, isHomemade) {
		return false
	}
	return !slices.ContainsFunc(round.SideBets, func(script history.ScriptRef) bool {
		staked := slices.ContainsFunc(round.Sides, func(side blackjack.SideBet) bool { return side.Name == script.Name })
		return staked && isHomemade(script)
	})
}

func isHomemade(script history.ScriptRef) bool { return !slices.Contains(shippedScripts, script.Hash) }
