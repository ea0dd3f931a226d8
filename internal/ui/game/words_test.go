package game_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestATableIsChosenAndRemembered(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "")
	pipe(t, options, "tables", "table six-fiv", "table six-five", "table six-five").
		says("classic: bets €1 to €500", "six-five: bets", "You are at classic.", "six-five?", "You move to the six-five table", "You stay at the six-five table")
	pipe(t, options, "tables").says("You are at six-five.")
}

func TestWhatWouldDisturbARoundHasToWait(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"table six-five", "bots basic", "withdraw 5", "train"} {
		out := pipe(t, asAda(gametest.WithAda(t, "1000"), "10 6 9 10 8"), "bet 10", line, "stand", "tables")
		out.says("That has to wait: it is your turn.", "Balance €1,010.00", "You are at classic.")
		out.lacks("basic")
	}
}

func TestBotsComeAndGo(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "10 10 6 9 9 10 8")
	pipe(t, options, "bots novise", "bots basic", "bet 10", "stand", "bots none").
		says("novice", "At the table with you: basic.", "basic stands", "You have the table to yourself.")
	pipe(t, options, "bots basic", "bots none", "bet 10", "look").lacks("basic has")
}

func TestLevelsMayBeApartBySpaces(t *testing.T) {
	t.Parallel()
	pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "bots novice basic").says("At the table with you: novice and basic.")
}

func TestAccountsAreListedAndMadeFromTheTable(t *testing.T) {
	t.Parallel()
	pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "new Zed 100", "accounts", "withdraw all").
		says("Created Zed, with €100.00.", "Ada leaves the table.", "Ada: €1,000.00.", "Zed: €100.00.", "Withdrew €100. You have €0.00.")
}

func TestWithdraw(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "100"), "")
	pipe(t, options, "withdraw", "withdraw 101", "withdraw 40").
		says("written: withdraw AMOUNT", "You have only €100.00", "Withdrew €40. You have €60.00.")
	hasOnly(t, options, "Ada", "€60.00")
	pipe(t, options, "withdraw 60", "withdraw 1").says("You have €0.00.", "There is nothing to withdraw.")
}

func TestThePastIsToldInSentences(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "10 6 2 10 7 9 10 10 8 9")
	pipe(t, options, "history", "bet 10", "hit", "stand", "bet 25", "stand").says("You have not finished a round yet.")

	stats := pipe(t, options, "stats")
	stats.says("you played 2 rounds: you won 1, lost 1", "You wagered €35.00 and lost €15.00.")
	pipe(t, options, "history").says("Round 1", "Round 2", "Type replay")
	pipe(t, options, "history 1").lacks("Round 1")
	pipe(t, options, "history 0").says("from 1 to 100")
	pipe(t, options, "replay 1").says("Round 1", "Hitting hard 12 v 6 cost", "Dealer busts.", "Net +€10.00.")
	pipe(t, options, "replay").says("Round 2", "€25")
	pipe(t, options, "replay 3", "balance").says("round 3", "€985.00")

	chart := pipe(t, options, "chart")
	chart.says("Hard", "Soft")
	for _, page := range []transcript{stats, chart} {
		spoken, _, _ := strings.Cut(page.text, "Ada leaves")
		if strings.ContainsAny(spoken, "─│█▁\x1b") || strings.Contains(spoken, "  ") {
			t.Errorf("a page is drawn, not told:\n%s", spoken)
		}
	}
}

func TestADrillReturnsToTheTable(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "10 6 9 10 8")
	// Whichever hand is asked, one of "no" and "stand" answers it.
	pipe(t, options, "train juggling", "train strategy", "no", "stand", "quit", "bet 10", "stand").
		says("true-count", "Your cards:", "You answered", "Your bet", "Balance €1,010.00")
	pipe(t, options, "train", "no", "stand").says("Your cards:", "You answered", "Ada leaves the table.")
}

func TestPaceIsRemembered(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	pipe(t, asAda(c, ""), "pace slow", "pace casino").says("quick, instant or casino", "The pace is set to casino.")
	if settings, err := config.LoadSettings(c.Data); err != nil || settings.Pace != config.PaceCasino {
		t.Errorf("the saved pace is %v (%v)", settings.Pace, err)
	}
}

func TestCountModeIsRemembered(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "5 10 4 9")
	pipe(t, options, "count-mode show", "bet 10", "stand").says("The count mode is set to show.", "The running count is +1")
	pipe(t, options, "count-mode off").says("The running count is", "The count mode is set to off.")
	pipe(t, options).lacks("The running count is")
}

func TestOwnTableWordsAreRefusedAtASharedTable(t *testing.T) {
	t.Parallel()
	options := registered(t)
	for _, line := range []string{"stats", "history", "replay 1", "train", "withdraw 5", "bots basic"} {
		word := strings.Fields(line)[0]
		pipe(t, options, line).says(word[1:]+" is for a table of your own", "Balance €500.00")
	}
	pipe(t, options, "login Zoe", "bots basic", "table six-five").says("quit and join again", "set bots", "set table NAME")
	pipe(t, options, "tables", "table six-five", "pace quick", "count-mode show", "chart").
		says("is a command of the lobby", "That command is written: table.", "pace is set to quick", "The running count is", "Hard")
}
