package ui

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// ownUpdate returns what a local move caused. A remote one's comes later.
func (s *sitting) ownUpdate(refusal error) (table.Update, error) {
	if refusal != nil || s.local == nil {
		return table.Update{}, refusal
	}
	update, _, err := s.Next()
	return update, err
}

// Bet starts a round, under the coach's eye.
func (s *sitting) Bet(bet money.Cents) (table.Update, error) {
	update, err := s.ownUpdate(s.Seat.Bet(bet))
	if err == nil && s.local != nil {
		s.tutor.withheld = words.Line{}
		s.tutor.dealt(s.View())
	}
	return update, err
}

// Act makes a move, under the coach's eye.
func (s *sitting) Act(action blackjack.Action) (table.Update, error) {
	asked := s.View()
	update, err := s.ownUpdate(s.Seat.Act(action))
	if err == nil {
		s.tutor.moved(asked, action)
	}
	if err == nil && s.local != nil { // a remote round is booked when its end is told
		s.tutor.dealt(s.View())
	}
	return update, err
}

func (s *sitting) setCoach(mode config.CoachMode) {
	s.tutor.mode, s.player.Coach, s.tutor.mayOffer = mode, mode, false
	if !slices.Contains(s.player.Told, coachTip) {
		s.player.Told = append(s.player.Told, coachTip)
	}
	s.savePlayer()
}

// review waits for the prices of finished rounds, and words their worst mistake
// if the player wants to hear of it, or has yet to be asked.
func (s *sitting) review() words.Line {
	mistakes := s.tutor.book()
	if len(mistakes) == 0 {
		return words.Line{}
	}
	worst := mistakes[0]
	lead := "Coach"
	if len(mistakes) > 1 {
		lead = fmt.Sprintf("Coach, on the worst of %d mistakes", len(mistakes))
	}
	line := words.Say(words.Info, "%s: %s.", lead, worst.advice.Review(worst.chosen))
	switch {
	case s.tutor.on():
		return line
	case s.tutor.mayOffer && worst.cost()*costlyShare >= worst.advice.Bet:
		s.tutor.mayOffer, s.tutor.withheld = false, line
		s.firstTime(coachTip)
		return words.Say(words.Info, "That round had a %s mistake. Press c for reviews.", worst.cost())
	}
	return words.Line{}
}

// coachTurn lays out the open question with what the coach has ready, and returns
// a channel that says when there is more.
func (s *screen) coachTurn(m *menu) <-chan struct{} {
	p := s.seat.tutor.think(s.seat.View())
	ready, always := p.ready(), s.seat.tutor.mode == config.CoachAlways
	question := words.Say(words.Neutral, "%s", s.seat.question())
	lines := append(s.seat.whyNot(), question)
	if always {
		lines = slices.Insert(lines, 0, words.Say(words.Info, "%s", p.caveat))
	}
	if ready && p.hinted {
		s.hint = p.hint(s.seat.unfunded())
		lines = []words.Line{question, s.hint}
		if i := slices.IndexFunc(m.entries, func(e entry) bool { return e.action == p.advice.Best() }); i >= 0 && p.err == nil {
			m.cursor = i
		}
	}
	m.layout = s.atTable(turnKeys)(lines...)
	if ready && always {
		noteValues(m.entries, p.advice)
	}
	if !ready && (always || p.hinted) {
		return p.done
	}
	return nil
}

// noteValues puts each move's value beside it, in place of its note.
func noteValues(entries []entry, advice coach.Advice) {
	for i, e := range entries {
		if worth, ok := advice.Worth(e.action); ok {
			if entries[i].Note = worth.Signed(); e.action == advice.Best() {
				entries[i].Note += "  best"
			}
		}
	}
}

// awaitReview says the review of the last round, or returns a channel that says when it can.
func (s *screen) awaitReview() <-chan struct{} {
	if busy := s.seat.tutor.busy(); busy != nil {
		return busy
	}
	if line := s.seat.review(); line.Brief != "" {
		s.say(line)
	}
	return nil
}

func (s *screen) chooseCoach() error {
	set := func(mode config.CoachMode) {
		if s.seat.setCoach(mode); s.seat.tutor.on() && s.seat.tutor.withheld.Brief != "" {
			s.said, s.seat.tutor.withheld = []words.Line{s.result, s.seat.tutor.withheld}, words.Line{}
		}
	}
	return choose(s, "Coach", s.seat.tutor.mode, set,
		choice[config.CoachMode]{config.CoachOff, "only when you press c"},
		choice[config.CoachMode]{config.CoachReview, "a line after a mistake"},
		choice[config.CoachMode]{config.CoachAlways, "every move's value"})
}

func (p *plain) hint() error {
	view := p.seat.View()
	if !view.Open() {
		return fault.Input("a hint needs a hand to play").WithHint("type bet AMOUNT, or coach review to hear of mistakes")
	}
	p.say(p.seat.tutor.think(view).hint(p.seat.unfunded()))
	return nil
}

// coachPrompt says what the coach has to say before a prompt. It waits for the
// prices, so that the same input always gives the same output.
func (p *plain) coachPrompt() {
	if !p.seat.tutor.on() {
		return
	}
	p.say(p.seat.review())
	view := p.seat.View()
	if !view.Open() {
		return
	}
	if open := p.seat.tutor.think(view); p.seat.tutor.mode == config.CoachAlways {
		if <-open.done; open.err == nil {
			p.say(words.Say(words.Info, "Values: %s.", open.advice.Values()), words.Say(words.Info, "%s", open.caveat))
		}
	}
}

func (p *plain) setCoach(typed string) error {
	var mode config.CoachMode
	if err := mode.UnmarshalText([]byte(typed)); err != nil {
		return err
	}
	p.seat.setCoach(mode)
	p.seat.note("The coach is set to %s.", mode)
	return nil
}
