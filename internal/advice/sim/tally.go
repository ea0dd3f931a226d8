package sim

// Tally is the sums of a run. Amounts are in tenths of a bet of one unit.
type Tally struct {
	// Levels holds the rounds that began at each count, from [strategy.MinCount]
	// up, as if one unit had been bet on each.
	Levels  [levels]Sums
	Played  int64   // rounds with a bet
	Broke   int64   // times that a bot's balance ran out, and was restored
	Squares float64 // of each round's result, at the bet that was made
	// Rounds of one shoe are related, and shoes are not. So the standard error
	// comes from each shoe's total winnings and first bets, the latter in units.
	Shoes                  int64
	Won, Bet               float64
	WonWon, WonBet, BetBet float64
}

// Sums is the count, sum and sum of squares of some rounds' results.
type Sums struct{ Rounds, Sum, Squares int64 }

func (s *Sums) add(net int64) {
	s.Rounds++
	s.Sum += net
	s.Squares += net * net
}

func (t *Tally) addShoe(w, b float64) {
	if b == 0 {
		return
	}
	t.Shoes, t.Won, t.Bet = t.Shoes+1, t.Won+w, t.Bet+b
	// The conversions forbid fused multiply-adds, so every processor gets the same sums.
	t.WonWon, t.WonBet, t.BetBet = t.WonWon+float64(w*w), t.WonBet+float64(w*b), t.BetBet+float64(b*b)
}

func (t *Tally) merge(other *Tally) {
	for i, sums := range other.Levels {
		t.Levels[i] = t.Levels[i].plus(sums)
	}
	t.Played, t.Broke, t.Squares = t.Played+other.Played, t.Broke+other.Broke, t.Squares+other.Squares
	t.Shoes, t.Won, t.Bet = t.Shoes+other.Shoes, t.Won+other.Won, t.Bet+other.Bet
	t.WonWon, t.WonBet, t.BetBet = t.WonWon+other.WonWon, t.WonBet+other.WonBet, t.BetBet+other.BetBet
}
