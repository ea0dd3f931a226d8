//go:build unix

package screen_test

import (
	"context"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

// join makes an account on the server, and seats it at the bet.
func join(t *testing.T, server *gametest.Server, name string, size termtest.Size) gametest.Game {
	t.Helper()
	g := gametest.Launch(t, size, screen.Play, server.Options())
	g.See("New account")
	g.Press("2", "Name:")
	g.Press(name+enter, "Password:")
	g.Press(gametest.Password, "*************")
	g.Press(enter, "Again:")
	g.Press(gametest.Password, "*************")
	g.Press(enter, "Deal €")
	return g
}

// adaAndBob seats Ada, who is the host, and Bob, on the smallest screen.
func adaAndBob(t *testing.T, server *gametest.Server) (ada, bob gametest.Game) {
	t.Helper()
	ada = join(t, server, "Ada", gametest.Standard)
	bob = join(t, server, "Bob", gametest.Smallest)
	ada.See("Bob sits down.")
	return ada, bob
}

func TestTwoPeopleAndABotShareATable(t *testing.T) {
	t.Parallel()
	ada, bob := adaAndBob(t, gametest.Serve(t))
	bob.Press("25", "Bet € 25")
	ada.Press(enter, "Waiting for Bob to bet · ", "You bet €10 on the next round")
	bob.Press(enter, "Deal €25")
	bob.Press(enter, "Dealer", "Ada")
	ada.WaitUntil(regexp.MustCompile(`(?s)12 +\(10\).*19 +\(25\).*Basic .* Bob`).MatchString)
	ada.See("Your turn", "▸ 5", "Dealer 6", "│2 │K │", "Stand s")
	ada.Press("sy", "Waiting for Bob")
	bob.See("Your turn", "▸ 19", "Stand s")
	bob.Press("s", "Deal €", "You win €25", "€1,025.00")
	ada.See("Deal €", "busts 25", "€1,010.00")

	ada.Press("m", "Change the table")
	ada.Press("6", "Smallest bet")
	ada.Press("2", "New value:")
	ada.Press("50" + enter)
	bob.See("Deal €50")
	bob.Press("m", "Scoreboard")
	bob.Press("5", "Scoreboard: this table", "Bob (you)", "Rounds", "Right is the share")
	bob.Leave("Bob leaves the table.")
	ada.See("Bob leaves.")
}

func TestATakenNameIsRefusedAtTheName(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	join(t, server, "Ada", gametest.Standard)
	options := server.Options()
	options.Password = gametest.Password
	g := gametest.Launch(t, gametest.Smallest, screen.Play, options)
	g.See("New account")
	g.Press("2", "Name:")
	g.Press("Ada"+enter, "An account has that name", "log in if it is yours", "Name: Ada")
}

func TestNewsPushesOutOlderNews(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	ada := join(t, server, "Ada", gametest.Standard)
	for _, name := range []string{"Bob", "Cy"} {
		if output, code := gametest.NewCasino(t).Pipe("new "+name+" 500\n"+gametest.Password+"\n", "join", server.URL); code != 0 {
			t.Fatalf("exit code %d: %s", code, output)
		}
	}
	ada.See("Cy sits down.", "Cy leaves.")
	ada.Lacks("Bob")
	ada.Lacks("Welcome")
}

func TestJoinOpensTheScreen(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	join(t, server, "Ada", gametest.Standard).Leave()
	g := gametest.NewCasino(t).Open("join", server.URL, "--account", "Ada", "--pace", "instant")
	g.See("Password:")
	g.Press(gametest.Password+enter, "Deal €")
	g.Leave("Ada leaves the table.")
}

func TestPlainModeTellsOfTheClock(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	byLines := func(ctx context.Context, in, out *os.File, o game.Options) error {
		return plain.Play(ctx, in, out, out, o)
	}
	bob := gametest.Launch(t, gametest.Standard, byLines, server.Options())
	bob.See("Who is playing?")
	bob.Send("new Bob 500" + enter)
	bob.See("Password for Bob:")
	bob.Send(gametest.Password + enter)
	bob.See("Once more:")
	bob.Send(gametest.Password + enter)
	bob.See("Your bet")
	bob.Send("set turn 2s" + enter)
	bob.See("2s a turn")
	ada := join(t, server, "Ada", gametest.Standard)
	ada.Press(enter, "Waiting for Bob to bet")
	bob.See("You have 2 seconds.")
	bob.Lacks("You placed no bet in time")
	server.Clock.Advance(2 * time.Second)
	bob.See("You placed no bet in time")
}

func TestTheClockRunsWhileABetIsTyped(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	ada, bob := adaAndBob(t, server)
	ada.Press(enter)
	bob.See("Your bet · 60s")
	bob.Press("2", "Bet € 2")
	server.Clock.Advance(15 * time.Second)
	bob.See("Your bet · 45s", "Bet € 2")
}

func TestTheClockTakesATurn(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	ada := join(t, server, "Ada", gametest.Standard)
	ada.Press(enter, "Your turn · 60s", "Stand s")
	server.Clock.Advance(time.Minute)
	ada.WaitGone("Stand")
	// A key that was meant for the lost turn only ends the pause that follows it.
	ada.Press(enter, "Deal €")
	ada.Leave("Rounds 1")
}
