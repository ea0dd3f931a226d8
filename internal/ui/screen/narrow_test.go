//go:build unix

package screen_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func narrowCasino(t *testing.T) *gametest.Casino {
	t.Helper()
	c := gametest.WithAda(t, "1000")
	c.Size = termtest.Size{Width: 40, Height: 20}
	return c
}

func TestANarrowHeadingKeepsTheTablesName(t *testing.T) {
	t.Parallel()
	g := narrowCasino(t).Sit("10 9 8 10", "--table", "macau")
	g.See("* spots")
	g.Press(enter, "▸ 18")
	g.Press("s", "Macau · known cards", "€990.00")
	g.Lacks("changed")
	g.Press("?", "Keys in a hand")
	g.Press(strings.Repeat(termtest.Down, 6), "play one, two or three")
}

func TestAChangedTableIsMarked(t *testing.T) {
	t.Parallel()
	gametest.WithAda(t, "1000").Sit("10 9 8 10", "--table", "macau", "--payout", "2:1").See("Macau (changed)")
	narrowCasino(t).Sit("10 9 8 10", "--table", "vegas-strip", "--payout", "2:1").See("Vegas Strip* · known cards")
}

func TestTheClothNamesAHouseRule(t *testing.T) {
	t.Parallel()
	narrowCasino(t).Deal("10 9 8 10", "--house-rule", "five-card-charlie").See("HOUSE RULE: FIVE CARD CHARLIE")
}

func TestANarrowResultShowsEveryAmount(t *testing.T) {
	t.Parallel()
	g := narrowCasino(t).Sit("10 10 10 A 6 9 8 7", "--table", "vegas-strip", "--spots", "3")
	g.Press(enter, "▸ No")
	g.Press("y", "Surrender r")
	g.Press("r", "▸ 19")
	g.Press("s", "▸18")
	g.Press("s", "Deal 3", "Surr. -€5", "+€10", "Push", "Insurance Lose €15")
}
