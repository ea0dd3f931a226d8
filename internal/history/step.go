// Package history is the game's part of a journal: it writes each step of a
// round as a note, and reads rounds back from those notes.
package history

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/odds"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Practice says why a round's cards could have been known beforehand.
type Practice uint8

// The kinds of practice. The zero Practice is a fair shoe.
const (
	Seeded Practice = iota + 1
	Stacked
)

var practiceNames = enum.Names[Practice]{"", "seeded", "stacked"}

func (p Practice) String() string { return practiceNames.Name(p) }

// MarshalText writes the name.
func (p Practice) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Opening is what a round began with.
type Opening struct {
	Bet      money.Cents
	Table    string
	Rules    blackjack.Rules
	Aces     blackjack.AceMode
	MayTopUp bool
	Practice Practice
	Shoe     odds.Shoe // the cards left in it, by value
	Sitting  int       // the number of the sitting's first round
}

// Seat returns the player's seat in the round, given the balance before the bet.
func (o Opening) Seat(funds money.Cents) blackjack.Seat {
	return blackjack.Seat{Bet: o.Bet, Funds: funds, Aces: o.Aces, MayTopUp: o.MayTopUp}
}

// Step is one saved move: the deal, or an action, with all that followed it.
type Step struct {
	Opening Opening          // if its Bet is not zero, this step is the deal
	Action  blackjack.Action // otherwise, what the player chose
	Cards   []deck.Card      // drawn in this step; the zero Card is the hole card
	Hole    deck.Card        // if this step turned it
	// Outcomes and Wagered sum up the round, on its last step.
	Outcomes []blackjack.Outcome
	Wagered  money.Cents
}

// Shown fills in the cards that events show.
func (s *Step) Shown(events []blackjack.Event) {
	for _, e := range events {
		switch e.Kind {
		case blackjack.EventCard, blackjack.EventHoleCard:
			s.Cards = append(s.Cards, e.Card)
		case blackjack.EventReveal:
			s.Hole = e.Card
		}
	}
}

// SumUp fills in how the player's round ended.
func (s *Step) SumUp(seat blackjack.SeatView) {
	s.Wagered = seat.Insurance
	for _, hand := range seat.Hands {
		s.Outcomes, s.Wagered = append(s.Outcomes, hand.Outcome), s.Wagered+hand.Bet
	}
}

// Note writes the step as words of the form key=value.
func (s Step) Note() string {
	var words []string
	add := func(present bool, key, value string) {
		if present {
			words = append(words, key+"="+value)
		}
	}
	if o := s.Opening; o.Bet != 0 {
		add(true, "bet", o.Bet.Decimal())
		add(true, "table", url.PathEscape(o.Table))
		add(true, "rules", ruleset.Encode(o.Rules))
		add(true, "sitting", strconv.Itoa(o.Sitting))
		add(o.Shoe != odds.Fresh(o.Rules.Decks) && o.Shoe != odds.Shoe{}, "left", joinCounts(o.Shoe))
		add(o.Aces != blackjack.AcesAuto, "aces", o.Aces.String())
		add(o.MayTopUp, "topups", "wait")
		add(o.Practice != 0, "practice", o.Practice.String())
	}
	add(s.Action != 0, "move", s.Action.String())
	add(len(s.Cards) > 0, "cards", Join(s.Cards))
	add(s.Hole != deck.Card{}, "hole", s.Hole.String())
	add(len(s.Outcomes) > 0, "result", Join(s.Outcomes))
	add(s.Wagered != 0, "wagered", s.Wagered.Decimal())
	return strings.Join(words, " ")
}

// Join writes a list as one word.
func Join[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, ",")
}

// ParseStep reads what [Step.Note] wrote.
func ParseStep(note string) (Step, error) {
	var s Step
	if err := s.parse(note, new(rulesMemo)); err != nil {
		return Step{}, err
	}
	return s, nil
}

// rulesMemo spares decoding the same rules for round after round.
type rulesMemo struct {
	word  string
	rules blackjack.Rules
}

func (m *rulesMemo) decode(word string) (blackjack.Rules, error) {
	if word == "" || word != m.word {
		rules, err := ruleset.Decode(word)
		if err != nil {
			return rules, err
		}
		m.word, m.rules = word, rules
	}
	return m.rules, nil
}

// parse replaces s with a note's step, in the memory of its lists.
func (s *Step) parse(note string, rules *rulesMemo) error {
	*s = Step{Cards: s.Cards[:0], Outcomes: s.Outcomes[:0]}
	for word := range strings.SplitSeq(note, " ") {
		key, value, _ := strings.Cut(word, "=")
		if err := s.set(key, value, rules); err != nil {
			// Not wrapped: a stored note is not the user's bad input.
			return errors.New("cannot read " + strconv.Quote(word) + ": " + err.Error())
		}
	}
	if o := &s.Opening; o.Bet != 0 && o.Shoe == (odds.Shoe{}) {
		o.Shoe = odds.Fresh(o.Rules.Decks)
	}
	return nil
}

func (s *Step) set(key, value string, rules *rulesMemo) (err error) {
	switch o := &s.Opening; key {
	case "bet":
		o.Bet, err = money.ParseDecimal(value)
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
	default:
		err = errors.New("unknown word")
	}
	return err
}

// split reads what Join wrote, over items. "?" is the zero value.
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

func parseOutcome(name string) (outcome blackjack.Outcome, err error) {
	err = outcome.UnmarshalText([]byte(name))
	return outcome, err
}

func joinCounts(shoe odds.Shoe) string {
	counts := make([]string, 0, len(shoe))
	for _, count := range shoe[1:] {
		counts = append(counts, strconv.Itoa(int(count)))
	}
	return strings.Join(counts, ",")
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
