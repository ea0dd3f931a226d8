package strategy

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

const byRankHint = "give each rank or range its tag: hi-lo is 2-6=1,T=-1,A=-1"

// ByRank reports whether a typed count names its ranks, so that its order is in no doubt.
func ByRank(typed string) bool { return strings.ContainsAny(typed, "=:") }

var spacedEquals = lazy.Regexp(`\s*[=:]\s*`)

// parseTagsByRank reads items such as 2-6=1 and A:-1. A rank that is not named counts nothing.
func parseTagsByRank(typed string) (System, error) {
	tags := slices.Repeat([]string{"0"}, len(Ups))
	var named [len(System{}.Tags)]bool
	for _, item := range items(spacedEquals().ReplaceAllString(typed, "=")) {
		ranks, tag, _ := strings.Cut(item, "=")
		values := valuesOfRanks(ranks)
		if values == nil || tag == "" {
			return System{}, fault.Input("%s is not a rank and its tag", quote(item)).WithHint(byRankHint)
		}
		for _, value := range values {
			if named[value] && !sameNumber(tags[value-1], tag) {
				return System{}, fault.Input("%s has two tags, %s and %s", ValueName(value), quote(tags[value-1]), quote(tag)).
					WithHint("give each rank one; 10, J, Q and K share theirs")
			}
			tags[value-1] = tag
			named[value] = true
		}
	}
	return parseTags(tags, lang.Text(byRankHint))
}

func sameNumber(a, b string) bool {
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return a == b || (errX == nil && errY == nil && x == y)
}

// valuesOfRanks returns the values of a rank or a range, or nil. An ace may stand at either end.
func valuesOfRanks(ranks string) (values []int) {
	order := []string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"}
	first, last, isRange := strings.Cut(strings.NewReplacer("10", "T", "X", "T").Replace(strings.ToUpper(ranks)), "-")
	if !isRange {
		last = first
	}
	from := slices.Index(order, first)
	if from < 0 {
		return nil
	}
	for i := range slices.Index(order[from:], last) + 1 {
		values = append(values, min((from+i)%13+1, 10))
	}
	return values
}

// Custom reports whether the system is one of typed tags, and not a named one.
func (s System) Custom() bool { return s.Counts() && !slices.Contains(SystemNames(), s.Name) }

// TagRows returns a row of the ranks, and a row with each one's tag under it.
func (s System) TagRows() (ranks, tags string) {
	for value := 1; value < len(s.Tags); value++ {
		tag := "0"
		if s.Tags[value] != 0 {
			tag = fmt.Sprintf("%+g", s.Points(s.Tags[value]))
		}
		width := max(len(tag), 2) + 1
		ranks += fmt.Sprintf("%*s", width, ValueName(value))
		tags += fmt.Sprintf("%*s", width, tag)
	}
	return ranks, tags
}

// DoubtOrder returns a warning if the tags make a far better count when they are
// read as books print them, from 2 to the ace.
func (s System) DoubtOrder(ctx context.Context) error {
	const goodFit, farBetter = 0.7, 0.1
	removal, err := EffectsOfRemoval(ctx, blackjack.Classic())
	if err != nil {
		return err
	}
	other := s
	other.Tags[1] = s.Tags[10]
	copy(other.Tags[2:], s.Tags[1:10])
	fit, otherFit := removal.BettingCorrelation(s), removal.BettingCorrelation(other)
	if otherFit < goodFit || otherFit < fit+farBetter {
		return nil
	}
	typed := strings.Split(s.Name, ",")
	return fault.Input("the tags are read in the order ace to 10, but fit far better as 2 to ace: a betting correlation of %.2f, not %.2f", otherFit, fit).
		WithHint("put the ace first, --count=%s, or name the ranks, as in 2-6=1,T=-1,A=-1", strings.Join(slices.Concat(typed[9:], typed[:9]), ","))
}
