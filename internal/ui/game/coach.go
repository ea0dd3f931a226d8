package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	coachTip config.Tip = "coach"
	// A mistake is worth an offer of reviews if it costs this share of the bet: a tenth.
	costlyShare = 10
)

// hint asks the coach about the open question. Plain mode waits for the answer,
// and a screen shows it with the question once it is ready.
func hint(g *game, how call) error {
	s := g.sitting
	priced := s.tutor.think(s.View())
	if how.typed {
		g.front.Say(Remark, priced.hint(s.unfunded()))
	} else {
		priced.hinted = true
	}
	return nil
}

func setCoach(g *game, mode config.CoachMode) {
	s := g.sitting
	s.tutor.mode = mode
	s.tutor.mayOffer = false
	s.remember(func(saved *config.Player) {
		saved.Coach = mode
		if !slices.Contains(saved.Told, coachTip) {
			saved.Told = append(saved.Told, coachTip)
		}
	})
	if s.tutor.on() && s.tutor.withheld != (words.Line{}) {
		g.front.Say(Review, s.tutor.withheld)
		s.tutor.withheld = words.Line{}
	}
}

// review waits for the prices of finished rounds, and words their worst mistake
// if the player wants to hear of it, or has yet to be asked.
func review(s *sitting) words.Line {
	mistakes := s.tutor.book()
	if len(mistakes) == 0 {
		return words.Line{}
	}
	worst := mistakes[0]
	verdict := worst.advice.Review(worst.chosen)
	line := words.Say(words.Info, "Coach: %s.", verdict)
	if len(mistakes) > 1 {
		line = words.Say(words.Info, "Coach, on the worst of %d mistakes: %s.", len(mistakes), verdict)
	}
	switch {
	case s.tutor.on():
		return line
	case s.tutor.mayOffer && worst.cost()*costlyShare >= worst.advice.Bet:
		s.tutor.mayOffer = false
		s.tutor.withheld = line
		s.member.markTold(coachTip)
		return offerOfReviews(mistakes)
	}
	return words.Line{}
}

func offerOfReviews(mistakes []*pricedQuestion) words.Line {
	var total money.Cents
	for _, mistake := range mistakes {
		total += mistake.cost()
	}
	if len(mistakes) == 1 {
		return words.Say(words.Info, "That round had a %s mistake. Press c for reviews.", total)
	}
	return words.Say(words.Info, "That round had %d mistakes, %s in all. Press c for reviews.", len(mistakes), total)
}

// coachQuestion adds to a screen's question what the coach has ready, and has it
// woken when there is more. Moves holds the move that each item makes, or 0.
func coachQuestion(s *sitting, question *Question, moves []blackjack.Action) {
	priced := s.tutor.think(s.View())
	showValues := s.tutor.mode == config.CoachAlways
	if showValues {
		question.Lines = slices.Insert(question.Lines, 0, words.Say(words.Info, "%s", priced.caveat))
	}
	if !isClosed(priced.done) {
		if showValues || priced.hinted {
			question.Wake = priced.done
		}
		return
	}
	if priced.hinted {
		question.Hint = priced.hint(s.unfunded())
		question.Lines = []words.Line{words.Say(words.Neutral, "%s", s.offerQuestion()), question.Hint}
	}
	if priced.err != nil {
		return
	}
	best := priced.advice.Best()
	for i, move := range moves {
		if move == best && priced.hinted {
			question.Cursor = i
		}
		if worth, ok := priced.advice.Worth(move); ok && showValues {
			question.Items[i].Note = worth.Signed()
			if move == best {
				question.Items[i].Note += "  " + lang.Text("{move}best")
			}
		}
	}
}

// coachLines is what the coach says before a prompt of plain mode. It waits for the
// prices, so that the same input always gives the same output.
func coachLines(s *sitting) []words.Line {
	if !s.tutor.on() {
		return nil
	}
	lines := []words.Line{review(s)}
	view := s.View()
	if !view.Open() {
		return lines
	}
	priced := s.tutor.think(view)
	if s.tutor.mode != config.CoachAlways {
		return lines
	}
	<-priced.done
	if priced.err != nil {
		return lines
	}
	return append(lines, words.Say(words.Info, "Values: %s.", priced.advice.Values()), words.Say(words.Info, "%s", priced.caveat))
}
