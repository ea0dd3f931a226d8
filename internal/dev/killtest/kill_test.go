package killtest

import (
	"flag"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
)

var kills = flag.Int("kills", 20, "how many times to kill the game")

// moves makes progress from any prompt: what is not legal changes nothing.
const moves = "bet 10\nyes\nsplit\nhit\nstand\nstand\nbet 7.50\nno\nsplit\ndouble\ntopup 1.23\nstand\nstand\n"

// laterGames take turns once half of the kills are done. Until then the journal is in format 1.
var laterGames = [][]string{
	{"--spots", "3"},
	{"--spots", "2", "--hole-card", "obo", "--double-any-cards", "--payout", "7:5"},
	{"--spots", "3", "--surrender", "early-ten", "--payout", "2:1", "--bots", "novice"},
}

var betPrompt = regexp.MustCompile(`^Balance (\S+)\. Your bet`)

func TestAKilledGameLosesAndGainsNothing(t *testing.T) {
	f, random := withAda(t), rand.New(rand.NewPCG(21, 0))
	saved, open, results := 1, 0, 0
	for kill := range *kills {
		var flags []string
		if kill >= *kills/2 {
			flags = laterGames[kill%len(laterGames)]
		}
		printed := f.playUntilKilled(1+random.IntN(120), flags)
		records := f.records()
		results += f.checkSaved(printed, records[saved-1:])
		saved = len(records)
		if f.checkBooks() {
			open++
		}
		f.run("account", "check")
	}
	f.run("play", "--plain", "--account", "Ada") // Each earlier game proved the lock free for the one before.
	if results == 0 {
		t.Error("no result was ever printed")
	}
	if past := string(f.run("history", "--account", "Ada")); strings.Contains(past, "incomplete") {
		t.Errorf("a round was not resumed:\n%s", past)
	}
	if !slices.ContainsFunc(f.records(), func(r account.Record) bool { return strings.Contains(r.Note, " more-bets=") }) {
		t.Error("no round had several spots")
	}
	t.Logf("%d kills, %d of them in a round; %d records, %d printed balances", *kills, open, saved, results)
}

// playUntilKilled kills a game once that many lines are read, while its input
// keeps flowing. It returns all that the game printed.
func (f folder) playUntilKilled(lines int, flags []string) (printed []string) {
	g, fed := f.play(flags...), make(chan struct{})
	go func() {
		defer close(fed)
		for err := error(nil); err == nil; {
			_, err = io.WriteString(g.input, moves)
		}
	}()
	for g.output.Scan() {
		printed = append(printed, g.output.Text())
		if len(printed) == lines {
			f.must(g.Process.Kill())
		}
	}
	err := g.Wait()
	<-fed
	if all := strings.Join(printed, "\n"); err == nil || len(printed) < lines || strings.Contains(all, "error:") {
		f.Fatalf("the game ended by itself, with %v:\n%s", err, all)
	}
	return printed
}

func (f folder) records() (all []account.Record) {
	store, err := account.NewStore(f.dir)
	f.must(err)
	info, err := store.Find("Ada")
	f.must(err)
	for r, err := range store.Records(info.ID) {
		f.must(err)
		all = append(all, r)
	}
	return all
}

// checkSaved compares a game's output with its records, which start with the
// one before it. Every balance between rounds that was printed
// must be there, in order, and at most one more. It counts the balances.
func (f folder) checkSaved(printed []string, records []account.Record) int {
	var shown, saved []string
	for _, line := range printed {
		if match := betPrompt.FindStringSubmatch(line); match != nil {
			shown = append(shown, match[1])
		}
	}
	for _, r := range records {
		if r.Staked == 0 {
			saved = append(saved, r.Balance.String())
		}
	}
	shown, saved = slices.Compact(shown), slices.Compact(saved)
	if len(saved) < len(shown) || len(saved) > len(shown)+1 || !slices.Equal(shown, saved[:len(shown)]) {
		f.Fatalf("the game printed the balances\n%v\nand saved\n%v", shown, saved)
	}
	return len(shown)
}

// checkBooks checks that balance + stakes = deposits + net, and reports whether
// a round is open.
func (f folder) checkBooks() bool {
	show := report[struct {
		Balance money.Cents `json:"balance_cents"`
		Staked  money.Cents `json:"staked_cents"`
	}](f, "account", "show", "Ada")
	stats := report[struct {
		Deposited money.Cents `json:"deposited_cents"`
		Net       money.Cents `json:"net_cents"`
		OpenNet   money.Cents `json:"open_net_cents"`
		Staked    money.Cents `json:"staked_cents"`
	}](f, "stats", "--account", "Ada")
	if show.Balance+show.Staked != stats.Deposited+stats.Net+stats.OpenNet || show.Staked != stats.Staked {
		f.Fatalf("the account has %+v, and its past adds up to %+v", show, stats)
	}
	return show.Staked > 0
}
