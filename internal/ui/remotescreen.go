package ui

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	clockTick = time.Second / 2
	// An answer that takes longer than this to show gets the waiting page meanwhile.
	promptReply = time.Second / 2
	// A key this soon after the clock has taken a question away was meant for it.
	lateKeys = 1500 * time.Millisecond
	saidKept = 12
	newsKept = 2
)

// errOvertaken unwinds the menus of a question that the table no longer asks.
var errOvertaken = errors.New("overtaken")

var remoteKeyHelp = []ruleset.Topic{
	{Title: "t m", Text: "top up, more: the scoreboard, and the host's changes"},
	{Title: "Esc q", Text: "back, leave (a hand in play stands)"},
}

func (s *screen) playRemote() error {
	s.refresh()
	if view := s.shown; view.Open() {
		s.welcome()
	} else {
		s.news = []words.Line{words.Say(words.Neutral, "Welcome to %s. %s", view.Room.Name, whoIsHere(view.Room))}
		s.say(s.news...)
	}
	for {
		if err := s.follow(); err != nil {
			return err
		}
		step := s.wait
		if view := s.seat.View(); view.Open() {
			step = s.turn
		} else if view.MayBet() {
			step = s.betweenRounds
		}
		err := step()
		if errors.Is(err, errLeave) {
			err = s.aside(s.confirmLeave)
		}
		if fault.IsInput(err) {
			s.say(explain(err))
		} else if err != nil && !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

// follow deals all that has happened at the table, and what the player's own answer causes.
func (s *screen) follow() error {
	patience := time.After(promptReply)
	s.behind = false
	for {
		update, ok, err := s.seat.next()
		if ok {
			err = s.showRemote(update)
		}
		if err != nil || (!ok && !s.seat.View().Room.Answered) {
			return err
		}
		if !ok {
			select {
			case <-s.seat.remote.Changed():
			case <-patience:
				return nil
			}
		}
	}
}

func (s *screen) showRemote(update table.Update) error {
	view, pace := s.seat.View(), s.Pace
	// The clock allows for the table's pace only, and a backlog is not worth watching.
	if s.browsing || (!view.Room.Deadline.IsZero() && time.Until(view.Room.Deadline) < hurryWithin(view.Room)) {
		pace = config.PaceInstant
	}
	s.shown.Balance, s.shown.Room.Deadline, s.shown.Room.Waiting, s.shown.Room.Turn = view.Balance, time.Time{}, nil, ""
	for _, e := range update.Events {
		if e.Seat == view.Seat {
			s.shown.Balance -= e.Change
		}
	}
	if update.Skipped || slices.ContainsFunc(update.Events, func(e blackjack.Event) bool { return e.Kind == blackjack.EventBet }) {
		s.said, s.result = nil, words.Line{}
	}
	s.dropRemark()
	s.dropOldNews(update.Notices)
	err := s.deal(update, pace)
	s.refresh()
	s.said = spoken(s.said)
	s.said = s.said[max(0, len(s.said)-saidKept):]
	return err
}

// dropOldNews makes room for notices that are about to be said.
func (s *screen) dropOldNews(notices []words.Notice) {
	for ; len(notices) > 0 && len(s.news) > max(newsKept-len(notices), 0); s.news = s.news[1:] {
		if i := slices.Index(s.said, s.news[0]); i >= 0 {
			s.said = slices.Delete(s.said, i, i+1)
		}
	}
	for _, notice := range notices {
		s.news = append(s.news, words.Say(words.Info, "%s", notice.Sentence()))
	}
}

// hurryWithin is how little time on the clock is too little to spend on dealing.
func hurryWithin(room table.Room) time.Duration {
	return min(time.Duration(room.Terms.TurnMs)*time.Millisecond*3/4, 15*time.Second)
}

// liveMenu shows a menu while the table plays on. It ends as woken after each
// change, or in errOvertaken once the menu is out of date.
func (s *screen) liveMenu(m term.Menu) (term.Choice, error) {
	asked, before := s.seat.asked(), s.seat.View()
	choice := term.Choice{Woken: true}
	if !s.behind {
		wake, stop := either(m.Wake, s.seat.remote.Changed())
		m.Wake, m.Tick = wake, clockTick
		var err error
		choice, err = s.term.Menu(m)
		if s.behind = stop(); err != nil || !choice.Woken {
			return choice, err
		}
	}
	if err := s.follow(); err != nil {
		return choice, err
	}
	now := s.seat.View()
	if s.seat.asked() == asked || (s.browsing && !now.Open()) {
		return choice, nil
	}
	if before.Open() && now.Room.Turn != before.Room.Turn {
		if _, err := s.term.Pause(s.atTable(tableKeys)(), lateKeys); err != nil {
			return choice, err
		}
	}
	s.term.Settle()
	return choice, errOvertaken
}

// either merges two signals. Stop reports whether it took one from changed.
func either(done, changed <-chan struct{}) (wake <-chan struct{}, stop func() bool) {
	var took bool
	merged, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(merged)
		select {
		case <-done:
		case <-changed:
			took = true
		case <-stopped:
		}
	}()
	return merged, func() bool {
		close(stopped)
		<-merged
		return took
	}
}

// aside shows pages that only the player's own turn should interrupt.
func (s *screen) aside(pages func() error) error {
	was := s.browsing
	s.browsing = true
	defer func() { s.browsing = was }()
	return pages()
}

// wait shows the table while it has no question for the player. No item is
// under the cursor, so that a stray Enter does nothing.
func (s *screen) wait() error {
	s.refresh()
	var placed words.Line
	if room := s.shown.Room; room.Placed > 0 && !room.Playing {
		placed = words.Say(words.Player, "You bet %s on the next round.", room.Placed.Short())
	}
	m := menu{layout: s.atTable("m more   " + tableKeys)(placed), update: s.awaitReview}
	if m.keys = map[term.Key]func() error{'?': s.help}; s.shown.Room.Seated {
		m.keys = s.tableKeys(nil)
	}
	m.keys['m'] = s.more
	return back(s.ask(&m))
}

func (s *screen) confirmLeave() error {
	if s.seat.atStake() {
		page := s.sheet("Leave in mid-round?", "Esc stay")(words.Say(words.Info, "%s", leavingHand))
		if err := s.confirm(page, false); err != nil && !errors.Is(err, errLeave) {
			return back(err)
		}
	}
	s.seat.quit = true
	return errLeave
}

// roomStatus says how the connection is, or whom the table waits on and for how long.
func roomStatus(room table.Room, width int) string {
	if !room.Retry.IsZero() {
		return paint.Tone(words.Loss)(text.Truncate(fmt.Sprintf("Connection lost · next try in %ds", secondsTo(room.Retry)), width))
	}
	status, clock, tone := waitsFor(room), "", words.Info
	if !room.Deadline.IsZero() {
		clock = fmt.Sprintf(" · %ds", secondsTo(room.Deadline))
	}
	switch {
	case room.Turn != "" && !room.Playing && clock != "":
		status, tone = "Your bet", words.Player
	case room.Turn != "" && room.Playing:
		status, tone = "Your turn", words.Player
	case status == "" && room.Name != "":
		status, tone = room.Name, words.Neutral
	}
	if room.Unfair {
		status, tone = "UNFAIR SHUFFLE · "+status, words.Loss
	}
	if status == "" {
		return ""
	}
	return paint.Tone(tone)(text.Truncate(status, max(width-text.Width(clock), 1)) + clock)
}
