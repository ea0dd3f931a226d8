package game_test

import (
	"slices"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// standingPat bets the most in every round, declines every offer and stands.
var standingPat = slices.Repeat([]string{"bet max", "no", "stand"}, 21)

func TestAChallengeRefusesHelpAndChanges(t *testing.T) {
	t.Parallel()
	for reason, lines := range map[string][]string{
		"There are no hints in the challenge":   {"hint", "chart", "count", "coach always", "count-mode show"},
		"There are no top-ups in the challenge": {"topup 50"},
		"The table is fixed in the challenge":   {"spots 2", "bet 10 and 10", "side 21+3 5", "bots basic", "table vegas-strip", "aces ask"},
		"That is for your own table":            {"stats", "history", "withdraw 5", "login Ada", "challenge other"},
	} {
		options := asAda(gametest.WithAda(t, "77"), "")
		for _, line := range lines {
			pipe(t, options, "challenge a", line).says("Round 1 of 21", reason, "Round 1 of 21, stage 1. Chips €1,000.00")
		}
	}
}

func TestTheCoachIsSilentInAChallenge(t *testing.T) {
	t.Parallel()
	out := pipe(t, asAda(gametest.WithAda(t, "77"), ""), slices.Concat([]string{"coach always", "challenge a"}, standingPat[:30])...)
	out.says("Round 11 of 21, stage 2.")
	out.lacks("Values:")
	out.lacks("Coach:")
}

func TestAChallengeLeavesTheOwnTableAsItWas(t *testing.T) {
	t.Parallel()
	pipe(t, asAda(gametest.WithAda(t, "77"), "10 10 10 9"), "challenge a", "bet 100", "back", "history", "bet 10", "stand", "challenge a", "stand", "quit").says(
		"You have 17", "Challenge a waits for you at round 1 of 21", "Balance €77.00", "not finished a round", "You win €10",
		"Round 1 goes on, with €100", "Round 2 of 21, stage 1. Chips €900.00", "Rounds      1", "Balance     €87.00", "waits for you at round 2 of 21",
	)
}

func TestAChallengeEndsInSentencesAndCountsOnce(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "77"), "")
	pipe(t, options, "result a").says("You have not finished challenge a")
	pipe(t, options, slices.Concat([]string{"challenge A"}, standingPat, []string{"1", "back"})...).says(
		"Round 21 of 21, stage 3.", "Challenge a is over after 21 rounds. You end with €2,525.00", "Right decisions: 11 of 19, or 57%.",
		"Your 8 mistakes cost €741.77", "would have made +€2,775.00", "twentyone challenge a\n--+-+-+\n",
		"1: Round 6: Standing on hard 14 v 7", "Which?", "Round 6", "Which?", "Balance €77.00",
	)
	pipe(t, options, "challenge a", "bet 10", "stand", "back", "result a").says("This is a replay", "Chips €990.00", "You end with €2,525.00")
}

func TestTheChallengeWithoutACodeIsTodays(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "77"), "")
	options.Clock = clockwork.NewFakeClockAt(time.Date(2031, 5, 4, 23, 0, 0, 0, time.UTC))
	pipe(t, options, "challenge").says("Ada sits at challenge 2031-05-04")
}

func TestOnlyCertaintyIsNoneOrAll(t *testing.T) {
	t.Parallel()
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.204: "20%", 0.999: ">99%", 1: "100%"} {
		if got := game.Chance(chance); got != want {
			t.Errorf("Chance(%v) is %s, not %s", chance, got, want)
		}
	}
}

func TestLinesNameAnotherUnfinishedChallenge(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "77"), "")
	pipe(t, options, "challenge a", "bet 10").lacks("unfinished")
	pipe(t, options, "challenge a").lacks("unfinished")
	pipe(t, options, "challenge").says("Challenge a is unfinished, at round 1 of 21", "then challenge a.")
}
