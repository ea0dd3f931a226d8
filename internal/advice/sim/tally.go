package sim

// Tally is the sums of a run. Winnings are in tenths of a bet of one unit.
type Tally struct {
	// Levels holds the rounds that began at each count, from [strategy.MinCount]
	// up, as if one unit had been bet on each spot.
	Levels [levels]Sums
	// Watched holds those of Levels that were dealt before the player entered the shoe.
	Watched [levels]Sums
	// BotBets holds the bets that a bot chose at each count.
	BotBets [levels]Bets
	// Played counts the rounds on which the player had a bet.
	Played int64
	// Broke counts the times that a bot's balance ran out, and was restored.
	Broke int64
	// Ruined counts the blocks in which it did.
	Ruined int64
	// Squares adds up the square of each round's result, at the bet that was made.
	Squares float64

	// Rounds of one shoe are related, and shoes are not, so the standard error takes
	// a shoe as its sample. Won and Bet add up each shoe's winnings and its first
	// bets in units. The last three add up the products of those two.
	Shoes                  int64
	Won, Bet               float64
	WonWon, WonBet, BetBet float64
}

// rounds returns how many rounds were dealt.
func (t *Tally) rounds() (sum int64) {
	for _, level := range t.Levels {
		sum += level.Rounds
	}
	return sum
}

// seated returns the rounds at a level that were dealt once the player had entered the shoe.
func (t *Tally) seated(level int) Sums {
	all, watched := t.Levels[level], t.Watched[level]
	return Sums{all.Rounds - watched.Rounds, all.Sum - watched.Sum, all.Squares - watched.Squares}
}

// addShoe takes a shoe's winnings and first bets, unless nothing was bet.
func (t *Tally) addShoe(won, wagered float64) {
	if wagered == 0 {
		return
	}
	t.Shoes++
	t.Won += won
	t.Bet += wagered
	// The conversions forbid fused multiply-adds, so every processor gets the same sums.
	t.WonWon += float64(won * won)
	t.WonBet += float64(won * wagered)
	t.BetBet += float64(wagered * wagered)
}

// merge adds the tally of one block.
func (t *Tally) merge(other *Tally) {
	for i, sums := range other.Levels {
		t.Levels[i] = t.Levels[i].plus(sums)
		t.Watched[i] = t.Watched[i].plus(other.Watched[i])
		t.BotBets[i] = t.BotBets[i].plus(other.BotBets[i])
	}
	t.Played += other.Played
	t.Broke += other.Broke
	t.Ruined += min(other.Broke, 1)
	t.Squares += other.Squares
	t.Shoes += other.Shoes
	t.Won += other.Won
	t.Bet += other.Bet
	t.WonWon += other.WonWon
	t.WonBet += other.WonBet
	t.BetBet += other.BetBet
}

// Bets is the count of some rounds that were bet on, and the sum of their bets on one spot.
type Bets struct {
	Rounds int64
	Units  float64
}

func (b Bets) plus(other Bets) Bets { return Bets{b.Rounds + other.Rounds, b.Units + other.Units} }

// Sums is the count, sum and sum of squares of some rounds' results.
type Sums struct{ Rounds, Sum, Squares int64 }

func (s *Sums) add(net int64) {
	s.Rounds++
	s.Sum += net
	s.Squares += net * net
}

func (s Sums) plus(other Sums) Sums {
	return Sums{s.Rounds + other.Rounds, s.Sum + other.Sum, s.Squares + other.Squares}
}

// moments returns the mean and the variance of a round, in units.
func (s Sums) moments() (mean, variance float64) {
	mean = float64(s.Sum) / bet / float64(s.Rounds)
	return mean, max(0, float64(s.Squares)/(bet*bet)/float64(s.Rounds)-mean*mean)
}
