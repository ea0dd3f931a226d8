package script

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/internal/money"
)

const (
	maxOdds     = 100_000 // as in the engine
	maxOddsPart = 1_000_000_000
)

// odds is what a stake gains, as an exact fraction of itself in lowest terms.
type odds struct{ win, per int64 }

var (
	pushOdds = odds{0, 1}
	loseOdds = odds{-1, 1}

	oddsPattern = regexp.MustCompile(`^(\d{1,12}(?:\.\d{1,9})?)(?: ?(?::|/|to) ?(\d{1,9}))?$`)
)

// parseOdds reads 9, 1.2 or "3:2". A float stands for the decimal that was
// written, to nine places, and not for the binary number nearest to it.
func parseOdds(v starlark.Value) (odds, error) {
	written := v.String()
	switch v := v.(type) {
	case starlark.Float:
		written = strconv.FormatFloat(float64(v), 'f', 9, 64)
	case starlark.String:
		written = strings.TrimSpace(string(v))
	}
	ratio, ok := new(big.Rat), false
	if parts := oddsPattern.FindStringSubmatch(written); parts != nil {
		_, ok = ratio.SetString(parts[1])
		if per, err := strconv.ParseInt(parts[2], 10, 64); err == nil {
			if ok = ok && per > 0; ok {
				ratio.Quo(ratio, big.NewRat(per, 1))
			}
		}
	}
	if !ok || ratio.Sign() <= 0 || ratio.Cmp(big.NewRat(maxOdds, 1)) > 0 || ratio.Denom().Cmp(big.NewInt(maxOddsPart)) > 0 {
		return odds{}, fmt.Errorf(`odds are above 0 and at most %d, such as 9, 1.5 or "3:2", not %.40s`, maxOdds, v)
	}
	return odds{ratio.Num().Int64(), ratio.Denom().Int64()}, nil
}

// on returns what a stake gains, rounded in the player's favour, and no more than
// the engine pays on one stake.
func (o odds) on(stake money.Cents) money.Cents {
	loss := new(big.Int).Mul(big.NewInt(-o.win), big.NewInt(int64(stake)))
	loss.Div(loss, big.NewInt(o.per)) // rounds down
	return min(money.Cents(-loss.Int64()), 10*money.MaxAmount)
}

func (o odds) String() string {
	switch o {
	case pushOdds:
		return "push"
	case loseOdds:
		return "lose"
	}
	return fmt.Sprintf("%d:%d", o.win, o.per)
}
