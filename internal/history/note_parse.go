package history

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// ParseStep reads what [Step.Note] wrote.
func ParseStep(note string) (Step, error) {
	var s Step
	if err := s.parse(note, new(rulesCache)); err != nil {
		return Step{}, err
	}
	return s, nil
}

// rulesCache spares decoding the same rules for round after round.
type rulesCache struct {
	word  string
	rules blackjack.Rules
}

func (m *rulesCache) decode(word string) (blackjack.Rules, error) {
	if word == "" || word != m.word {
		rules, err := ruleset.Decode(word)
		if err != nil {
			return rules, err
		}
		m.word = word
		m.rules = rules
	}
	return m.rules, nil
}

// parse replaces s with a note's step, and reuses the memory of its lists.
func (s *Step) parse(note string, rules *rulesCache) error {
	*s = Step{Cards: s.Cards[:0], Outcomes: s.Outcomes[:0]}
	for word := range strings.SplitSeq(note, " ") {
		key, value, _ := strings.Cut(word, "=")
		if err := s.set(key, value, rules); err != nil {
			// The error is not wrapped, because a stored note is not the user's bad input.
			return lang.Errorf("cannot read %q: %s", word, err.Error())
		}
	}
	if o := &s.Opening; o.Bet != 0 && o.Shoe == (odds.Shoe{}) {
		o.Shoe = odds.Fresh(o.Rules.Decks)
	}
	return nil
}

func (s *Step) set(key, value string, rules *rulesCache) (err error) {
	o := &s.Opening
	switch key {
	case "bet":
		o.Bet, err = money.ParseDecimal(value)
	case "more-bets":
		o.MoreBets, err = ParseMoreBets(value)
	case "table":
		o.Table, err = url.PathUnescape(value)
	case "rules":
		o.Rules, err = rules.decode(value)
	case "sitting":
		o.Sitting, err = strconv.Atoi(value)
	case "left":
		o.Shoe, err = splitCounts(value)
	case "aces":
		err = o.Aces.UnmarshalText([]byte(value))
	case "topups":
		o.MayTopUp = true
	case "practice":
		err = practiceNames.Set(&o.Practice, value)
	case "move":
		err = s.Action.UnmarshalText([]byte(value))
	case "cards":
		s.Cards, err = split(s.Cards, value, deck.Parse)
	case "hole":
		s.Hole, err = deck.Parse(value)
	case "result":
		s.Outcomes, err = split(s.Outcomes, value, parseOutcome)
	case "wagered":
		s.Wagered, err = money.ParseDecimal(value)
	case "funds":
		s.Funds, err = money.ParseDecimal(value)
	case "then":
		s.Then, err = split(nil, value, parseAction)
	case "ruling":
		var ruling Ruling
		ruling, err = parseRuling(value)
		s.Rulings = append(s.Rulings, ruling)
	default:
		err = o.setExtra(key, value)
	}
	return err
}

// split reads what Join wrote, and reuses the memory of items. "?" is the zero value.
func split[T any](items []T, word string, parse func(string) (T, error)) (_ []T, err error) {
	items = slices.Grow(items[:0], strings.Count(word, ",")+1)
	for name := range strings.SplitSeq(word, ",") {
		var item T
		if name != "?" {
			if item, err = parse(name); err != nil {
				return nil, err
			}
		}
		items = append(items, item)
	}
	return items, nil
}

// ParseMoreBets reads the stakes on the spots after the first, as [JoinAmounts] wrote them.
func ParseMoreBets(word string) ([]money.Cents, error) {
	bets, err := split(nil, word, money.ParseDecimal)
	if err == nil && (len(bets) >= MaxSpots || slices.Min(bets) <= 0) {
		return nil, lang.NewError("these are not the stakes of a player's spots")
	}
	return bets, err
}

func parseOutcome(name string) (outcome blackjack.Outcome, err error) {
	err = outcome.UnmarshalText([]byte(name))
	return outcome, err
}

func parseAction(name string) (action blackjack.Action, err error) {
	err = action.UnmarshalText([]byte(name))
	return action, err
}

func splitCounts(word string) (shoe odds.Shoe, err error) {
	for value := 1; value < len(shoe); value++ {
		var count string
		count, word, _ = strings.Cut(word, ",")
		n, bad := strconv.ParseUint(count, 10, 8)
		if bad != nil {
			return shoe, bad
		}
		shoe[value] = float64(n)
	}
	return shoe, nil
}
