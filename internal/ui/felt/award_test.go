package felt_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
)

func TestAnAwardCutsNoWordInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	for _, th := range themes {
		for _, remark := range []string{"€1,099.90 short of bronze", "argento: mancano 317,50 €"} {
			c := canvas.New(40, 9, &th.Inks)
			felt.Award{Headline: "no medal", Lines: []string{"€782.50", remark, "only a replay"}}.Draw(c, th, c.Bounds())
			for word := range strings.FieldsSeq(remark + " replay") {
				if !strings.Contains(c.String(), word) {
					t.Errorf("%q is missing from\n%s", word, c)
				}
			}
		}
	}
}
