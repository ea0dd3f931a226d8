package server

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// winRounds has a player win a euro in each round from first to last, in one sitting at table 1.
func winRounds(s *score, sitting, first, last int) {
	for round := first; round <= last; round++ {
		s.unread.add(shared.Result{Table: "1", Sitting: sitting, Round: round, Net: money.Euro})
	}
}

func TestABacklogDoesNotGrowWithPlay(t *testing.T) {
	var s score
	winRounds(&s, 1, 1, 10_000)
	if row := s.row(); len(s.unread.stretches) != 1 || row.Rounds != 10_000 || row.Net != 10_000*money.Euro {
		t.Errorf("%d stretches give %+v", len(s.unread.stretches), row)
	}
}

func TestRoundsThatEndDuringAReadingCountOnceWhereverItStops(t *testing.T) {
	for counted := 5; counted <= 8; counted++ {
		var s score
		winRounds(&s, 1, 1, 5)
		s.unread.beingRead = true
		winRounds(&s, 1, 6, 8)
		s.unread.beingRead = false
		s.past = coach.SharedPast{Tally: coach.Tally{Rounds: counted, Net: money.Cents(counted) * money.Euro}, Last: map[string]int{"1": counted}}
		s.unread.drop(s.past)
		winRounds(&s, 1, 9, 10)
		if row := s.row(); row.Rounds != 10 || row.Net != 10*money.Euro {
			t.Errorf("after a reading of %d rounds: %+v", counted, row)
		}
	}
}

func TestABacklogKeepsApartTablesWithOneID(t *testing.T) {
	var s score
	winRounds(&s, 1, 1, 5)
	winRounds(&s, 6, 6, 8)
	if row := s.rowAt("1", 5); row.Rounds != 3 || row.Net != 3*money.Euro {
		t.Errorf("the second table's row is %+v", row)
	}
}
