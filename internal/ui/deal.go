package ui

import (
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// pauseBefore returns how long the table rests before an event is shown.
func pauseBefore(e blackjack.Event, pace config.Pace) time.Duration {
	beat := pace.Beat()
	switch e.Kind {
	case blackjack.EventCard, blackjack.EventHoleCard, blackjack.EventPeek:
		return beat
	case blackjack.EventReveal:
		return 2 * beat
	}
	return 0
}

// pauseBefore keeps a full table moving: others' cards come quicker than the player's and the dealer's.
func (s *sitting) pauseBefore(e blackjack.Event, pace config.Pace) time.Duration {
	if e.Seat != blackjack.Dealer && e.Seat != s.View().Seat {
		return pauseBefore(e, pace) * 2 / 5
	}
	return pauseBefore(e, pace)
}

// show plays out a move that has been saved, a card at a time. The balance
// follows the cards, so that it gives nothing away. Any key hurries it.
func (s *screen) show(update table.Update) error {
	s.said, s.result = nil, words.Line{}
	return s.deal(update, s.Pace)
}

// deal is show, adding to what was said.
func (s *screen) deal(update table.Update, pace config.Pace) error {
	layout := s.atTable("any key hurries")()
	// The card that a key asked for comes at once: that keeps h h quick.
	answered, paused := false, false
	for _, e := range update.Events {
		pause := s.seat.pauseBefore(e, pace)
		if pause > 0 && (answered || e.Kind == blackjack.EventReveal) {
			hurried, err := s.term.Pause(layout, pause)
			if err != nil {
				return err
			}
			if paused = true; hurried {
				pace = config.PaceInstant
			}
		}
		answered = answered || pause > 0
		s.step(e)
	}
	if said := spoken(s.said); len(said) > 0 && len(update.Events) > 0 && s.seat.View().Round.Phase == blackjack.PhaseOver {
		s.result = said[len(said)-1]
	}
	if paused {
		s.term.Settle()
	}
	s.seat.noteUpdate(update)
	return nil
}

func (s *screen) step(e blackjack.Event) {
	s.say(s.seat.tell(e))
	s.shown.Round, s.shown.Start = s.seat.teller.View, s.seat.View().Start
	s.shown.Names, s.shown.Seat = s.seat.teller.Names, s.seat.teller.Seat
	if e.Seat == s.shown.Seat {
		s.shown.Balance += e.Change
	}
	if e.Kind == blackjack.EventCard || e.Kind == blackjack.EventHoleCard {
		s.shown.Shoe.Left = max(0, s.shown.Shoe.Left-1)
	}
}
