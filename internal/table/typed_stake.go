package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Each of these words stands for an amount that depends on the table and the balance.
const (
	betMin  lang.Word = "min"
	betMax  lang.Word = "max"
	betHalf lang.Word = "half"
	betAll  lang.Word = "all"
)

//lang:english Each other language lists its synonyms in its catalog.
var betSynonyms = map[string]lang.Word{"minimum": betMin, "maximum": betMax, "all in": betAll, "all-in": betAll}

// betweenStakes is no comma, because an amount may hold one.
const betweenStakes lang.Word = "and"

// TypedStake is a stake as it was typed: an amount, or a word that a [Budget] turns into one.
type TypedStake struct {
	word   lang.Word
	amount money.Cents
	// sharedBy is how many spots a word was typed once for, or 0 for one alone.
	sharedBy int
}

// Exactly returns the stake of an amount.
func Exactly(amount money.Cents) TypedStake { return TypedStake{amount: amount} }

// Amount returns the amount that was typed, if no word was.
func (s TypedStake) Amount() (amount money.Cents, ok bool) { return s.amount, s.word == "" }

// OnEach puts the stake on each of so many spots. They share the half of "half".
func (s TypedStake) OnEach(spots int) []TypedStake {
	s.sharedBy = spots
	return slices.Repeat([]TypedStake{s}, spots)
}

// ParseStake reads an amount as [money.Parse] does, or min, max, half or all.
func ParseStake(typed string) (TypedStake, error) {
	amount, err := money.Parse(typed)
	if err == nil || strings.ContainsFunc(typed, unicode.IsDigit) {
		return Exactly(amount), err
	}
	typed = strings.ToLower(strings.TrimSpace(typed))
	if word, ok := betSynonyms[typed]; ok {
		return TypedStake{word: word}, nil
	}
	if word, ok := lang.Meant(typed, betMin, betMax, betHalf, betAll); ok {
		return TypedStake{word: word}, nil
	}
	return TypedStake{}, fault.Input("%w", err).WithHint("write an amount in euros, such as 50 or 12.50, or min, max, half or all")
}

var unspaced = lazy.Regexp(`\S+`)

// splitStakes cuts at each "&", and at the word between stakes in any language.
func splitStakes(typed string) []string {
	marked := unspaced().ReplaceAllStringFunc(typed, func(word string) string {
		// An amount is passed over, so that a bet in English reads no catalog.
		if !strings.ContainsFunc(word, unicode.IsDigit) && betweenStakes.Matches(word) {
			return "&"
		}
		return word
	})
	return strings.Split(marked, "&")
}

func joinStakes(stakes []string) string { return strings.Join(stakes, " "+betweenStakes.String()+" ") }

// ParseStakes reads one stake, or a stake for each spot, as in "10 and 25" or "min and max".
func ParseStakes(typed string) ([]TypedStake, error) {
	if spots, stake, ok := AsRepeated(typed); ok {
		return nil, fault.Input("%q is not one amount", typed).
			WithHint("for a stake on each spot, write %q", joinStakes(slices.Repeat([]string{stake}, spots)))
	}
	parts := splitStakes(typed)
	if len(parts) > MaxSpots {
		return nil, fault.Input("%d stakes are too many: a player takes at most %d spots", len(parts), MaxSpots)
	}
	stakes := make([]TypedStake, len(parts))
	for i, part := range parts {
		part = strings.TrimSpace(part)
		if part == "" && len(parts) > 1 {
			return nil, fault.Input("spot %d has no stake", i+1).WithHint("write them as in 10 and 25")
		}
		stake, err := ParseStake(part)
		if list, ok := AsList(part); ok {
			err = cmp.Or(err, checkStep(stake))
			if err != nil {
				err = fault.Input("%w", err).WithHint("for a stake on each spot, write %q; or %s", list, fault.Hint(err))
			}
		}
		if err != nil {
			return nil, err
		}
		stakes[i] = stake
	}
	return stakes, nil
}

// checkStep refuses an amount that no table takes, because it would not pay whole cents.
func checkStep(s TypedStake) error {
	return blackjack.Limits{Max: money.MaxAmount}.Check(s.amount, s.amount)
}

// thousands finds a comma that looks like part of one amount, as in "1,500k".
var thousands = lazy.Regexp(`\d,\d{3}`)

// AsList rewrites what may have been meant as several stakes, such as "10 25" or
// "10,25", the way that they are written: "10 and 25".
func AsList(typed string) (list string, ok bool) {
	parts := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;/+", r) })
	if len(parts) < 2 || len(parts) > MaxSpots || thousands().MatchString(typed) {
		return "", false
	}
	for _, part := range parts {
		// A leading zero belongs to cents or to thousands, as in "10,05".
		if _, err := ParseStake(part); err != nil || (part[0] == '0' && !strings.Contains(part, ".")) {
			return "", false
		}
	}
	return joinStakes(parts), true
}

// timesSign parts a number of spots from their stake.
var timesSign = lazy.Regexp(`^\s*(\S{1,20}?)\s*[xX×*]\s*(\S{1,20})\s*$`)

// AsRepeated reads what may have been meant as one stake on several spots, such as "2x25" or "25 x 2".
func AsRepeated(typed string) (spots int, stake string, ok bool) {
	m := timesSign().FindStringSubmatch(typed)
	if m == nil {
		return 0, "", false
	}
	for _, order := range [][2]string{{m[1], m[2]}, {m[2], m[1]}} {
		spots, _ = strconv.Atoi(order[0])
		if _, err := ParseStake(order[1]); err == nil && spots >= 2 && spots <= MaxSpots {
			return spots, order[1], true
		}
	}
	return 0, "", false
}
