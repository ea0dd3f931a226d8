package train

import (
	"math"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxCountTyped is the most characters that a typed number needs.
const MaxCountTyped = 16

var (
	countSpelling = strings.NewReplacer("−", "-", "–", "-", "—", "-", "＋", "+", "－", "-", ",", ".",
		"½", ".5", "¼", ".25", "¾", ".75", "1/2", ".5", "1/4", ".25", "3/4", ".75")
	countShape = lazy.Regexp(`^([+-]?) *(\d{0,4}) *(\.\d{0,2})?$`)
)

// ParseCount reads a number as people type it: +3, −2, 1.5, 1,5, 1½ or 1 1/2.
func ParseCount(typed string) (float64, error) {
	parts := countShape().FindStringSubmatch(countSpelling.Replace(strings.TrimSpace(typed)))
	if parts != nil {
		if n, err := strconv.ParseFloat(strings.Join(parts[1:], ""), 64); err == nil {
			// Adding 0 takes the sign off -0.
			return n + 0, nil
		}
	}
	const hint = "type one such as +3, -2, 0 or 1.5"
	if strings.TrimSpace(typed) == "" {
		return 0, fault.Input("the answer is a number").WithHint(hint)
	}
	return 0, fault.Input("%q is not a number", text.Truncate(text.Safe(typed), MaxCountTyped)).WithHint(hint)
}

// CountText writes a count with its sign, and zero without.
func CountText(count float64) string {
	switch {
	case count == 0:
		return "0"
	case count > 0:
		return "+" + DecimalText(count)
	}
	return DecimalText(count)
}

// DecimalText writes a number to at most two places.
func DecimalText(n float64) string {
	return lang.Number(strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64))
}

// RunningText writes a running count, which a system keeps in its own whole units, as a player says it.
func RunningText(system strategy.System, running int) string {
	return CountText(system.Points(running))
}
