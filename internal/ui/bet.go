package ui

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const betKeys = "+ - chips   ? help   q leave"

// betweenRounds offers the next bet, until something other than + or - is chosen.
func (s *screen) betweenRounds() error {
	s.refresh()
	if err := s.quizCount(); err != nil {
		return err
	}
	view := s.shown
	if view.Next.Limits.Most(view.Balance) == 0 {
		return s.broke()
	}
	if view.Next.Limits.Most(spendable(view)) == 0 {
		return s.brokeBySides()
	}
	bet, why := offeredBet(view)
	if view.Next.Limits.Check(s.seat.stepped, spendable(view)) == nil {
		bet, why = s.seat.stepped, words.Line{}
	}
	for stepped, repeat := true, false; stepped; repeat = true {
		stepped = false
		step := func(up bool) func() error {
			return func() error {
				next := nextChip(affordableChips(view), bet, up)
				if why = (words.Line{}); next == bet {
					why = words.Say(words.Info, "No more chips that way. Type any bet from %s.", betRange(view))
				}
				s.dropRemark()
				bet, s.seat.stepped, stepped = next, next, true
				return nil
			}
		}
		m := s.betMenu(bet)
		m.layout, m.repeat = s.atTable(betKeys)(why), repeat
		if len(view.SideBets) > 0 {
			m.layout, m.keys[sidesKey] = s.atTable("x sides   "+betKeys)(why), s.sideBets
		}
		if m.keys['w'] = s.switchAccount; s.seat.remote != nil {
			m.keys['w'] = s.remark("To play as someone else, leave and join again.")
		}
		m.keys['+'], m.keys['='], m.keys['-'] = step(true), step(true), step(false)
		if err := s.ask(&m); err != nil {
			return back(err)
		}
	}
	return nil
}

func (s *screen) betMenu(bet money.Cents) menu {
	label := "Bet " + bet.Short()
	if bet == s.shown.LastBet {
		label = "Bet again, " + bet.Short()
	}
	return menu{
		entries: []entry{
			item(label+plusSides(s.shown), term.Enter, func() error { return s.bet(bet) }),
			item("Change bet", 'b', func() error { return s.chooseChip(bet) }),
			item("Top up", 't', s.topUp),
			item("More", 'm', s.more),
			item("Leave", 'q', func() error { return errLeave }),
		},
		keys:   s.tableKeys(s.digitKeys()),
		update: s.awaitReview,
	}
}

// offeredBet returns the bet that Enter would place, and why if it is not the last one.
func offeredBet(v table.View) (money.Cents, words.Line) {
	limits := v.Next.Limits
	most := limits.Most(spendable(v))
	switch last := v.LastBet; {
	case last == 0 && len(affordableChips(v)) == 0:
		return limits.Min, words.Say(words.Player, "Place your bet: type any amount from %s.", betRange(v))
	case last == 0:
		return affordableChips(v)[0], words.Say(words.Player, "Place your bet: take a chip, or type an amount.")
	case last < limits.Min:
		return limits.Min, words.Say(words.Info, "Your last bet, %s, is below this table's minimum.", last.Short())
	case last > limits.Max && most == limits.Max:
		return most, words.Say(words.Info, "Your last bet, %s, is above this table's maximum.", last.Short())
	case last > most:
		return most, words.Say(words.Info, "You cannot cover %s again: bet up to %s, or top up.", last.Short()+plusSides(v), most.Short())
	default:
		return last, words.Line{}
	}
}

// betRange is what the table and the balance allow: "€1 to €140".
func betRange(v table.View) string {
	return v.Next.Limits.Min.Short() + " to " + v.Next.Limits.Most(spendable(v)).Short()
}

func affordableChips(v table.View) []money.Cents {
	return slices.DeleteFunc(slices.Clone(v.Next.Chips), func(chip money.Cents) bool {
		return v.Next.Limits.Check(chip, spendable(v)) != nil
	})
}

// nextChip returns the chip above or below bet, or bet if there is none.
func nextChip(chips []money.Cents, bet money.Cents, up bool) money.Cents {
	i, exact := slices.BinarySearch(chips, bet)
	switch {
	case !up:
		i--
	case exact:
		i++
	}
	if i < 0 || i >= len(chips) {
		return bet
	}
	return chips[i]
}

func (s *screen) bet(amount money.Cents) error {
	update, err := s.seat.Bet(amount)
	if err != nil {
		return err
	}
	s.seat.stepped = 0
	return s.show(update)
}

func (s *screen) chooseChip(bet money.Cents) error {
	view := s.shown
	chips := affordableChips(view)
	if len(chips) == 0 {
		return s.typeBet("")
	}
	m := menu{keys: s.digitKeys()}
	for _, chip := range chips {
		m.entries = append(m.entries, item("Bet "+chip.Short()+plusSides(view), 0, func() error { return s.bet(chip) }))
	}
	m.entries = append(m.entries, item("Another amount", 0, func() error { return s.typeBet("") }).noted("or just type it"))
	if len(view.SideBets) > 0 {
		m.entries = append(m.entries, item("Side bets", sidesKey, s.sideBets))
	}
	m.cursor, _ = slices.BinarySearch(chips, bet)
	about := words.Say(words.Neutral, "Any bet from %s.", betRange(view))
	m.layout = s.sheet("Change bet", backKeys)(about)

	errMoved := errors.New("moved")
	move := func(by int) func() error {
		return func() error {
			m.cursor, m.repeat = max(0, min(m.cursor+by, len(chips)-1)), true
			return errMoved
		}
	}
	m.keys['+'], m.keys['='], m.keys['-'] = move(1), move(1), move(-1)
	for {
		if err := s.ask(&m); !errors.Is(err, errMoved) {
			return err
		}
	}
}

// digitKeys lets any digit start a typed bet.
func (s *screen) digitKeys() map[term.Key]func() error {
	keys := map[term.Key]func() error{}
	for _, digit := range "0123456789" {
		keys[term.Key(digit)] = func() error { return s.typeBet(string(digit)) }
	}
	return keys
}

func (s *screen) typeBet(initial string) error {
	s.said = nil
	return s.fill(form{
		page: s.atTable(typingKeys), label: "Bet €", initial: initial, limit: money.MaxTyped,
		about: words.Say(words.Neutral, "Type a bet, from %s%s.", betRange(s.shown), withSides(s.shown)),
		accept: func(typed string) error {
			amount, err := money.Parse(typed)
			if err != nil {
				return err
			}
			return s.bet(amount)
		},
	})
}

func (s *screen) broke() error {
	view := s.shown
	why := words.Say(words.Info, "You have %s, and the smallest bet here is %s.", view.Balance.Short(), view.Next.Limits.Min.Short())
	m := menu{
		layout: s.atTable(tableKeys)(why),
		keys:   s.tableKeys(nil),
		update: s.awaitReview,
		entries: []entry{
			item("Top up", 't', s.topUp),
			item("Switch account", 'w', func() error { return back(s.switchAccount()) }),
			item("More", 'm', s.more),
			item("Leave", 'q', func() error { return errLeave }),
		},
	}
	if s.seat.remote != nil {
		m.entries = slices.DeleteFunc(m.entries, func(e entry) bool { return e.Key == 'w' })
	}
	return back(s.ask(&m))
}
