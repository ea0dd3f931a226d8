package history

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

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
		add(len(o.MoreBets) > 0, "more-bets", JoinAmounts(o.MoreBets))
		add(true, "table", url.PathEscape(o.Table))
		add(true, "rules", ruleset.Encode(o.Rules))
		add(true, "sitting", strconv.Itoa(o.Sitting))
		add(o.Shoe != odds.Fresh(o.Rules.Decks) && o.Shoe != odds.Shoe{}, "left", joinCounts(o.Shoe))
		add(o.Aces != blackjack.AcesAuto, "aces", o.Aces.String())
		add(o.MayTopUp, "topups", "wait")
		add(o.Practice != 0, "practice", o.Practice.String())
		words = o.appendExtras(words)
	}
	add(s.Action != 0, "move", s.Action.String())
	add(s.Funds != 0, "funds", s.Funds.Decimal())
	add(len(s.Then) > 0, "then", Join(s.Then))
	for _, ruling := range s.Rulings {
		add(true, "ruling", ruling.String())
	}
	add(len(s.Cards) > 0, "cards", Join(s.Cards))
	add(s.Hole != deck.Card{}, "hole", s.Hole.String())
	add(len(s.Outcomes) > 0, "result", Join(s.Outcomes))
	add(s.Wagered != 0, "wagered", s.Wagered.Decimal())
	return strings.Join(words, " ")
}

// Join writes a list as one word of a note, with commas between its items.
func Join[T fmt.Stringer](items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = item.String()
	}
	return strings.Join(words, ",")
}

// JoinAmounts is [Join] for amounts, which it writes as plain decimals.
func JoinAmounts(amounts []money.Cents) string {
	words := make([]string, len(amounts))
	for i, amount := range amounts {
		words[i] = amount.Decimal()
	}
	return strings.Join(words, ",")
}

func joinCounts(shoe odds.Shoe) string {
	counts := make([]string, 0, len(shoe))
	for _, count := range shoe[1:] {
		counts = append(counts, strconv.Itoa(int(count)))
	}
	return strings.Join(counts, ",")
}
