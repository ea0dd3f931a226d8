package local

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// secret is what an account carries from round to round, in the part of its
// records that nothing prints.
type secret struct {
	// lastBets are the last opening stakes, one a spot.
	lastBets []money.Cents
	// fair outlasts the sitting, and waits while practice shoes are played.
	fair *table.Shoe
	// practice is stored only while a round dealt from it is open.
	practice *table.Shoe
}

func (s secret) String() string {
	var first money.Cents
	if len(s.lastBets) > 0 {
		first = s.lastBets[0]
	}
	fields := []string{"bet=" + first.Decimal()}
	if len(s.lastBets) > 1 {
		fields = append(fields, "more-bets="+history.JoinAmounts(s.lastBets[1:]))
	}
	if s.fair != nil {
		fields = append(fields, "shoe="+s.fair.String())
	}
	if s.practice != nil {
		fields = append(fields, "practice="+s.practice.String())
	}
	return strings.Join(fields, " ")
}

// parseSecret leaves out what it cannot read: a lost shoe is only a shuffle.
func parseSecret(stored string) secret {
	var s secret
	var last history.Opening
	for word := range strings.FieldsSeq(stored) {
		switch key, value, _ := strings.Cut(word, "="); key {
		case "bet":
			last.Bet, _ = money.ParseDecimal(value)
		case "more-bets":
			last.MoreBets, _ = history.ParseMoreBets(value)
		case "shoe":
			s.fair = table.ParseShoe(value)
		case "practice":
			s.practice = table.ParseShoe(value)
		}
	}
	if last.Bet > 0 {
		s.lastBets = last.Bets()
	}
	return s
}
