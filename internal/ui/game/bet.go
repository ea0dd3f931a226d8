package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func betAmount(g *game, how call) error {
	amount, err := money.Parse(how.rest)
	if err != nil {
		return err
	}
	return g.sitting.bet(amount)
}

// betAgain places the bet that the screen's item names. Typed, it is the last bet, or none.
func betAgain(g *game, how call) error {
	if !how.typed {
		bet, _ := offeredBet(g.sitting)
		return g.sitting.bet(bet)
	}
	last := g.sitting.View().LastBet
	if last == 0 {
		return fault.Input("there is no bet to repeat yet").WithHint("type bet AMOUNT")
	}
	return g.sitting.bet(last)
}

func showOfferedBet(g *game, item *prompt.Item) {
	view := g.sitting.View()
	bet, _ := offeredBet(g.sitting)
	item.Label = "Bet " + bet.Short() + plusSides(view)
	if bet == view.LastBet {
		item.Label = "Bet again, " + bet.Short() + plusSides(view)
	}
}

// offeredBet returns the bet that Enter would place, and why, if it is not one that the player chose.
func offeredBet(s *sitting) (money.Cents, words.Line) {
	view := s.View()
	limits := view.Next.Limits
	most := largestBet(view)
	chips := affordableChips(view)
	switch last := view.LastBet; {
	case limits.Check(s.stepped, spendable(view)) == nil:
		return s.stepped, words.Line{}
	case last == 0 && len(chips) == 0:
		return limits.Min, words.Say(words.Player, "Place your bet: type any amount from %s.", betRange(view))
	case last == 0:
		return chips[0], words.Say(words.Player, "Place your bet: take a chip, or type an amount.")
	case last < limits.Min:
		return limits.Min, words.Say(words.Info, "Your last bet, %s, is below this table's minimum.", last.Short())
	case last > limits.Max && most == limits.Max:
		return most, words.Say(words.Info, "Your last bet, %s, is above this table's maximum.", last.Short())
	case last > most:
		return most, words.Say(words.Info, "You cannot cover %s again: bet up to %s, or top up.", last.Short()+plusSides(view), most.Short())
	default:
		return last, words.Line{}
	}
}

// spendable is what the standing side bets leave for the next bet.
func spendable(v table.View) money.Cents { return max(v.Balance-table.SideStakes(v.Sides), 0) }

// largestBet is the most that the table and the balance allow, or 0 if they allow no bet.
func largestBet(v table.View) money.Cents { return v.Next.Limits.Most(spendable(v)) }

// betRange says what the table and the balance allow: "€1 to €140".
func betRange(v table.View) string { return v.Next.Limits.Min.Short() + " to " + largestBet(v).Short() }

func affordableChips(v table.View) []money.Cents {
	return slices.DeleteFunc(slices.Clone(v.Next.Chips), func(chip money.Cents) bool {
		return v.Next.Limits.Check(chip, spendable(v)) != nil
	})
}

func nextChipUp(g *game, _ call) error { return stepBet(g, +1) }

func nextChipDown(g *game, _ call) error { return stepBet(g, -1) }

// stepBet moves the offered bet to the next chip in a direction, and places nothing.
func stepBet(g *game, direction int) error {
	view := g.sitting.View()
	chips := affordableChips(view)
	bet, _ := offeredBet(g.sitting)
	next, onAChip := slices.BinarySearch(chips, bet)
	if onAChip || direction < 0 {
		next += direction
	}
	g.repeat = true
	g.sitting.stepped = bet
	if next < 0 || next >= len(chips) {
		return fault.Input("no more chips that way").WithHint("type any bet from %s", betRange(view))
	}
	g.sitting.stepped = chips[next]
	return nil
}

func chooseChip(g *game, _ call) error {
	s := g.sitting
	view := s.View()
	chips := affordableChips(view)
	if len(chips) == 0 {
		return typeBet(g, call{})
	}
	var entries []entry
	for _, chip := range chips {
		entries = append(entries, entry{prompt.Item{Label: "Bet " + chip.Short() + plusSides(view)}, func() error { return s.bet(chip) }})
	}
	entries = append(entries, entry{prompt.Item{Label: "Another amount", Note: "or just type it"}, func() error { return typeBet(g, call{}) }})
	if len(view.SideBets) > 0 {
		entries = append(entries, entry{prompt.Item{Label: "Side bets", Key: sidesKey}, func() error { return chooseSideBet(g, call{}) }})
	}
	list := prompt.List{
		Title: "Change bet", Lines: sentence(words.Neutral, "Any bet from %s.", betRange(view)),
		Items: itemsOf(entries), Keys: append(digitKeys(), '+', '=', '-'),
	}
	bet, _ := offeredBet(s)
	list.Cursor, _ = slices.BinarySearch(chips, bet)
	for {
		choice, err := g.ask.choose(&list)
		switch {
		case err != nil:
			return err
		case choice.Item >= 0:
			return entries[choice.Item].do()
		case choice.Key == '+' || choice.Key == '=':
			list.Cursor = min(list.Cursor+1, len(chips)-1)
		case choice.Key == '-':
			list.Cursor = max(min(list.Cursor-1, len(chips)-1), 0)
		default:
			return typeBet(g, call{key: choice.Key})
		}
		list.Repeat = true
	}
}

func digitKeys() []prompt.Key { return []prompt.Key("0123456789") }

// typeBet asks for any amount, which begins with the digit that was pressed, if one was.
func typeBet(g *game, how call) error {
	view := g.sitting.View()
	g.front.Say(Reply)
	field := prompt.Field{
		Label: "Bet €", Initial: how.key.String(),
		Lines: sentence(words.Neutral, "Type a bet, from %s%s.", betRange(view), withSides(view)),
	}
	return g.ask.amount(field, 0, g.sitting.bet)
}
