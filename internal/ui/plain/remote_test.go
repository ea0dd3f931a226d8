package plain_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/online/client"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
)

// playAShoe has Ada play ten rounds, which is more than the shoe holds.
func playAShoe(t *testing.T, server *gametest.Server) {
	t.Helper()
	options := server.Options()
	options.Coach = new(config.CoachReview)
	input := "new Ada 500\n" + gametest.Password + "\ntopup 20\n" + strings.Repeat("bet 10\nno\nstand\n", 10) + "set turn 20\nscores\nscores all\n"
	var out strings.Builder
	if err := plain.Play(t.Context(), strings.NewReader(input), &out, &out, options); err != nil {
		t.Fatalf("%v\n%s", err, &out)
	}
	for _, want := range []string{"You have €520.00", "shuffle verified", "20s a turn", "1. Ada (you)", "this table, by skill", "all tables, by skill", "Rounds      10", "Where the net came from"} {
		if !strings.Contains(out.String(), want) {
			t.Fatalf("want %q:\n%s", want, &out)
		}
	}
}

func TestAScriptPlaysAShoeAndVerifiesIt(t *testing.T) {
	c := gametest.NewCasino(t)
	server := gametest.Serve(t)
	url := server.URL
	run := func(input string, code int, args []string, want ...string) string {
		t.Helper()
		out, got := c.Pipe(input, args...)
		for _, words := range want {
			if !strings.Contains(out, words) || got != code {
				t.Fatalf("%v: want %q and exit code %d, got %d:\n%s", args, words, code, got, out)
			}
		}
		return out
	}
	playAShoe(t, server)
	run("wrong\n", 2, []string{"join", url, "--account", "Ada"}, "make an account if you are new here")
	run(gametest.Password+"\nopen private\nlobby\nopen private\nset das no\nset das yes\n", 0, []string{"join", url, "--account", "Ada"},
		"Type lobby first", "Its code is", url+"/#invite/", "From now on: double after split.")
	run("", 2, []string{"verify", url, "--table-id", "2"}, "--code")

	var verdict client.Verdict
	if err := json.Unmarshal([]byte(run("", 0, []string{"verify", url, "--json"}, `"verified": true`)), &verdict); err != nil {
		t.Fatal(err)
	}
	shoe := verdict.Shoes[0]
	run("", 0, []string{"verify", url, "--commitment", shoe.Commitment, "--seen", shoe.Dealt[2].String() + " " + shoe.Dealt[3].String()}, "begin at card 3", "Verified: 1 shoe")
	run("", 2, []string{"verify", url, "--commitment", shoe.Commitment[:8]}, "64 hex digits")
	run("new dealer 5\n"+gametest.Password+"\n", 0, []string{"join", url}, "mistaken for")
	run("", 1, []string{"verify", url, "--seen", "As As As"}, "NOT VERIFIED", "no shoe dealt those cards")
	forged := filepath.Join(t.TempDir(), "proof.json")
	if err := os.WriteFile(forged, []byte(`{"commitment":"`+shoe.Commitment+`","secret":"`+shoe.Commitment+`","decks":1}`), 0o600); err != nil {
		t.Fatal(err)
	}
	run("", 1, []string{"verify", forged}, "does not match")
}
