//go:build unix

package screen_test

import (
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

func TestAChangeThatWaitsStaysUnderTheCards(t *testing.T) {
	t.Parallel()
	ada, bob := adaAndBob(t, gametest.Serve(t))
	bob.Press(enter, "You bet €10")
	ada.Press("m", "Change the table")
	ada.Press("6", "Smallest bet")
	ada.Press("2", "New value:")
	ada.Press("5"+enter, "From the next round")
	bob.See("From the next round: bets €5 to €500.")
	ada.Leave()
	bob.See("Your turn", "Stand s", "From the next round: bets €5 to €500.")
	bob.Press("q", "Leave in mid-round?")
}

func TestALongChangeShowsItsLimitsAndWhereTheRestIs(t *testing.T) {
	t.Parallel()
	ada, bob := adaAndBob(t, gametest.Serve(t))
	bob.Press(enter, "You bet €10")
	ada.Press("m", "Change the table")
	ada.Press("6", "Smallest bet")
	ada.Press("6", "New value:")
	ada.Press("vegas-strip"+enter, "From the next round")
	bob.See("From the next round: bets €", "This table.")
	bob.Press("m", "This table")
	bob.Press("1", "From the next round: bets €", "side bets.")
}

func TestAnAwayPlayerComesBack(t *testing.T) {
	t.Parallel()
	server := gametest.Serve(t)
	ada, bob := adaAndBob(t, server)
	ada.Press(enter, "Waiting for Bob")
	server.Clock.Advance(time.Minute)
	ada.See("Stand s")
	ada.Press("s", "Stand on 10?")
	ada.Press("y", "Deal €")
	ada.Press(enter, "Waiting for Bob")
	server.Clock.Advance(time.Minute)
	bob.See("You are away. Press i for I'm back.")
	bob.Press("i", "Welcome back.")
	bob.WaitGone("You are away")
}

// seatedElsewhere returns the options of Ada's game, who has a seat at table 2 and asks for another.
func seatedElsewhere(t *testing.T, server *gametest.Server, wanted string) game.Options {
	t.Helper()
	options := server.Options()
	if err := options.Server.Register("Ada", gametest.Password, 0); err != nil {
		t.Fatal(err)
	}
	id, err := options.Server.Open(false)
	if err != nil {
		t.Fatal(err)
	}
	seat, err := options.Server.Join(id, false, blackjack.AcesAuto)
	if err != nil {
		t.Fatal(err)
	}
	seat.Close()
	options.Account = "Ada"
	options.Password = gametest.Password
	options.Server.Table = wanted
	return options
}

func TestSittingDownWhileSeatedOffersToMove(t *testing.T) {
	t.Parallel()
	g := gametest.Launch(t, gametest.Smallest, screen.Play, seatedElsewhere(t, gametest.Serve(t), "1"))
	g.See("Move to another table?", "seat at table 2")
	g.Press("y", "Welcome to Main table", "Deal €")
}

func TestOpeningATableWhileSeatedOffersToMove(t *testing.T) {
	t.Parallel()
	options := seatedElsewhere(t, gametest.Serve(t), "9")
	g := gametest.Launch(t, gametest.Standard, screen.Play, options)
	g.See("Open a table")
	g.Press("5", "Move to another table?")
	g.Press("n", "Open a table")
	if tables, err := options.Server.Tables(); err != nil || len(tables) != 2 {
		t.Errorf("after a no, there are %d tables: %v", len(tables), err)
	}
	g.Press("5", "Move to another table?")
	g.Press("y", "Welcome to Table 3")
}
