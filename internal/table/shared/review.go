package shared

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/order"
)

// review is what comparing one journal with a table's log shows. Making one changes nothing.
type review struct {
	// due has the postings that were made for this very journal, and end is where they leave it.
	due postings
	end mark
	// unsound has postings that fit the journal, but not the cards.
	unsound postings
	// rest has the postings that were made for another state of the journal.
	rest postings
	// playing is set if the journal holds exactly the stake of the account's bet.
	playing bool
	// older is set if the journal lacks what the log knows it had, and ahead if it
	// has play that the log knows nothing of.
	older, ahead bool
}

// stranded reports whether the journal holds a stake that no round will settle.
func (r review) stranded() bool { return r.end.Staked > 0 && !r.playing }

// review compares the log with an account's journal, which stands at held.
func (s *state) review(id uuid.UUID, held mark) review {
	r := review{end: held}
	owed := s.Owed.to(id)
	first := slices.IndexFunc(owed, func(p posting) bool { return p.follows(held) })
	switch {
	case len(owed) == 0 || owed[len(owed)-1].result().fits(held):
	case first < 0:
		r.rest = owed
	case s.addsUp(owed[first:]):
		r.due = owed[first:]
		r.end = owed[len(owed)-1].result()
	default:
		r.unsound = owed[first:]
	}

	seen := s.seen[id]
	r.older = !held.after(seen) && !seen.fits(held) ||
		r.rest.awaited() && !r.end.after(r.rest[len(r.rest)-1].result())
	inRound := r.end.Round == s.Round && !s.isOut(id)
	if p := s.player(id); p != nil && p.Bet > 0 {
		r.playing = p.Posted.fits(r.end)
		inRound = inRound && !r.playing && r.end.after(p.Posted)
		r.older = r.older || !r.playing && !s.isOut(id) && !r.end.after(p.Posted)
	}
	r.ahead = r.end.Round > s.Round || inRound
	return r
}

// addsUp reports whether one account's postings follow each other, and come to
// what the cards of their round give.
func (s *state) addsUp(owed postings) bool {
	last := owed[0]
	for _, next := range owed[1:] {
		if next.After == nil || *next.After != last.result() {
			return false
		}
		last = next
	}
	if last.Note != "" {
		return last.Round < s.Round && last.paysItsNote()
	}
	// A player's mark has been held to the open round already.
	p := s.player(last.Account)
	return p != nil && p.Bet > 0 && p.Posted == last.result()
}

// accounts returns those that the log names, with some more, in a fixed order.
func (s *state) accounts(more []uuid.UUID) []uuid.UUID {
	ids := slices.AppendSeq(slices.Clone(more), maps.Keys(s.seen))
	for _, p := range s.Players {
		ids = append(ids, p.ID)
	}
	for _, p := range s.Owed {
		ids = append(ids, p.Account)
	}
	order.Sort(ids, func(a, b uuid.UUID) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(ids)
}

// hasMoneyOf reports whether the table holds a bet of an account's, or has a posting waiting for it.
func (s *state) hasMoneyOf(id uuid.UUID) bool {
	p := s.player(id)
	return p != nil && p.Bet > 0 || s.Owed.to(id).awaited()
}

// see notes where a journal stands, for the next record to say.
func (s *state) see(id uuid.UUID, held mark) {
	if s.Seen == nil {
		s.Seen = map[uuid.UUID]mark{}
	}
	s.seen[id] = held
	// Past this many, the next start only reports the same again.
	const mostInARecord = 100
	if len(s.Seen) < mostInARecord {
		s.Seen[id] = held
	}
}

// voidRound takes every bet off the table, and moves on past the round with this number.
func (s *state) voidRound(last int) {
	s.Owed = slices.DeleteFunc(s.Owed, func(p posting) bool { return p.Round >= s.Round })
	for _, p := range s.Players {
		p.clearBet()
		p.place = -1
	}
	s.nextRound(max(s.Round, last) + 1)
}
