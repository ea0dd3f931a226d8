package history

import (
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Tally sums up some rounds. A round is won, lost or pushed by its net result.
type Tally struct {
	Rounds     int         `json:"rounds"`
	Wins       int         `json:"wins"`
	Losses     int         `json:"losses"`
	Pushes     int         `json:"pushes"`
	Blackjacks int         `json:"blackjacks"`    // dealt, however they ended
	Wagered    money.Cents `json:"wagered_cents"` // every stake, with doubles, splits and insurance
	Net        money.Cents `json:"net_cents"`
	// A push neither extends a streak nor ends it.
	WinStreak   int         `json:"longest_win_streak"`
	LossStreak  int         `json:"longest_loss_streak"`
	LargestWin  money.Cents `json:"largest_win_cents"`
	LargestLoss money.Cents `json:"largest_loss_cents"`
	// Drawdown is the deepest fall of Net from a peak. Top-ups do not hide it.
	Drawdown money.Cents `json:"max_drawdown_cents"`

	streak int // wins above zero, losses below
	peak   money.Cents
}

func (t *Tally) add(r *Round) {
	t.Rounds++
	t.Wagered += r.last().Wagered
	t.Net += r.Net
	switch {
	case r.Net > 0:
		t.Wins, t.streak = t.Wins+1, max(t.streak, 0)+1
	case r.Net < 0:
		t.Losses, t.streak = t.Losses+1, min(t.streak, 0)-1
	default:
		t.Pushes++
	}
	if r.dealtBlackjack() {
		t.Blackjacks++
	}
	t.WinStreak, t.LossStreak = max(t.WinStreak, t.streak), max(t.LossStreak, -t.streak)
	t.LargestWin, t.LargestLoss = max(t.LargestWin, r.Net), max(t.LargestLoss, -r.Net)
	t.peak = max(t.peak, t.Net)
	t.Drawdown = max(t.Drawdown, t.peak-t.Net)
}

func (r *Round) dealtBlackjack() bool {
	cards, seats := r.Moves[0].Cards, len(r.Others)+1
	if r.Bet == 0 || len(cards) <= r.Place+seats+1 {
		return false
	}
	total, _ := blackjack.Total([]deck.Card{cards[r.Place], cards[r.Place+seats+1]})
	return total == 21
}

// Sitting is the rounds dealt between one login and leaving.
type Sitting struct {
	Start    time.Time `json:"start"`
	Practice Practice  `json:"practice,omitempty"`
	Tally
}

// Stats sums up an account's past. Its JSON fields are a contract. Always:
//
//	Balance + Staked = Deposited + Net + OpenNet + Unexplained
type Stats struct {
	Tally                 // of every finished round
	Deposited money.Cents `json:"deposited_cents"` // net of withdrawals
	Withdrawn money.Cents `json:"withdrawn_cents"`
	Balance   money.Cents `json:"balance_cents"`
	Staked    money.Cents `json:"staked_cents"`
	OpenNet   money.Cents `json:"open_net_cents"` // settled so far in a round that is still open
	// Unexplained is the net change of the records that a repair could not keep,
	// and of what is left of their rounds.
	Unexplained money.Cents `json:"unexplained_cents"`

	Fair     Tally     `json:"fair"`
	Practice Tally     `json:"practice"` // stacked or seeded
	Sittings []Sitting `json:"sittings"`

	balances balanceCurve
	sitting  int // the number that the last sitting's rounds carry
}

// Summarize reads a whole past. Its memory grows only with the number of
// sittings. It shows each whole round to visit, if that is not nil, and then
// reuses its memory.
func Summarize(records Records, visit func(*Round)) (*Stats, error) {
	s := &Stats{Sittings: []Sitting{}}
	var r reader
	add := func(round *Round) bool {
		if !round.Whole {
			s.Unexplained += round.Net // not a result: it may lack its stake, or its payment
		} else if s.addRound(round); visit != nil {
			visit(round)
		}
		r.spare = round
		return true
	}
	for record, err := range readAhead(records) {
		if err == nil && record.Kind == account.KindPlay {
			_, err = r.take(record, add)
		} else if err == nil {
			s.addTransfer(record)
		}
		if err != nil {
			return nil, err
		}
		s.Balance = record.Balance
	}
	for _, round := range r.open {
		s.Staked += round.staked
		s.OpenNet += round.Net + round.staked
	}
	return s, nil
}

func (s *Stats) addTransfer(record account.Record) {
	switch record.Kind {
	case account.KindRepair:
		s.Unexplained += record.Change
	case account.KindWithdraw:
		s.Withdrawn -= record.Change
		fallthrough
	default:
		s.Deposited += record.Change
	}
	if record.Kind == account.KindCreate {
		s.balances.add(balancePoint{balance: record.Balance})
	}
}

func (s *Stats) addRound(r *Round) {
	s.add(r)
	if r.Practice == 0 {
		s.Fair.add(r)
	} else {
		s.Practice.add(r)
	}
	if len(s.Sittings) == 0 || (r.Sitting != s.sitting && r.Sitting != 0) {
		s.Sittings, s.sitting = append(s.Sittings, Sitting{Start: r.Time, Practice: r.Practice}), r.Sitting
	}
	s.Sittings[len(s.Sittings)-1].add(r)
	s.balances.add(balancePoint{round: r.Number, balance: r.Balance})
}
