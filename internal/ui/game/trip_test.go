package game_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

func TestATripIsForTheBetInHand(t *testing.T) {
	t.Parallel()
	options := asAda(gametest.WithAda(t, "1000"), "10 J Q K 10 J")
	out := pipe(t, options, "spots 2", "bet 20 and 30", "stand", "stand", "trip 200 0.05 250", "balance")
	out.says("You take €200, and play for 0.05 hours or until you have €250.", "You reach €250 and stop on",
		"Rounds in a full trip: 5.", "You bet €25, the average of your stakes, on each of 2 spots at this table.", "Balance €1,000.00")
}

func TestATripIsPlannedAtEitherKindOfTable(t *testing.T) {
	t.Parallel()
	eachTable(t, func(t *testing.T, options game.Options) {
		pipe(t, options, "trip 20 0.01").says("You take €20, and play for 0.01 hours.", "You come home ahead on", "You bet €10 a round at this table.")
	})
}

func TestATripThatCannotBePlayedIsExplained(t *testing.T) {
	t.Parallel()
	out := pipe(t, asAda(gametest.WithAda(t, "1000"), ""), "trip 5", "trip 500 soon", "trip 500 8 100", "trip 1 2 3 4")
	out.says("€5 does not cover one bet of €10.", "Write it as 8 or 2.5.", "to win €100, make it €600.", "Type trip 500 8")
	out.lacks("You take")
}
