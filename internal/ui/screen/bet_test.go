//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestTypedBetIsRepeated(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("A 6 K 10 10 5 9 10")
	g.Press("12,50"+enter, "▸ Deal €12.50")
	g.Press(enter, "Blackjack, win €18.75", "€1,018.75", "▸ Deal €12.50")
	g.Press(enter, "▸ 19", "€1,006.25")
}

func TestChipKeysNeverBet(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("10 6 9 10")
	g.Press("+", "▸ Deal €20")
	g.Press("y", "No offer is open", "▸ Deal €20 Enter")
	g.Press("\x1b[B", "▸ Bet b")
	g.Press("-", "▸ Deal €10")
	g.Lacks("No offer is open")
	g.Press("b", "€500", "Other amount")
	g.Leave("Rounds 0", "Balance €1,000.00")
}

func TestBadBetsChangeNothing(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("10 6 9 10")
	for _, c := range []struct{ typed, reason string }{
		{"0", "zero"},
		{"0.50", "minimum"},
		{"501", "balance"},
		{"200", "balance"},
		{"10.05", "€0.10"},
		{"1x", "not an amount"},
		{"99999999999999999999", "too much"},
	} {
		g.Press(c.typed+enter, c.reason, "€100.00")
		g.Press(termtest.Esc, "Deal €")
	}
	g.Leave("Rounds 0", "Balance €100.00")
}

func TestBrokePlayerTopsUp(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "10").Deal("10 10 8 9 10 6 9 10")
	g.Press("s", "▸ Top up", "Switch account", "Leave", "€0.00")
	g.Lacks("Deal €")
	g.Press(enter, "Amount")
	g.Press(enter, "▸ Yes", "€500.00")
	g.Press("n", "Switch account")
	g.TopUp("50", "€50.00")
	g.Press(enter, "▸ 19")
	g.Leave("Top-ups €50.00", "Balance €40.00")
}

func TestTopUpUnblocksADouble(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "15").Deal("6 6 5 10 9 10")
	g.See("Top up t", "you have €5")
	g.Lacks("Double d")
	g.Press("d", "top up first")
	g.TopUp("5", "€10.00")
	g.See("Double d")
	g.Press("d", "Win €20")
	g.Leave("Net +€20.00", "Balance €40.00")
}

func TestTopUpUnblocksInsurance(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "10").Deal("10 A 9 K")
	g.See("Insurance", "▸ No", "Top up t")
	g.Lacks("Yes")
	g.TopUp("5", "€5.00")
	g.See("Yes, insure", "▸ No")
	g.Press("y", "Deal €")
	g.Leave("Rounds 1", "Balance €15.00")
}

func TestASmallBalanceIsNotStakedWhole(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "7").Sit("10 6 9 10")
	g.See("▸ Deal €1")
	g.Press("+", "▸ Deal €5")
	g.Press("+", "No more chips that way")
	g.Press("b", "any bet from €1 to €7")
	g.Press("600"+enter, "from €1 to €7", "€600 is more than your balance covers")
}

func TestKeysThatDoNothingNowSayWhy(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("10 6 9 10")
	g.Press("y", "No offer is open")
	g.Press(enter, "▸ 19")
	g.Press("b", "it is your turn")
}

func TestWithdrawingStartsOnNo(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("10 6 9 10")
	g.Press("m")
	g.Choose("Account")
	g.Choose("Withdraw", "Enter takes it all")
	g.Press(enter, "▸ No", "€0.00")
	g.Press("y", "Withdrew €100.", "smallest bet")
}

func TestLettersReachTheAmountFields(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "300").Sit("10 6 9 10")
	g.Press("0.2k"+enter, "▸ Deal €200")
	for _, c := range []struct{ typed, deal, said string }{
		{"min", "▸ Deal €1 ", "Min is €1"},
		{"half", "▸ Deal €150", "Half is €150"},
		{"all", "▸ Deal €300", "All is €300"},
	} {
		g.Press("b", "Other amount")
		g.Press(c.typed+enter, c.deal, c.said)
	}
	g.TopUp("1.5k", "€1,800.00")
	g.Leave("Rounds 0", "Balance €1,800.00")
}
