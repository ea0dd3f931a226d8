//go:build unix

package ui_test

import (
	"encoding/json"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const sharedPassword = "correct horse"

// serve starts a server with one bot at its table, and returns its address.
func serve(t *testing.T) string {
	t.Helper()
	store, err := account.NewStore(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s, err := server.New(server.Options{Store: store, Setup: shared.Setup{Table: ruleset.Classic(), Turn: time.Minute, Bots: []string{"basic"}}})
	if err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(s)
	t.Cleanup(func() {
		s.Close()
		site.Close()
	})
	return site.URL
}

func (c *casino) join(url, name string, size termtest.Size) game {
	c.tb.Helper()
	g := game{termtest.Start(c.tb, size, []string{"TWENTYONE_DATA=" + c.data}, c.binary, "join", url, "--pace", "instant"), c.tb}
	g.see("New account")
	g.press("2", "Name:")
	g.press(name+enter, "Password:")
	g.press(sharedPassword, "*************")
	g.press(enter, "Again:")
	g.press(sharedPassword, "*************")
	g.press(enter, "Change bet")
	return g
}

// insist presses a key until it has its effect: one that comes just after the question is dropped.
func (g game) insist(key string, done func(screen string) bool) {
	g.tb.Helper()
	for tries := 0; !done(g.Screen()); tries++ {
		if tries == 50 {
			g.tb.Fatalf("%q does nothing at\n%s", key, g.Screen())
		}
		g.press(key)
		<-time.After(200 * time.Millisecond)
	}
}

func has(words string) func(string) bool {
	return func(screen string) bool { return strings.Contains(screen, words) }
}

func TestTwoPeopleAndABotShareATable(t *testing.T) {
	c, url := newCasino(t), serve(t)
	ada, bob := c.join(url, "Ada", standard), c.join(url, "Bob", smallest)
	ada.see("Bob sits down.")
	bob.press("25", "Bet € 25")
	ada.press(enter, "Waiting for Bob to bet · ", "You bet €10 on the next round")
	bob.press(enter, "Dealer", "Ada")
	ada.WaitUntil(regexp.MustCompile(`Bob .*(€25|€37\.50|push)`).MatchString) // a blackjack may have settled it
	for tries := 0; !has("Bet again")(ada.Screen()) || !has("Bet again")(bob.Screen()); tries++ {
		if tries == 50 {
			t.Fatalf("the round does not end:\n%s\n%s", ada.Screen(), bob.Screen())
		}
		for _, g := range []game{ada, bob} {
			if screen := g.Screen(); has("Yes, ")(screen) {
				g.press("n")
			} else if has("Your turn")(screen) {
				g.press("s")
			}
		}
		<-time.After(200 * time.Millisecond)
	}
	ada.insist("m", has("Change the table"))
	ada.press("6", "Smallest bet")
	ada.press("2", "New value:")
	ada.press("50" + enter)
	bob.see("Bet €50")
	bob.insist("m", has("Scoreboard"))
	bob.press("5", "Rounds", "Skill", "Right is the share")
	bob.press("q", "Bob leaves the table.")
	if code := bob.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
	ada.see("Bob leaves.")
}

func TestATakenNameIsRefusedAtTheName(t *testing.T) {
	c, url := newCasino(t), serve(t)
	c.join(url, "Ada", standard)
	g := game{termtest.Start(t, smallest, []string{"TWENTYONE_DATA=" + c.data, "TWENTYONE_PASSWORD=" + sharedPassword}, c.binary, "join", url), t}
	g.see("New account")
	g.press("2", "Name:")
	g.press("Ada"+enter, "An account has that name", "NAME`", "Name: Ada")
}

func TestNewsPushesOutOlderNews(t *testing.T) {
	c, url := newCasino(t), serve(t)
	ada := c.join(url, "Ada", standard)
	for _, name := range []string{"Bob", "Cy"} {
		cmd := c.command("join", url)
		cmd.Stdin = strings.NewReader("new " + name + " 500\n" + sharedPassword + "\n")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	ada.see("Cy sits down.", "Cy leaves.")
	if screen := ada.Screen(); has("Bob")(screen) || has("Welcome")(screen) {
		t.Errorf("old news stays:\n%s", screen)
	}
}

func TestAScriptPlaysAShoeAndVerifiesIt(t *testing.T) {
	c, url := newCasino(t), serve(t)
	run := func(input string, code int, args []string, want ...string) string {
		t.Helper()
		cmd := c.command(args...)
		cmd.Stdin = strings.NewReader(input)
		out, _ := cmd.CombinedOutput()
		for _, words := range want {
			if !strings.Contains(string(out), words) || cmd.ProcessState.ExitCode() != code {
				t.Fatalf("%v: want %q and exit code %d, got %d:\n%s", args, words, code, cmd.ProcessState.ExitCode(), out)
			}
		}
		return string(out)
	}
	run("new Ada 500\n"+sharedPassword+"\ntopup 20\n"+strings.Repeat("bet 10\nno\nstand\n", 10)+"set turn 20\nscores\n", 0, []string{"join", url, "--coach", "review"},
		"You have €520.00", "shuffle verified", "20s a turn", "1. Ada", "Rounds      10", "Where the net came from")
	run("wrong\n", 2, []string{"join", url, "--account", "Ada"}, "twentyone account password")
	run(sharedPassword+"\nopen private\nlobby\nopen private\nset das no\nset das yes\n", 0, []string{"join", url, "--account", "Ada"},
		"Type lobby first", "Its code is", "From the next round: double after split.")
	run("", 2, []string{"verify", url, "--table-id", "2"}, "--code")

	var verdict client.Verdict
	if err := json.Unmarshal([]byte(run("", 0, []string{"verify", url, "--json"}, `"verified": true`)), &verdict); err != nil {
		t.Fatal(err)
	}
	shoe := verdict.Shoes[0]
	run("", 0, []string{"verify", url, "--commitment", shoe.Commitment, "--seen", shoe.Dealt[2].String() + " " + shoe.Dealt[3].String()}, "begin at card 3", "Verified: 1 shoe")
	run("", 2, []string{"verify", url, "--commitment", shoe.Commitment[:8]}, "64 hex digits")
	run("new dealer 5\n"+sharedPassword+"\n", 0, []string{"join", url}, "mistaken for")
	run("", 1, []string{"verify", url, "--seen", "As As As"}, "NOT VERIFIED", "no shoe dealt those cards")
	forged := filepath.Join(t.TempDir(), "proof.json")
	if err := os.WriteFile(forged, []byte(`{"commitment":"`+shoe.Commitment+`","secret":"`+shoe.Commitment+`","decks":1}`), 0o600); err != nil {
		t.Fatal(err)
	}
	run("", 1, []string{"verify", forged}, "does not match")
}

func TestPlainModeTellsOfTheClock(t *testing.T) {
	c, url := newCasino(t), serve(t)
	g := game{termtest.Start(t, standard, []string{"TWENTYONE_DATA=" + c.data}, c.binary, "join", url, "--plain"), t}
	g.see("Who is playing?")
	g.Send("new Bob 500" + enter)
	g.see("Password for Bob:")
	g.Send(sharedPassword + enter)
	g.see("Once more:")
	g.Send(sharedPassword + enter)
	g.see("Your bet")
	ada := c.join(url, "Ada", standard)
	g.Send("set turn 2s" + enter)
	g.see("2s a turn")
	ada.insist(enter, func(screen string) bool { return !has("Change bet")(screen) })
	g.WaitUntil(regexp.MustCompile(`You have \d seconds?\.`).MatchString)
	g.see("You placed no bet in time")
}

func TestTheClockRunsWhileABetIsTyped(t *testing.T) {
	c, url := newCasino(t), serve(t)
	ada, bob := c.join(url, "Ada", standard), c.join(url, "Bob", smallest)
	ada.see("Bob sits down.")
	ada.press(enter)
	bob.see("Your bet · ")
	bob.insist("2", has("Bet € 2"))
	clock := regexp.MustCompile(`Your bet · \d+s`)
	before := clock.FindString(bob.Screen())
	bob.WaitUntil(func(screen string) bool { return clock.MatchString(screen) && clock.FindString(screen) != before })
}
