package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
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
		return g.sitting.bet(g.sitting.offered())
	}
	last := g.sitting.View().LastBet
	if last == 0 {
		return fault.Input("there is no bet to repeat yet").WithHint("type bet AMOUNT")
	}
	return g.sitting.bet(last)
}

func showOfferedBet(g *game, item *prompt.Item) {
	item.Label = "Deal " + g.sitting.offered().Short() + plusSides(g.sitting.View())
}

// offeredBet returns the bet that Enter would place, and why, if it is not one that the
// player chose. While the balance covers any bet, it is one that the table takes.
func offeredBet(view table.View, chosen money.Cents) (money.Cents, words.Line) {
	limits := view.Next.Limits
	most := largestBet(view)
	switch last := view.LastBet; {
	case limits.Check(chosen, spendable(view)) == nil:
		return chosen, words.Line{}
	case last == 0:
		return firstBet(view), words.Say(words.Player, "Place your bet: take a chip, or type an amount.")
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

// firstBet is the table's own first chip, or its minimum if that chip cannot be bet.
func firstBet(v table.View) money.Cents {
	if chips := v.Next.Chips; len(chips) > 0 && v.Next.Limits.Check(chips[0], spendable(v)) == nil {
		return chips[0]
	}
	return v.Next.Limits.Min
}

// spendable is what the standing side bets leave for the next bet.
func spendable(v table.View) money.Cents { return max(v.Balance-table.SideStakes(v.Sides), 0) }

// largestBet is the most that the table and the balance allow, or 0 if they allow no bet.
func largestBet(v table.View) money.Cents { return v.Next.Limits.Most(spendable(v)) }

// betRange says what the table and the balance allow: "€1 to €140".
func betRange(v table.View) string { return v.Next.Limits.Min.Short() + " to " + largestBet(v).Short() }

// setBet changes the bet that is offered, and places nothing. It refuses what the table would.
func setBet(g *game, bet money.Cents) error {
	view := g.sitting.View()
	offer := table.Offer{Table: view.Next, SideBets: view.SideBets}
	if err := offer.Check([]money.Cents{bet}, view.Sides, view.Balance); err != nil {
		return err
	}
	g.sitting.chosen = bet
	return nil
}

// adjustBet returns the function of a key that works a bet out from the offered one.
// The result is brought within what the table and the balance allow.
func adjustBet(adjust func(bet money.Cents, view table.View) money.Cents) func(*game, call) error {
	return func(g *game, _ call) error {
		view := g.sitting.View()
		bet := g.sitting.offered()
		wanted := adjust(bet, view)
		allowed := min(max(wanted-wanted%blackjack.BetStep, view.Next.Limits.Min), largestBet(view))
		g.repeat = true
		if err := setBet(g, allowed); err != nil {
			return err
		}
		switch {
		case allowed != bet || wanted == bet:
			return nil
		case wanted < bet:
			return fault.Input("%s is the smallest bet here", bet.Short())
		}
		return fault.Input("%s is the most that you can bet", bet.Short())
	}
}

func doubled(bet money.Cents, _ table.View) money.Cents { return 2 * bet }

func halved(bet money.Cents, _ table.View) money.Cents { return bet / 2 }

func mostAllowed(_ money.Cents, view table.View) money.Cents { return largestBet(view) }

func nextChipUp(g *game, _ call) error { return stepBet(g, +1) }

func nextChipDown(g *game, _ call) error { return stepBet(g, -1) }

// stepBet moves the offered bet to the next chip in a direction.
func stepBet(g *game, direction int) error {
	view := g.sitting.View()
	chips := affordableChips(view)
	next, onAChip := slices.BinarySearch(chips, g.sitting.offered())
	if onAChip || direction < 0 {
		next += direction
	}
	g.repeat = true
	if next < 0 || next >= len(chips) {
		return fault.Input("no more chips that way").WithHint("type any bet from %s", betRange(view))
	}
	return setBet(g, chips[next])
}

// takeChip makes the tray's chip that was clicked the offered bet.
func takeChip(g *game, how call) error {
	chips := trayChips(g.sitting.View().Next)
	i := slices.Index(chipKeys(), how.key)
	if i >= len(chips) {
		return nil
	}
	g.repeat = true
	return setBet(g, chips[i])
}

// chooseChip puts the cursor in the tray.
func chooseChip(g *game, _ call) error {
	view := g.sitting.View()
	chips := affordableChips(view)
	var entries []entry
	for _, chip := range chips {
		entries = append(entries, entry{prompt.Item{Label: chip.Short(), Chip: chip}, func() error { return setBet(g, chip) }})
	}
	entries = append(entries, entry{prompt.Item{Label: "Other amount"}, func() error { return typeBet(g, call{}) }})
	if len(view.SideBets) > 0 {
		entries = append(entries, entry{prompt.Item{Label: "Side bets", Key: sidesKey}, func() error { return chooseSideBet(g, call{}) }})
	}
	list := prompt.List{
		Lines: sentence(words.Player, "Take a chip, or type any bet from %s.", betRange(view)), Footer: "Enter take   Esc back",
		Items: itemsOf(entries), Keys: slices.Concat(digitKeys(), chipKeys(), []prompt.Key("+-<>=")),
	}
	list.Cursor, _ = slices.BinarySearch(chips, g.sitting.offered())
	list.Cursor = min(list.Cursor, len(chips)-1)
	for {
		choice, err := g.ask.choose(&list)
		switch {
		case err != nil:
			return err
		case choice.Item >= 0:
			return entries[choice.Item].do()
		case choice.Key == '+':
			list.Cursor = min(list.Cursor+1, len(chips)-1)
		case choice.Key == '-':
			list.Cursor = max(min(list.Cursor-1, len(chips)-1), 0)
		default:
			return obeyKey(g, choice.Key)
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
	return g.ask.amount(field, 0, func(bet money.Cents) error {
		if err := outOfRange(view, bet); err != nil {
			return err
		}
		return setBet(g, bet)
	})
}

// outOfRange refuses a bet outside [betRange], which is on show. It names only the limit that binds.
func outOfRange(v table.View, bet money.Cents) error {
	switch most := largestBet(v); {
	case bet < v.Next.Limits.Min:
		return fault.Input("%s is below the table's minimum", bet.Short())
	case bet > most && most == v.Next.Limits.Max:
		return fault.Input("%s is above the table's maximum", bet.Short())
	case bet > spendable(v):
		return fault.Input("%s is more than your balance covers", bet.Short())
	}
	return nil
}
