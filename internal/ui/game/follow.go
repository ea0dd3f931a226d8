package game

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// replyPatience is how long the player's own move may take to come back from a
// server, before the table is shown waiting meanwhile.
const replyPatience = time.Second / 2

// follow tells all that has happened at the table, and brings the scene level with the seat.
func follow(g *game) error {
	s := g.sitting
	if s == nil {
		return nil
	}
	var patience <-chan time.Time
	for {
		g.front.Say(Remark, s.takeNotices()...)
		before := s.View().Room
		update, ok, err := s.next()
		if err != nil {
			return seatLostError{err}
		}
		if ok {
			if err := tell(g, update, before); err != nil {
				return err
			}
			continue
		}
		tellRecords(g)
		g.front.Show(s.refresh())
		if !s.View().Room.Answered {
			return nil
		}
		if patience == nil {
			patience = g.Clock.After(replyPatience)
		}
		select {
		case <-s.Changed():
		case <-patience:
			return nil
		}
	}
}

// catchUp is [follow] while a question is open. It ends in errOvertaken if the
// table no longer asks that question.
func catchUp(g *game) error {
	s := g.sitting
	if s == nil {
		return nil
	}
	before := s.View()
	if err := follow(g); err != nil {
		return err
	}
	now := s.View()
	if questionOf(before) == questionOf(now) || (g.ask.browsing && !now.Open()) {
		return nil
	}
	outOfTime := before.Open() && now.Room.Turn != before.Room.Turn
	if err := g.front.Withdrawn(outOfTime); err != nil {
		return err
	}
	return errOvertaken
}

// tell plays out one update. Before is the room as it was until then.
func tell(g *game, update table.Update, before table.Room) error {
	s := g.sitting
	view := s.View()
	if before.Retry.IsZero() && !view.Room.Retry.IsZero() {
		g.recite(lang.Text("The connection is lost. Trying again until it is back."))
	}
	if err := g.front.Deal(s.deal(update, paceNow(g, view.Room))); err != nil {
		return err
	}
	if update.Skipped || (g.ask.browsing && len(update.Events) > 0) {
		s.count.followed = false
	}
	g.front.Say(News, newsOf(update, g.onScreen() && len(view.Room.Changes) > 0)...)
	s.noteUpdate(update)
	if update.Skipped {
		g.front.Say(Remark, s.takeNotices()...)
		g.recite(s.describe(view)...)
	}
	if before.Seated && !view.Room.Seated && !g.onScreen() {
		g.front.Say(Remark, s.takeNotices()...)
		return fault.New("you no longer have a seat at this table").WithHint("join again to take one")
	}
	s.refresh()
	return nil
}

// newsOf leaves out a change of the terms if that stays in view anyway.
func newsOf(update table.Update, changesInView bool) []words.Line {
	var news []words.Line
	for _, notice := range update.Notices {
		if notice.Code != words.NoticeTermsChanged || !changesInView {
			news = append(news, words.Say(words.Info, "%s", notice.Sentence()))
		}
	}
	return news
}

// paceNow is the player's pace, unless the table is hidden or its clock is running out.
// The clock allows only for the table's own pace.
func paceNow(g *game, room table.Room) config.Pace {
	const enoughTime = 15 * time.Second
	turn := time.Duration(room.Terms.TurnMs) * time.Millisecond
	pressed := !room.Deadline.IsZero() && g.Clock.Until(room.Deadline) < min(turn*3/4, enoughTime)
	if g.ask.browsing || pressed || g.front.Medium() == Pipe {
		return config.PaceInstant
	}
	return g.Pace
}

// pauseBefore returns how long the table rests before an event. To keep a full
// table moving, others' cards come quicker than those of the dealer and the player's own.
func pauseBefore(e blackjack.Event, own []int, pace config.Pace) time.Duration {
	var pause time.Duration
	switch e.Kind {
	case blackjack.EventCard, blackjack.EventHoleCard, blackjack.EventPeek:
		pause = pace.Beat()
	case blackjack.EventReveal:
		pause = 2 * pace.Beat()
	}
	if e.Seat != blackjack.Dealer && !slices.Contains(own, e.Seat) {
		return pause * 2 / 5
	}
	return pause
}

func hasBet(events []blackjack.Event) bool {
	return slices.ContainsFunc(events, func(e blackjack.Event) bool { return e.Kind == blackjack.EventBet })
}

// either returns a channel that receives when a or b does. Either may be nil.
// The caller calls stop when it no longer waits.
func either(a, b <-chan struct{}) (wake <-chan struct{}, stop func()) {
	if a == nil {
		return b, func() {}
	}
	if b == nil {
		return a, func() {}
	}
	merged := make(chan struct{})
	stopped := make(chan struct{})
	go func() {
		defer close(merged)
		select {
		case <-a:
		case <-b:
		case <-stopped:
		}
	}()
	return merged, func() {
		close(stopped)
		<-merged
	}
}

// isClosed reports whether a channel that is only ever closed has been.
func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}
