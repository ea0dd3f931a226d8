//go:build unix

package ui_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestTypedBetIsRepeated(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").sit("A 6 K 10 10 5 9 10")
	g.press("12,50"+enter, "blackjack +€18.75", "€1,018.75", "▸ Bet again, €12.50")
	g.press(enter, "You have 19", "€1,006.25")
}

func TestChipKeysNeverBet(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").sit("10 6 9 10")
	g.press("+", "▸ Bet €20")
	g.press("x", "no side bets", "▸ Bet €20 Enter")
	g.press("\x1b[B", "Bet €20 ▸ Change bet")
	g.press("-", "▸ Bet €10")
	g.lacks("no side bets")
	g.press("b", "Bet €500", "Another amount")
	g.leave("Rounds 0", "Balance €1,000.00")
}

func TestBadBetsChangeNothing(t *testing.T) {
	t.Parallel()
	g := withAda(t, "100").sit("10 6 9 10")
	for _, c := range []struct{ typed, reason string }{
		{"0", "zero"},
		{"0.50", "minimum"},
		{"501", "maximum"},
		{"200", "balance"},
		{"10.05", "€0.10"},
		{"1x", "not an amount"},
		{"99999999999999999999", "too much"},
	} {
		g.press(c.typed+enter, c.reason, "€100.00")
		g.press(termtest.Esc, "Change bet")
	}
	g.leave("Rounds 0", "Balance €100.00")
}

func TestBrokePlayerTopsUp(t *testing.T) {
	t.Parallel()
	g := withAda(t, "10").deal("10 10 8 9 10 6 9 10")
	g.press("s", "▸ Top up", "Switch account", "Leave", "€0.00")
	g.lacks("Bet again")
	g.press(enter, "Amount")
	g.press(enter, "▸ Yes", "€500.00")
	g.press("n", "Switch account")
	g.topUp("50", "€50.00")
	g.press(enter, "You have 19")
	g.leave("Top-ups €50.00", "Balance €40.00")
}

func TestTopUpUnblocksADouble(t *testing.T) {
	t.Parallel()
	g := withAda(t, "15").deal("6 6 5 10 9 10")
	g.see("Top up t", "you have €5")
	g.lacks("Double d")
	g.press("d", "top up first")
	g.topUp("5", "€10.00")
	g.see("Double d")
	g.press("d", "win +€20")
	g.leave("Net +€20.00", "Balance €40.00")
}

func TestTopUpUnblocksInsurance(t *testing.T) {
	t.Parallel()
	g := withAda(t, "10").deal("10 A 9 K")
	g.see("Insurance", "▸ No", "Top up t")
	g.lacks("Yes")
	g.topUp("5", "€5.00")
	g.see("Yes, insure", "▸ No")
	g.press("y", "Bet again")
	g.leave("Rounds 1", "Balance €15.00")
}

func TestASmallBalanceIsNotStakedWhole(t *testing.T) {
	t.Parallel()
	g := withAda(t, "7").sit("10 6 9 10")
	g.see("▸ Bet €1", "from €1 to €7")
	g.press("+", "No more chips that way")
	g.press("b", "Type a bet, from €1 to €7")
	g.press("600"+enter, "Bet €1 to €7")
}

func TestKeysThatDoNothingNowSayWhy(t *testing.T) {
	t.Parallel()
	g := withAda(t, "100").sit("10 6 9 10")
	g.press("x", "This table has no side bets")
	g.press(enter, "You have 19")
	g.press("m", "it is your turn")
}

func TestWithdrawingStartsOnNo(t *testing.T) {
	t.Parallel()
	g := withAda(t, "100").sit("10 6 9 10")
	g.press("m")
	g.choose("Withdraw", "Enter takes it all")
	g.press(enter, "▸ No", "€0.00")
	g.press("y", "Withdrew €100.", "smallest bet")
}
