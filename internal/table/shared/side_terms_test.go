package shared

import (
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// untilPriced waits until the table shows the price of its one side bet.
func (c *club) untilPriced() wire.SideTerms {
	for {
		view, changed := c.View(uuid.Nil)
		if side := view.Terms.SideTerms[0]; side.EVPercent != nil {
			return side
		}
		<-changed
	}
}

func TestATableShowsASideBetsPriceByItselfOnceItIsKnown(t *testing.T) {
	c := newClub(t, 1)
	must(0, c.Configure(uuid.Nil, func(s *Setup) error {
		s.Table.Rules.Decks = 3
		s.Table.SideBets = []string{"21+3"}
		return nil
	}))
	must(0, c.bet(0))
	if side := c.untilPriced(); len(side.Payouts) != 4 || *side.EVPercent >= 0 {
		t.Errorf("%+v", side)
	}
}
