package history

import (
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
)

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
	// The embedded Tally covers every finished round.
	Tally
	// Deposited is net of withdrawals.
	Deposited money.Cents `json:"deposited_cents"`
	Withdrawn money.Cents `json:"withdrawn_cents"`
	Balance   money.Cents `json:"balance_cents"`
	Staked    money.Cents `json:"staked_cents"`
	// OpenNet is what has been settled so far in rounds that are still open.
	OpenNet money.Cents `json:"open_net_cents"`
	// Unexplained is the net change of the records that a repair could not keep,
	// and of what is left of their rounds.
	Unexplained money.Cents `json:"unexplained_cents"`

	// Fair and Practice divide the rounds by whether their shoe was stacked or seeded.
	Fair     Tally     `json:"fair"`
	Practice Tally     `json:"practice"`
	Sittings []Sitting `json:"sittings"`

	balances balanceCurve
	// winnings follows Net, which no top-up or withdrawal moves. It starts after the first round.
	winnings     balanceCurve
	firstDeposit money.Cents
	// lastSitting is the [Opening.Sitting] of the last sitting's rounds.
	lastSitting int
}

// Summarize reads a whole past. Its memory grows only with the number of
// sittings. It shows each whole round to visit, if that is not nil, and then
// reuses its memory.
func Summarize(records Records, visit func(*Round)) (*Stats, error) {
	s := &Stats{Sittings: []Sitting{}}
	var r reader
	add := func(round *Round) bool {
		if round.Whole {
			s.addRound(round)
			if visit != nil {
				visit(round)
			}
		} else {
			s.Unexplained += round.Net // It is no result, as it may lack its stake or its payment.
		}
		r.spare = round
		return true
	}
	for record, err := range readAhead(records) {
		if err == nil && isOfRound(record) {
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
		s.firstDeposit = record.Balance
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
	if len(s.Sittings) == 0 || (r.Sitting != s.lastSitting && r.Sitting != 0) {
		s.Sittings = append(s.Sittings, Sitting{Start: r.Time, Practice: r.Practice})
		s.lastSitting = r.Sitting
	}
	s.Sittings[len(s.Sittings)-1].add(r)
	s.balances.add(balancePoint{round: r.Number, balance: r.Balance})
	s.winnings.add(balancePoint{round: s.Rounds, balance: s.Net})
}

// FirstDeposit is the balance with which the account was created.
func (s *Stats) FirstDeposit() money.Cents { return s.firstDeposit }

// NetAfter returns the net winnings after so many rounds, from 1 to s.Rounds. It is
// exact for the last. In a long past, an earlier round has those of the nearest sample before it.
func (s *Stats) NetAfter(rounds int) money.Cents { return s.winnings.at(rounds - 1) }
