package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// sitting is one player at one table, from sitting down to standing up.
type sitting struct {
	table.Seat
	// At a table of one's own, own is the seat and member is its account. At a
	// shared table both are nil, and shared is the seat.
	own    ownSeat
	member *member
	shared SharedSeat
	// tableID is that of a shared table.
	tableID string
	// At a table on chips of its own, trial is the seat and home is the sitting that waits for the player.
	trial trial
	home  *sitting
	// standing is the trial's as the player last saw it, or nil.
	standing *Standing
	// poster, if not nil, hides the table.
	poster *Poster

	aces     blackjack.AceMode
	confirm  config.ConfirmMode
	wording  words.Wording
	narrator words.Narrator
	tutor    tutor
	count    tableCount
	records  recordNews
	// sideScripts are the next table's side bets, in its order. A server keeps its own to itself.
	sideScripts []script.Source
	betting     betting
	// stock are the tables as their names define them. It is empty at a shared table.
	stock []ruleset.Table
	// resumed is the table of a round that began under other terms, until the next bet.
	resumed *table.View
	// shown is the table as the player last saw it. It trails the seat's while cards are dealt.
	shown table.View
	// notices wait to be said before the next question.
	notices []words.Line
}

// newSitting returns a sitting that has yet to be given its seat.
func newSitting(medium Medium) *sitting {
	s := &sitting{betting: betting{spots: 1}, wording: words.Spoken, tutor: tutor{tallies: medium == Screen}}
	if medium == Pipe {
		s.wording = words.Signed
	}
	return s
}

func (s *sitting) note(format string, args ...any) {
	s.notices = append(s.notices, words.Say(words.Info, format, args...))
}

// warn makes a notice of err, unless it is nil.
func (s *sitting) warn(err error) {
	if err != nil {
		s.notices = append(s.notices, prompt.Explain(err))
	}
}

func (s *sitting) takeNotices() []words.Line {
	notices := s.notices
	s.notices = nil
	return notices
}

// bet starts a round, with a spot for each stake.
func (s *sitting) bet(stakes []money.Cents) error {
	if s.trial != nil && len(stakes) > 1 {
		return s.refuse(fixedTable)
	}
	if err := s.Bet(stakes...); err != nil {
		return err
	}
	s.resumed = nil
	s.betting = betting{spots: s.betting.spots}
	if len(stakes) != s.betting.spots {
		s.betting.again = stakes
	}
	s.tutor.withheld = words.Line{}
	return nil
}

// act makes a move, and lets the coach see it.
func (s *sitting) act(action blackjack.Action) error {
	asked := s.View()
	if err := s.Act(action); err != nil {
		return err
	}
	s.tutor.moved(asked, action)
	return nil
}

// next takes the seat's next update, if there is one.
func (s *sitting) next() (update table.Update, ok bool, err error) {
	turn := s.View().Room.Turn
	update, ok, err = s.Next()
	if update.Skipped {
		s.skipToView()
	}
	if s.View().Room.Turn != turn {
		s.tutor.drop()
	}
	return update, ok, err
}

// startNarrator readies the narrator for the first event of the round in the view.
func (s *sitting) startNarrator() {
	view := s.View()
	s.narrator = words.Narrator{Rules: view.Rules, Seat: view.Seat, Names: view.Names, Wording: s.wording}
}

// skipToView puts the narrator where the view is, with no events to get there by.
func (s *sitting) skipToView() {
	s.startNarrator()
	s.narrator.View = s.View().Round.Clone()
}

// refresh returns the scene as the seat has it, and takes that to be on show.
func (s *sitting) refresh() Scene {
	s.shown = s.View()
	if s.trial != nil {
		s.standing = new(s.trial.standing())
	}
	scene := s.scene()
	if s.trial != nil && s.trial.finished() {
		return scene
	}
	scene.Tray = s.wager().tray()
	scene.Circles = s.wager().bettingCircles()
	return scene
}

// scene is what is on show, without the tray, which is put away while cards are dealt.
func (s *sitting) scene() Scene {
	view := s.onTheFelt()
	if s.trial != nil {
		return Scene{View: view, Standing: s.standing}
	}
	return Scene{View: view, Poster: s.poster, Changed: s.isChanged(view), Count: s.count.shown(s.shown), Decisions: s.tutor.decisions}
}

// deal turns an update into the scenes and lines that play it out. The balance
// follows the cards, so that it gives nothing away.
func (s *sitting) deal(update table.Update, pace config.Pace) Deal {
	view := s.View()
	s.shown.Balance = view.Balance
	for _, e := range update.Events {
		if slices.Contains(view.Own(), e.Seat) {
			s.shown.Balance -= e.Change
		}
	}
	// Nobody is waited on while cards are dealt.
	s.shown.Room.Deadline = time.Time{}
	s.shown.Room.Waiting = nil
	s.shown.Room.Turn = ""

	deal := Deal{
		Before: s.scene(),
		Beats:  make([]Beat, 0, len(update.Events)),
		Fresh:  !view.Shared() || update.Skipped || hasBet(update.Events),
		Over:   len(update.Events) > 0 && view.Round.Phase == blackjack.PhaseOver,
	}
	for _, e := range update.Events {
		line := s.narrate(e)
		s.advance(e, view)
		deal.Beats = append(deal.Beats, Beat{Event: e, Pause: pauseBefore(e, view.Own(), pace), Line: line, After: s.scene()})
	}
	return deal
}

// narrate words the next event. At a round's end it lets the coach book the round.
func (s *sitting) narrate(e blackjack.Event) words.Line {
	if e.Kind == blackjack.EventBet && e.Seat == 0 {
		s.startNarrator()
	}
	line := s.narrator.Tell(e)
	if n := &s.narrator; e.Kind == blackjack.EventOver && n.Seat >= 0 {
		s.tutor.roundOver(table.View{Rules: n.Rules, HouseRules: s.View().HouseRules, Round: n.View, Seat: n.Seat, Names: n.Names})
	}
	return line
}

// advance moves what is shown on by the event that was just narrated.
func (s *sitting) advance(e blackjack.Event, view table.View) {
	s.shown.Round = s.narrator.View.Clone()
	s.shown.Names = s.narrator.Names
	s.shown.Seat = s.narrator.Seat
	s.shown.Start = view.Start
	if slices.Contains(s.shown.Own(), e.Seat) {
		s.shown.Balance += e.Change
	}
	if e.Kind == blackjack.EventCard || e.Kind == blackjack.EventHoleCard {
		s.shown.Shoe.Left = max(0, s.shown.Shoe.Left-1)
	}
	if s.resumed != nil {
		s.resumed.Shoe = s.shown.Shoe
	}
}

// noteUpdate words what a move's events leave out: scripts that failed, and the shoe.
func (s *sitting) noteUpdate(update table.Update) {
	for _, failure := range update.Failures {
		s.warn(fault.New("script error: %w", failure))
	}
	for _, alarm := range update.Alarms {
		s.notices = append(s.notices, words.Say(words.Loss, "WARNING: THE SHUFFLE FAILED ITS CHECK: %s. Do not trust this server.", alarm))
	}
	if update.Refilled {
		s.note("The shoe ran out, so the discards were shuffled to finish the round.")
	}
	switch {
	case !update.Shuffled:
	case s.narrator.Rules.Penetration == 0:
		s.note("The dealer shuffles.")
	default:
		s.note("The cut card is out: the dealer shuffles.")
	}
}

// remember changes the account's own settings, and saves them. At a shared table
// a setting holds only for the visit.
func (s *sitting) remember(change func(*config.Player)) {
	if s.member != nil {
		change(&s.member.settings)
		s.warn(s.member.save())
	}
}

// prefer is remember for the account's [config.Preferences].
func (s *sitting) prefer(change func(*config.Preferences)) {
	if m := s.member; m != nil {
		change(&m.preferences)
		s.warn(m.preferences.Save(m.store.Dir(), m.id()))
	}
}

// hasStakeInRoom reports whether the player has money on a shared table, or on its way there.
func (s *sitting) hasStakeInRoom() bool {
	room := s.View().Room
	return room.Placed > 0 || room.Answered
}

// parting is why a sitting ends.
type parting uint8

const (
	byChoice parting = iota
	// byInterruption is a signal or a lost terminal.
	byInterruption
	byFailure
)

// partingAfter returns the parting that the game's last error means.
func partingAfter(err error) parting {
	switch {
	case errors.Is(err, prompt.ErrLeave):
		return byChoice
	case prompt.Interrupted(err):
		return byInterruption
	}
	return byFailure
}

// leave ends the sitting, and returns its summary.
func (s *sitting) leave(why parting) ([]words.Line, error) {
	if s.shared != nil {
		return leaveSharedTable(s, why), nil
	}
	defer s.records.close()
	if err := s.member.close(); err != nil {
		return nil, err // The summary would tell of a balance that the journal may not hold.
	}
	lines := s.summary()
	if view := s.View(); view.Open() {
		lines = append(lines, words.Say(words.Info, "%s is still on the table, with %s against %s. The round will resume at your next login.",
			view.Staked(), totalInTurn(view), words.Cards(view.Round.Dealer.Cards...)))
	}
	return lines, nil
}

// settledInOpenRound is what the balance has won or lost in a round that the sitting's net has yet to count.
func settledInOpenRound(view table.View) money.Cents {
	if !view.Open() {
		return 0
	}
	return view.Net()
}

func (s *sitting) summary() []words.Line {
	view := s.View()
	totals := view.Sitting
	lines := sentence(words.Neutral, "%s leaves the table.", view.Player)
	add := func(tone words.Tone, label lang.Phrase, value string) {
		lines = append(lines, words.Line{Full: fmt.Sprintf("  %-11s %s", label, value), Tone: tone})
	}
	add(words.Neutral, "{summary}Rounds", text.Number(totals.Rounds))
	add(words.ToneOf(totals.Net), "{summary}Net", totals.Net.Signed())
	if settled := settledInOpenRound(view); settled != 0 {
		add(words.ToneOf(settled), "{summary}Open round", lang.Sprintf("%s so far", settled.Signed()))
	}
	add(words.Neutral, "{summary}Top-ups", totals.ToppedUp.String())
	if totals.Cashed > 0 {
		add(words.Neutral, "{summary}Withdrawn", totals.Cashed.String())
	}
	add(words.Neutral, "{summary}Balance", view.Balance.String())
	return append(lines, s.tutor.summary(totals.Rounds)...)
}
