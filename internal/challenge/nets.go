package challenge

import "github.com/twentyone-cli/twentyone/internal/money"

// Nets returns the result of each finished round. Unlike [Seat.Result], it prices nothing.
func (s *Seat) Nets() []money.Cents {
	nets := make([]money.Cents, len(s.attempt.rounds))
	for i, round := range s.attempt.rounds {
		nets[i] = round.Net
	}
	return nets
}
