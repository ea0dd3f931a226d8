package local

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// secret is what an account carries from round to round, in the part of its
// records that nothing prints.
type secret struct {
	lastBet money.Cents
	// fair outlasts the sitting, and waits while practice shoes are played.
	fair *table.Shoe
	// practice is stored only while a round dealt from it is open.
	practice *table.Shoe
}

func (s secret) String() string {
	fields := []string{"bet=" + s.lastBet.Decimal()}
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
	for word := range strings.FieldsSeq(stored) {
		switch key, value, _ := strings.Cut(word, "="); key {
		case "bet":
			s.lastBet, _ = money.ParseDecimal(value)
		case "shoe":
			s.fair = table.ParseShoe(value)
		case "practice":
			s.practice = table.ParseShoe(value)
		}
	}
	return s
}
