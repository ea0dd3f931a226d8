package ui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	tableKeys = "? help   q leave"
	turnKeys  = "c hint   " + tableKeys

	acesTip config.Tip = "aces"
)

var moves = []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

// turn asks the open round's question once.
func (s *screen) turn() error {
	s.tipAces()
	s.refresh()
	m := s.moveMenu()
	if offer := s.seat.offer(); offer != 0 {
		m = s.offerMenu(offer)
	} else if s.seat.asksAce() {
		m = s.aceMenu()
	}
	if len(s.seat.unfunded()) > 0 {
		m.entries = append(m.entries, item("Top up", 't', s.topUp))
	}
	m.update = func() <-chan struct{} { return s.coachTurn(&m) }
	if m.keys == nil {
		m.keys = map[term.Key]func() error{}
	}
	for _, key := range []term.Key{'b', 'm', 'w', sidesKey} {
		m.keys[key] = s.remark("That key has to wait: it is your turn.")
	}
	m.keys = s.tableKeys(m.keys)
	for _, move := range moves { // a move that is not on the menu says why
		m.keys[term.Key(words.Key(move))] = s.act(move)
	}
	m.keys['c'] = func() error {
		s.seat.tutor.open.hinted = true
		return errStay
	}
	for {
		if err := s.ask(&m); !errors.Is(err, errStay) {
			return back(err)
		}
	}
}

// tableKeys adds the keys that work at every question of the table.
func (s *screen) tableKeys(keys map[term.Key]func() error) map[term.Key]func() error {
	if keys == nil {
		keys = map[term.Key]func() error{}
	}
	keys['?'], keys['t'], keys['a'] = s.help, s.topUp, s.toggleAces
	keys['c'] = s.chooseCoach
	if len(s.shown.SideBets) == 0 {
		keys[sidesKey] = s.remark("This table has no side bets.")
	}
	keys[term.Esc] = s.remark("Press q to leave the table.")
	return keys
}

// reply answers a key that was no move, in place of what was said before.
func (s *screen) reply(lines ...words.Line) error {
	s.said = lines
	return nil
}

// remark answers a key that does nothing now, until there is something else to say.
func (s *screen) remark(parts string) func() error {
	return func() error {
		s.remarked = words.Say(words.Info, "%s", parts)
		return s.reply(s.remarked)
	}
}

func (s *screen) dropRemark() {
	s.said = slices.DeleteFunc(s.said, func(line words.Line) bool { return line == s.remarked })
}

func (s *screen) act(action blackjack.Action) func() error {
	return func() error {
		if err := s.seat.Check(action); err != nil {
			if slices.Contains(s.seat.unfunded(), action) {
				return s.reply(words.Say(words.Info, "Press t to top up first."))
			}
			return s.reply(refusal(err))
		}
		update, err := s.seat.Act(action)
		if s.seat.remote != nil && fault.IsInput(err) {
			return s.reply(refusal(err))
		}
		if err != nil {
			return err
		}
		return s.show(update)
	}
}

func (s *screen) moveMenu() menu {
	view := s.seat.View()
	hand := view.Hand()
	m := menu{repeat: justHit(s.seat.Events())}
	for _, move := range moves {
		do := s.act(move)
		if move == blackjack.Hit && !hand.Soft && hand.Total >= 17 {
			do = s.confirmHit
		}
		if !slices.Contains(view.Legal, move) {
			continue
		}
		if move == blackjack.Stand && (hand.Total >= 19 || (!hand.Soft && hand.Total >= 17)) {
			// A key meant for Hit must not land on Stand.
			m.cursor, m.repeat = len(m.entries), false
		}
		e := item(title(move.String()), term.Key(words.Key(move)), do).making(move)
		if cost := s.seat.Cost(move); cost > 0 {
			e.Note = cost.Short() + " more"
		}
		m.entries = append(m.entries, e)
	}
	return m
}

// justHit reports whether the last thing to happen was a hit's card, so that
// the same hand is being asked the same question.
func justHit(events []blackjack.Event) bool {
	if len(events) == 0 {
		return false
	}
	last := events[len(events)-1]
	return last.Kind == blackjack.EventCard && last.Reason == blackjack.ReasonChoice
}

func title(word string) string {
	sentence := text.Sentence(word)
	return sentence[:len(sentence)-1]
}

func (s *screen) confirmHit() error {
	question := words.Say(words.Info, "Hit on hard %d? Most cards would bust it.", s.shown.Hand().Total)
	return s.ask(&menu{layout: s.atTable(backKeys)(question), cursor: 1, entries: []entry{
		item("Yes, hit", 'y', s.act(blackjack.Hit)),
		item("No", 'n', func() error { return nil }),
		item("Stand", 's', s.act(blackjack.Stand)),
	}})
}

func (s *screen) offerMenu(offer blackjack.Action) menu {
	yes := map[blackjack.Action]string{
		blackjack.Insure: "Yes, insure", blackjack.EvenMoney: "Yes, even money", blackjack.Surrender: "Yes, surrender",
	}[offer]
	m := menu{entries: []entry{item("No, decline", 'n', s.act(blackjack.Decline)).making(blackjack.Decline)}, keys: map[term.Key]func() error{'y': s.act(offer)}}
	if s.seat.Check(offer) == nil {
		m.entries, m.cursor = slices.Insert(m.entries, 0, item(yes, 'y', s.act(offer)).making(offer)), 1
	}
	return m
}

// aceMenu has letters for keys: with digits, typing 11 would choose 1.
func (s *screen) aceMenu() menu {
	view := s.seat.View()
	total := view.Hand().Total
	m := menu{cursor: 1, entries: []entry{
		item("One", 'o', s.act(blackjack.AceOne)).making(blackjack.AceOne).noted(fmt.Sprintf("makes %d", total-10)),
		item("Eleven", 'e', s.act(blackjack.AceEleven)).making(blackjack.AceEleven).noted(fmt.Sprintf("makes soft %d", total)),
	}}
	if slices.Contains(view.Legal, blackjack.AceLater) {
		m.entries = append(m.entries, item("Later", 'l', s.act(blackjack.AceLater)).making(blackjack.AceLater).noted("when you stand"))
		if cards := view.Hand().Cards; len(cards) == 2 && cards[0].Rank == cards[1].Rank {
			m.entries = append(m.entries, item("Split", 'p', s.splitAces))
		}
	}
	return m
}

// splitAces spares a player a value for aces that a split would start afresh.
func (s *screen) splitAces() error {
	if err := s.act(blackjack.AceLater)(); err != nil {
		return err
	}
	if s.seat.remote != nil {
		if err := s.follow(); err != nil {
			return err
		}
	}
	return s.act(blackjack.Split)()
}

func (s *screen) tipAces() {
	view := s.seat.View()
	soft := view.Round.Phase == blackjack.PhasePlay && view.Hand().Soft
	if soft && s.seat.aces == blackjack.AcesAuto && s.seat.firstTime(acesTip) {
		s.seat.note("Soft: your ace counts 11 while it fits. Press a to value aces yourself.")
	}
}

func (s *screen) toggleAces() error {
	mode, effect := blackjack.AcesAsk, "You will value aces yourself"
	if s.seat.aces == blackjack.AcesAsk {
		mode, effect = blackjack.AcesAuto, "Aces will be valued for you"
	}
	s.seat.setAces(mode)
	if s.seat.View().Open() {
		effect += ", from the next round"
	}
	return s.reply(words.Say(words.Info, "%s. Press a to change back.", effect))
}
