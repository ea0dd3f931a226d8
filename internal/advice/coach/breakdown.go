package coach

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Breakdown is a net result in three parts, each a gain to the player, that add
// up to it. Its JSON fields are a contract.
type Breakdown struct {
	Edge     money.Cents `json:"edge_cents"`
	Mistakes money.Cents `json:"mistakes_cents"`
	Luck     money.Cents `json:"luck_cents"`
}

// Lines shows the three parts above their sum.
func (b Breakdown) Lines() []string {
	edge := "House's edge"
	if b.Edge > 0 {
		edge = "Player's edge"
	}
	return text.Columns([][]string{
		{edge, b.Edge.Signed()},
		{"Mistakes", b.Mistakes.Signed()},
		{"Luck", b.Luck.Signed()},
		{"Net", (b.Edge + b.Mistakes + b.Luck).Signed()},
	})
}

func (b Breakdown) sentence() string {
	edge := "The house's edge"
	if b.Edge > 0 {
		edge = "Your edge"
	}
	return fmt.Sprintf("%s %s, mistakes %s, and luck %s.", edge, gaveOrCost(b.Edge), gaveOrCost(b.Mistakes), gaveOrCost(b.Luck))
}

// gaveOrCost says a gain with a verb, because a screen reader may skip a sign.
func gaveOrCost(gain money.Cents) string {
	switch {
	case gain > 0:
		return "gave you " + gain.String()
	case gain < 0:
		return "cost you " + (-gain).String()
	default:
		return "cost you nothing"
	}
}
