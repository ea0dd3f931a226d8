package table

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// secret is what an account carries from round to round, in the part of its
// records that nothing prints.
type secret struct {
	lastBet money.Cents
	// fair outlasts the sitting, and waits while practice shoes are played.
	fair *shoe
	// practice is stored only while a round dealt from it is open.
	practice *shoe
}

func (s secret) String() string {
	words := []string{"bet=" + s.lastBet.Decimal()}
	if s.fair != nil {
		words = append(words, "shoe="+s.fair.String())
	}
	if s.practice != nil {
		words = append(words, "practice="+s.practice.String())
	}
	return strings.Join(words, " ")
}

// parseSecret leaves out what it cannot read: a lost shoe is only a shuffle.
func parseSecret(stored string) secret {
	var s secret
	for word := range strings.FieldsSeq(stored) {
		switch key, value, _ := strings.Cut(word, "="); key {
		case "bet":
			s.lastBet, _ = money.ParseDecimal(value)
		case "shoe":
			s.fair = parseShoe(value)
		case "practice":
			s.practice = parseShoe(value)
		}
	}
	return s
}
