package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

// noteResumedRound tells of a round left open that is void, or that began under other terms than the next will.
func noteResumedRound(g *game, s *sitting, seat *local.Seat) {
	if returned := seat.Returned(); returned > 0 {
		s.note("Your open round could not be resumed, so it is void and its %s is back in your balance.", returned.Short())
	}
	view := seat.View()
	sameRules := view.Rules == view.Next.Rules && slices.Equal(view.HouseRules, config.ScriptNames(view.Next.HouseRules))
	if !view.Open() || (sameRules && view.Name == view.Next.Name) {
		return
	}
	s.resumed = &view
	if !sameRules {
		s.note("This round keeps the rules it began with. The new ones start with the next.")
	}
	if view.Name != view.Next.Name {
		s.note("This round is at the %s table, and the next at %s.", g.nameOf(view.Name), g.nameOf(view.Next.Name))
	}
}

// onTheFelt is the view on show. A resumed round keeps its own table for as long as its cards lie there.
func (s *sitting) onTheFelt() table.View {
	view := s.shown
	if r := s.resumed; r != nil && view.Round.Phase == blackjack.PhaseOver && !s.betting.circles {
		view.Name, view.Rules, view.HouseRules = r.Name, r.Rules, r.HouseRules
		view.Practice, view.Shoe = r.Practice, r.Shoe
	}
	return view
}
