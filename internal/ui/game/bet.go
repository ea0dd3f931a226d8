package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func betAmount(g *game, how call) error {
	s := g.sitting
	stakes, said, err := s.wager().read(how.rest)
	if err != nil {
		return err
	}
	if err := s.bet(stakes); err != nil {
		return err
	}
	sayUnderstood(g, said)
	return nil
}

// betAgain places the bet that the screen's item names. Typed, it is the last bet, or none.
func betAgain(g *game, how call) error {
	w := g.sitting.wager()
	if !how.typed {
		return g.sitting.bet(w.stakes())
	}
	if len(w.last()) == 0 {
		return fault.Input("there is no bet to repeat yet").WithHint("type bet AMOUNT")
	}
	return g.sitting.bet(w.last())
}

func showOfferedBet(g *game, item *prompt.Item) {
	w := g.sitting.wager()
	item.Label = lang.Sprintf("{button}Deal %s", stakesText(w.stakes())+w.plusSides())
}

// setStakes changes the bet that is offered, and places nothing. It refuses what the table would.
func setStakes(g *game, stakes []money.Cents) error {
	s := g.sitting
	if err := s.wager().check(stakes); err != nil {
		return err
	}
	s.betting.chosen = stakes
	s.betting.circles = s.betting.circles || len(stakes) > 1
	return nil
}

// setBet is setStakes with one amount, for every spot or for the one that is being changed.
func setBet(g *game, bet money.Cents) error {
	return setStakes(g, g.sitting.wager().changed(func(money.Cents) money.Cents { return bet }))
}

// adjustBet returns the function of a key that works each stake out from the offered one.
// The result is brought within what the table and the balance allow.
func adjustBet(adjust func(stake money.Cents, w wager) money.Cents) func(*game, call) error {
	return func(g *game, _ call) error {
		w := g.sitting.wager()
		stakes := w.changed(func(stake money.Cents) money.Cents { return adjust(stake, w) })
		if w.check(stakes) != nil {
			stakes = w.changed(func(stake money.Cents) money.Cents { return w.allowed(adjust(stake, w)) })
		}
		g.repeat = true
		if err := setStakes(g, stakes); err != nil {
			return err
		}
		bet := w.bet()
		switch wanted := adjust(bet, w); {
		case !slices.Equal(stakes, w.stakes()) || wanted == bet:
			return nil
		case wanted < bet:
			return fault.Input("%s is the smallest bet here", bet.Short())
		}
		return fault.Input("%s is the most that you can bet%s", bet.Short(), w.where())
	}
}

func doubled(stake money.Cents, _ wager) money.Cents { return 2 * stake }

func halved(stake money.Cents, _ wager) money.Cents { return stake / 2 }

func mostAllowed(_ money.Cents, w wager) money.Cents { return w.most() }

func nextChipUp(g *game, _ call) error { return stepBet(g, +1) }

func nextChipDown(g *game, _ call) error { return stepBet(g, -1) }

// stepBet moves the offered bet to the next chip in a direction.
func stepBet(g *game, direction int) error {
	w := g.sitting.wager()
	chips := w.affordableChips()
	next, onAChip := slices.BinarySearch(chips, w.bet())
	if onAChip || direction < 0 {
		next += direction
	}
	g.repeat = true
	if next < 0 || next >= len(chips) {
		return fault.Input("no more chips that way").WithHint("type any bet from %s", w.betRange())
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
	w := g.sitting.wager()
	chips := w.affordableChips()
	var entries []entry
	for _, chip := range chips {
		entries = append(entries, entry{prompt.Item{Label: chip.Short(), Chip: chip}, func() error { return setBet(g, chip) }})
	}
	entries = append(entries, entry{prompt.Item{Label: lang.Text("Other amount")}, func() error { return typeBet(g, call{}) }})
	if len(w.SideBets) > 0 {
		entries = append(entries, entry{prompt.Item{Label: lang.Text("Side bets"), Key: sidesKey}, func() error { return chooseSideBet(g, call{}) }})
	}
	list := prompt.List{
		Lines: sentence(words.Player, "Take a chip, or type any bet from %s.", w.betRange()), Footer: lang.Text("Enter take   Esc back"),
		Items: itemsOf(entries), Keys: slices.Concat(digitKeys(), betWordKeys(), chipKeys(), []prompt.Key("+-<>=")),
	}
	list.Cursor, _ = slices.BinarySearch(chips, w.bet())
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
		case slices.Contains(betWordKeys(), choice.Key):
			return typeBet(g, call{key: choice.Key})
		default:
			return obeyKey(g, choice.Key)
		}
		list.Repeat = true
	}
}

func digitKeys() []prompt.Key { return []prompt.Key("0123456789") }

// betWordKeys are the first letters of min, max, half and all, in English and in the player's language.
func betWordKeys() []prompt.Key {
	keys := []prompt.Key("mha")
	for _, word := range []lang.Word{"half", "all"} {
		if first := []prompt.Key(word.String())[0]; !slices.Contains(keys, first) {
			keys = append(keys, first)
		}
	}
	return keys
}

// typeBet asks for any bet, which begins with the key that was pressed, if one was.
// Several amounts are a stake for each of as many spots.
func typeBet(g *game, how call) error {
	w := g.sitting.wager()
	g.front.Say(Reply)
	field := prompt.Field{
		Label: lang.Text("Bet €"), Initial: how.key.String(), Limit: w.spots * money.MaxTyped,
		Lines: sentence(words.Neutral, "Type a bet, from %s%s, or min, max, half or all.", w.betRange(), w.withSides()),
	}
	if w.spots > 1 && w.only == 0 {
		field.Lines = append(field.Lines, words.Say(words.Neutral, "Or a stake each, as in 10 and 25."))
	}
	field.Accept = func(typed string) error {
		said, err := setTypedBet(g, typed)
		if err == nil {
			sayUnderstood(g, said)
		}
		return err
	}
	return g.ask.fill(field)
}

// setTypedBet changes the bet that is offered, and returns what its words were taken to mean.
func setTypedBet(g *game, typed string) (said string, err error) {
	w := g.sitting.wager()
	asked, err := w.parse(typed)
	if err != nil {
		return "", err
	}
	if len(asked) > 1 {
		stakes, said, err := w.resolve(asked)
		if err != nil {
			return "", err
		}
		return said, setStakesAndSpots(g, stakes)
	}
	if amount, ok := asked[0].Amount(); ok {
		if err := w.outOfRange(amount); err != nil {
			return "", err
		}
	}
	stakes, said, err := w.resolve(w.placed(asked[0]))
	if err != nil {
		return "", err
	}
	return said, setStakes(g, stakes)
}

func setStakesAndSpots(g *game, stakes []money.Cents) error {
	w := g.sitting.wager()
	if w.onChips {
		return g.sitting.refuse(fixedTable)
	}
	if err := w.check(stakes); err != nil {
		return err
	}
	if len(stakes) != w.spots {
		if err := takeSpots(g, len(stakes)); err != nil {
			return err
		}
	}
	return setStakes(g, stakes)
}
