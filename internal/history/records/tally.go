package records

import (
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// extend makes a round the last of those that r spans, and the first if it has none.
func (r *Record) extend(round *history.Round) {
	if !r.IsSet() {
		r.First = round.Number
	}
	r.Rounds++
	r.Round = round.Number
	r.Time = round.Time
}

// sittingID is the same for all the rounds of a sitting.
type sittingID struct {
	Table string
	First int
}

func sittingOf(round *history.Round) sittingID {
	return sittingID{Table: round.Key().Table, First: round.Sitting}
}

// sittings follows one sitting after another.
type sittings struct {
	ID sittingID
	// Last is the newest sitting, which may go on. Best is the best of those before it.
	Last, Best Record
}

// enter adds a round to its sitting, and reports whether that begins with it. Worth
// gives the record that a finished sitting would be.
func (s *sittings) enter(round *history.Round, worth func(Record) Record) (begins bool) {
	begins = sittingOf(round) != s.ID
	if begins {
		s.Best.raise(worth(s.Last))
		s.ID = sittingOf(round)
		s.Last = Record{}
	}
	s.Last.extend(round)
	return begins
}

// results is all that fair rounds add up to without their prices.
type results struct {
	// Bests lacks the records of whole sittings.
	Bests    Bests
	Rare     [len(Rarities)]RareHand
	Sittings sittings
	// All spans every round, with their net. Run is the wins since the last loss.
	All, Run Record
	// Behind spans the rounds since the sitting was last even or better, with the most that it has been down.
	Behind Record
	// Unfair counts the rounds that were left out.
	Unfair int
}

func (r *results) add(round *history.Round) {
	if r.Sittings.enter(round, func(sitting Record) Record { return sitting }) {
		r.Behind = Record{}
	}
	r.Sittings.Last.Amount += round.Net
	r.All.extend(round)
	r.All.Amount += round.Net
	r.Bests.Winnings.raise(r.All)

	win := Record{Amount: round.Net}
	win.extend(round)
	r.Bests.Win.raise(win)

	r.followRun(round)
	r.followComeback(round, r.Sittings.Last.Amount)
	r.addRareHands(round)
}

func (r *results) followRun(round *history.Round) {
	switch {
	case round.Net < 0:
		r.Run = Record{}
	case round.Net > 0:
		r.Run.extend(round)
		r.Run.Wins++
		r.Bests.Streak.raise(r.Run)
	case r.Run.IsSet():
		r.Run.extend(round)
	}
}

// followComeback takes a round, and the sitting's net after it.
func (r *results) followComeback(round *history.Round, net money.Cents) {
	r.Behind.extend(round)
	r.Behind.Amount = max(r.Behind.Amount, -net)
	if net >= 0 {
		r.Bests.Comeback.raise(r.Behind)
		r.Behind = Record{}
	}
}

func (r *results) addRareHands(round *history.Round) {
	for i, hands := range rareHandsIn(round) {
		if len(hands) == 0 {
			continue
		}
		rare := RareHand{Rarity: Rarities[i], Times: r.Rare[i].Times + 1, Round: round.Number, Time: round.Time}
		for _, hand := range hands {
			rare.Hands = append(rare.Hands, hand.Cards)
		}
		r.Rare[i] = rare
	}
}

// bests takes the newest sitting as it stands.
func (r *results) bests() Bests {
	bests := r.Bests
	bests.Sitting = r.Sittings.Best
	bests.Sitting.raise(r.Sittings.Last)
	return bests
}

// accuracy is what the decisions of fair rounds add up to.
type accuracy struct {
	Sittings sittings
	// Rounds counts those that have been graded.
	Rounds int
	// Next is the sitting of the last round that was looked at, with or without prices.
	Next sittingID
}

func (a *accuracy) add(round *history.Round, made, right int) {
	a.Sittings.enter(round, ifLongEnough)
	a.Sittings.Last.Decisions += made
	a.Sittings.Last.Right += right
	a.Rounds++
}

func ifLongEnough(sitting Record) Record {
	if sitting.Decisions < EnoughDecisions {
		return Record{}
	}
	return sitting
}
