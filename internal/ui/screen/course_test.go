//go:build unix

package screen_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// playExam has each question of the final test answered, up to the report card. The pupil is given
// the screen, and the keys with which a careless one would answer it.
func playExam(g gametest.Game, pupil func(screen, careless string) string) {
	answers := [][2]string{
		{"Report card", ""}, {"See how you did", enter}, {"Some had no room", enter}, {"What is the running count?", "0" + enter},
		{"can bust it", "h"}, {"▸ No", "n"}, {"Stand s", "s"}, {"Deal €", enter},
	}
	var answered string
	for {
		var keys string
		g.WaitUntil(func(screen string) bool {
			// A number that is being typed is no new question.
			if screen == answered || (strings.Contains(answered, "running count?") && strings.Contains(screen, "running count?")) {
				return false
			}
			for _, answer := range answers {
				if strings.Contains(gametest.OneLine(screen), answer[0]) {
					keys, answered = answer[1], screen
					return true
				}
			}
			return false
		})
		if keys == "" {
			return
		}
		g.Press(pupil(gametest.OneLine(answered), keys))
	}
}

// playCarelessly bets the least, stands where it can, and guesses the count.
func playCarelessly(g gametest.Game) {
	playExam(g, func(_, careless string) string { return careless })
}

func TestGoldenCourse(t *testing.T) {
	t.Parallel()
	for _, size := range sizes {
		t.Run(nameOf(size), func(t *testing.T) {
			t.Parallel()
			c := gametest.WithAda(t, "100")
			c.Pipe("login Ada\npace instant\n")
			c.Size = size
			g := c.Open("train", "--account", "Ada", "--theme", "outline", "--seed", "1")
			var album strings.Builder
			keep := func(title, keys string, want ...string) {
				g.Press(keys, want...)
				fmt.Fprintf(&album, "-- %s --\n%s\n", title, g.Screen())
			}
			g.See("Next: The rules.")
			keep("lesson", enter, "Page 1 of 8", "Skip the lesson")
			keep("question", "s", "What is this hand worth?", "6 to go")
			for i, key := range "bcbbab" {
				g.Press(string(key), "Right.", fmt.Sprintf("%d right", i+1))
				if i < 5 {
					g.Press(enter, "?", " a ")
				}
			}
			keep("result", enter, "Passed. Next: Hard totals.", "The path")
			g.Press("n", "Page 1 of 2")
			keep("chart", enter, "To pass: 18 of 20.", "Page 2 of 2")
			keep("path", termtest.Esc, "Next: Hard totals.", "Free drills", "no ace counts 11")
			g.Press("9", "Page 1 of 2")
			g.Press("s", "About 6 decks left")
			playCarelessly(g)
			keep("report card", "", "Not yet.", "Try again", "Mistakes")
			g.Press("m", "Your mistakes", "Round ")
			matchesGolden(t, "course_"+nameOf(size), album.String())
		})
	}
}

// perfectAnswers are the bets, the keys of the moves, and the running counts that the final test wants with seed 1.
const perfectAnswers = `
€10 s €10 h €10 €10 h h -3 €10 n h h h s €10 h s €10 h s €10 h s 6 €10 s €20 h h s 11 €20 d €40 h h 13 €40 s €40 s 11
€40 s €40 h s €40 €20 s 2 €10 d €10 h 0 €10 d €20 h -2 €10 s`

func TestGoldenPassedReportCard(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "100")
	c.Pipe("login Ada\npace instant\n")
	g := c.Open("train", "course", "test", "--account", "Ada", "--theme", "felt", "--seed", "1")
	g.See("Page 1 of 2")
	g.Press("s", "Deal €10")
	answers := strings.Fields(perfectAnswers)
	playExam(g, func(screen, careless string) string {
		if strings.Contains(screen, "See how you did") || strings.Contains(screen, "Some had no room") {
			return careless
		}
		keys := answers[0]
		if _, offered, isBet := strings.Cut(screen, "Deal €"); isBet && careless == enter {
			// The bets have two digits each, so they compare as text.
			switch wanted := strings.TrimPrefix(keys, "€"); {
			case offered[:2] < wanted:
				return "+"
			case offered[:2] > wanted:
				return "-"
			}
			keys = enter
		} else if strings.Contains(screen, "running count?") {
			keys += enter
		}
		answers = answers[1:]
		return keys
	})
	g.See("Report card", "P A S S E D", "33 of 33", "8 of 8", "23 of 23")
	matchesGolden(t, "passed_80x24", g.Screen()+"\n")
}

func TestTheFinalTestFromTheGameGivesNoHelpAndCanBeLeft(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("2")
	g.Press("m")
	g.Choose("Train", "The course")
	g.Press("9", "Page 1 of 2")
	g.Press("s", "€5,000.00", "Deal €10")
	g.Press("?", "Help: the keys")
	g.Press(" ", "the test ends unmarked, and does not resume")
	g.Press(termtest.Esc, "Deal €10")
	g.Press("g", "no hints in the final test")
	g.Press("t", "no top-ups in the final test")
	g.Press("q", "Leave the test? It is not kept")
	g.Press(termtest.Esc, "Deal €10")
	g.Press("m")
	g.Choose("Leave the test", "Leave the test? It is not kept")
	g.Press("y", "The course", "20 rounds")
	g.Press("9", "Page 1 of 2")
	g.Press("s", "€5,000.00", "Deal €10")
	playCarelessly(g)
	g.Press("p", "The course", "not yet")
	g.Leave("Ada leaves the table.", "€100.00")
}

func TestTheFinalTestWritesOutCardsThatHadNoRoom(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "100")
	c.Pipe("login Ada\npace instant\n")
	c.Size = gametest.Smallest
	c.Size.Height = 13
	g := c.Open("train", "course", "test", "--account", "Ada", "--seed", "1")
	g.See("Page 1 of 2")
	g.Press("s", "Deal €10")
	g.Press(enter, "Stand")
	g.Press("s", "Some had no room", "Q♦ 8♦ K♠ 7♠ 3♣ 9♦ K♣ J♦ 8♦")
}

func TestLeavingTheProgramFromTheFinalTestSaysThatItIsNotKept(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("2")
	g.Press("m", "course")
	g.Choose("Train", "The course")
	g.Press("9", "is not kept")
	g.Press("s", "Deal €10")
	g.Press("q", "Leave the test?")
	g.Leave("You left the final test, so it is not kept.")
}
