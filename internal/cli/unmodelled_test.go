package cli

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// The payout stands in for a rule that was just added to the game, and to no fast engine.
func TestARuleThatNoFastEngineModels(t *testing.T) {
	rulesettest.ModelOnlyBy(t, "payout", 0)
	const refusal = "exact odds cannot be worked out under this table's rules: blackjack pays 6:5"
	const hint = "`twentyone sim` measures the game as it is; for exact odds, use --payout=3:2"
	const byEngine = "every round went through the game itself"
	for _, c := range []struct {
		line string
		code int
		says []string
	}{
		{"edge --payout 6:5", 2, []string{refusal, hint}},
		{"edge --payout 6:5 --side-bet perfect-pairs", 2, []string{refusal}},
		{"advise --payout 6:5 --hand 10,6 --up 10", 2, []string{refusal}},
		{"chart --payout 6:5", 2, []string{refusal}},
		{"train strategy --payout 6:5", 2, []string{refusal}},
		{"edge --compare all", 0, []string{"--soft17=hit"}},
		{"tables", 0, []string{"six-five €5 to €500 not known"}},
		{"sim --payout 6:5 --rounds 1000", 0, []string{byEngine, "No chart can be worked out for these rules (blackjack pays 6:5)"}},
		{"sim --payout 6:5 --rounds 1000 --count hi-lo --seats 2", 0, []string{byEngine}},
	} {
		var out strings.Builder
		code := Main(append(strings.Fields(c.line), "--data", t.TempDir()), strings.NewReader(""), &out, &out)
		said := strings.Join(strings.Fields(out.String()), " ")
		for _, want := range c.says {
			if code != c.code || !strings.Contains(said, want) {
				t.Errorf("%s: want exit %d and %q, got exit %d and\n%s", c.line, c.code, want, code, &out)
			}
		}
	}
}
