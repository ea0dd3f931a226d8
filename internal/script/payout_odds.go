package script

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

const (
	// maxOdds is the most that the engine pays.
	maxOdds        = 100_000
	maxDenominator = 1_000_000_000
)

// payoutOdds is what a stake gains, as an exact fraction of itself in lowest terms.
type payoutOdds struct{ win, per int64 }

var (
	pushOdds = payoutOdds{0, 1}
	loseOdds = payoutOdds{-1, 1}

	oddsPattern = lazy.Regexp(`^(\d{1,12}(?:\.\d{1,9})?)(?: ?(?::|/|to) ?(\d{1,9}))?$`)
)

// parseOdds reads 9, 1.2 or "3:2". A float stands for the decimal that was
// written, to nine places, and not for the binary number nearest to it.
func parseOdds(v starlark.Value) (payoutOdds, error) {
	written := v.String()
	switch v := v.(type) {
	case starlark.Float:
		written = strconv.FormatFloat(float64(v), 'f', 9, 64)
	case starlark.String:
		written = strings.TrimSpace(string(v))
	}
	ratio, ok := parseRatio(written)
	if !ok || ratio.Sign() <= 0 || ratio.Cmp(big.NewRat(maxOdds, 1)) > 0 || ratio.Denom().Cmp(big.NewInt(maxDenominator)) > 0 {
		return payoutOdds{}, fmt.Errorf(`odds are above 0 and at most %d, such as 9, 1.5 or "3:2", not %.40s`, maxOdds, v)
	}
	return payoutOdds{ratio.Num().Int64(), ratio.Denom().Int64()}, nil
}

func parseRatio(written string) (*big.Rat, bool) {
	parts := oddsPattern().FindStringSubmatch(written)
	if parts == nil {
		return nil, false
	}
	ratio, ok := new(big.Rat).SetString(parts[1])
	if !ok || parts[2] == "" {
		return ratio, ok
	}
	per, err := strconv.ParseInt(parts[2], 10, 64)
	if err != nil || per == 0 {
		return nil, false
	}
	return ratio.Quo(ratio, big.NewRat(per, 1)), true
}

// on returns what a stake gains, rounded in the player's favour, and no more than
// the engine pays on one stake.
func (o payoutOdds) on(stake money.Cents) money.Cents {
	loss := new(big.Int).Mul(big.NewInt(-o.win), big.NewInt(int64(stake)))
	loss.Div(loss, big.NewInt(o.per)) // Div rounds the loss down.
	return min(money.Cents(-loss.Int64()), 10*money.MaxAmount)
}

func (o payoutOdds) String() string {
	switch o {
	case pushOdds:
		return "push"
	case loseOdds:
		return "lose"
	}
	return fmt.Sprintf("%d:%d", o.win, o.per)
}
