package ruleset

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const decimal = `(\d{1,6}(?:[.,]\d{1,20})?|[.,]\d{1,20})`

var (
	// oddsPattern matches 1.5, 3:2, 3/2, 3-2 and 3 to 2.
	oddsPattern = lazy.Regexp(`^` + decimal + `(?:\s*(?:[:/-]|-?to-?)\s*` + decimal + `)?$`)
	// sharePattern matches 0.75, 4.5/6 and 4.5 of 6.
	sharePattern = lazy.Regexp(`^` + decimal + `(?:\s*(?:/|of)\s*` + decimal + `)?$`)
)

// quotient reads one decimal, or one over another, exactly. It is nil for anything else.
func quotient(pattern lazy.Pattern, written string) (value *big.Rat, divided bool) {
	match := pattern().FindStringSubmatch(strings.ReplaceAll(written, ",", "."))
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

// DoubtShoe returns a warning if a typed penetration, such as 4.5/6, names another shoe than the table's.
func DoubtShoe(typed string, r blackjack.Rules) error {
	match := outOfDecks().FindStringSubmatch(strings.Join(strings.Fields(typed), ""))
	if match == nil || match[1] == strconv.Itoa(r.Decks) {
		return nil
	}
	return fault.Input("the penetration %s is read as %d%% of this table's %s", strings.TrimSpace(typed), r.Penetration, text.Count(r.Decks, "deck")).
		WithHint("for a shoe of %s, add --decks %[1]s; for this shoe, write %d%%", match[1], r.Penetration)
}

// DoubtPayout returns a warning if shorthand has a bare figure, such as 1.5, that is
// read as the payout but may have been meant as the decks cut off.
func DoubtPayout(shorthand string, r blackjack.Rules) error {
	for _, word := range shorthandWords(shorthand) {
		cut, divided := quotient(sharePattern, word)
		all := meanings(word)
		if cut == nil || divided || len(all) != 1 || all[0].option.Name != "payout" {
			continue
		}
		if dealt, _ := cut.Sub(big.NewRat(int64(r.Decks), 1), cut).Float64(); dealt > 0 {
			return fault.Input("%s is read as the payout, %s", word, all[0].value).WithHint("for %s decks cut off, write %g/%d", word, dealt, r.Decks)
		}
	}
	return nil
}
