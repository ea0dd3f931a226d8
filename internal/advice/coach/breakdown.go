package coach

import (
	"github.com/twentyone-cli/twentyone/internal/lang"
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
	edge := lang.Text("House's edge")
	if b.Edge > 0 {
		edge = lang.Text("Player's edge")
	}
	return text.Columns([][]string{
		{edge, b.Edge.Signed()},
		{lang.Text("Mistakes"), b.Mistakes.Signed()},
		{lang.Text("Luck"), b.Luck.Signed()},
		{lang.Text("Net"), (b.Edge + b.Mistakes + b.Luck).Signed()},
	})
}

func (b Breakdown) sentence() string {
	edge, mistakes, luck := gaveOrCost(b.Edge), gaveOrCost(b.Mistakes), gaveOrCost(b.Luck)
	if b.Edge > 0 {
		return lang.Sprintf("Your edge %s, mistakes %s, and luck %s.", edge, mistakes, luck)
	}
	return lang.Sprintf("The house's edge %s, mistakes %s, and luck %s.", edge, mistakes, luck)
}

// gaveOrCost says a gain with a verb, because a screen reader may skip a sign.
func gaveOrCost(gain money.Cents) string {
	switch {
	case gain > 0:
		return lang.Sprintf("gave you %s", gain)
	case gain < 0:
		return lang.Sprintf("cost you %s", -gain)
	default:
		return lang.Text("cost you nothing")
	}
}
