package ruleset

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

const decimal = `(\d{1,6}(?:[.,]\d{1,20})?|[.,]\d{1,20})`

var (
	// oddsPattern matches 1.5, 3:2, 3/2, 3-2 and 3 to 2.
	oddsPattern = regexp.MustCompile(`^` + decimal + `(?:\s*(?:[:/-]|-?to-?)\s*` + decimal + `)?$`)
	// sharePattern matches 0.75, 4.5/6 and 4.5 of 6.
	sharePattern = regexp.MustCompile(`^` + decimal + `(?:\s*(?:/|of)\s*` + decimal + `)?$`)
)

// quotient reads one decimal, or one over another, exactly. It is nil for anything else.
func quotient(pattern *regexp.Regexp, written string) (value *big.Rat, divided bool) {
	match := pattern.FindStringSubmatch(strings.ReplaceAll(written, ",", "."))
	if match == nil {
		return nil, false
	}
	value, _ = new(big.Rat).SetString(match[1])
	if match[2] == "" {
		return value, false
	}
	divisor, _ := new(big.Rat).SetString(match[2])
	if divisor.Sign() == 0 {
		return nil, false
	}
	return value.Quo(value, divisor), true
}

// asOdds lets a field whose values are odds take any way of writing the same odds.
func (f field) asOdds() field {
	return f.reading(func(written string) string {
		odds, _ := quotient(oddsPattern, written)
		for _, value := range f.Values {
			own, _ := quotient(oddsPattern, value)
			if odds != nil && odds.Cmp(own) == 0 {
				return value
			}
		}
		return written
	})
}

// wholePercent rewrites 75%, 0.75 and 4.5/6 as 75, and leaves as it is what it cannot read.
func wholePercent(written string) string {
	written, inPercent := strings.CutSuffix(written, "%")
	written = strings.TrimSpace(written)
	share, divided := quotient(sharePattern, written)
	if share == nil || (divided && inPercent) {
		return written
	}
	hundred := big.NewRat(100, 1)
	if divided || (!inPercent && share.Cmp(big.NewRat(1, 1)) < 0) {
		share.Mul(share, hundred)
	}
	if share.Cmp(hundred) > 0 {
		return written
	}
	return share.FloatString(0)
}

// mostDecks is the size of the largest shoe.
const mostDecks = 8

// looksLikeDecks reports whether a percentage is so low that it may have been meant as decks.
func looksLikeDecks(percent int) bool { return percent >= 1 && percent <= mostDecks }

// DoubtPenetration returns a warning if the percent dealt looks like a number of decks.
func DoubtPenetration(r blackjack.Rules) error {
	if !looksLikeDecks(r.Penetration) {
		return nil
	}
	example := "4.5/6"
	if r.Penetration < r.Decks {
		example = strconv.Itoa(r.Penetration) + "/" + strconv.Itoa(r.Decks)
	}
	return fault.Input("the penetration is read as %d%% of the shoe, not as a number of decks", r.Penetration).
		WithHint("for decks, write those dealt over those in the shoe, as in %s", example)
}
