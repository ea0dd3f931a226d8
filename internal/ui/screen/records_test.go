//go:build unix

package screen_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/pasttest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/screen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRecordsAreInTheGamesMenu(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	store := must(account.NewStore(c.Data))
	ada := must(store.Open(must(store.Find("Ada")).ID))
	opening := history.Opening{Bet: money.Euro, Rules: blackjack.Classic(), Sitting: 1}
	// These are more than a login reads, so the last sitting is told without a key being pressed.
	for range 300 {
		pasttest.Play(t, ada, pasttest.Scripted(t, opening, "A 9 K 9", ""))
	}
	pasttest.Play(t, ada, pasttest.Scripted(t, opening, "7 10 7 9 7", "hit"))
	must(0, ada.Close())

	g := c.Start("--account", "Ada")
	g.See("Last sitting: up €451 in 301 rounds.")
	g.Press("m", "Records")
	g.Press("r", "Ada's records", "301 fair rounds", "★ Three sevens")
	g.Press("h", "The household", "Who holds what")
	g.Press(termtest.Esc, "Ada's records")
	g.Press("r", "Replay a record")
	g.Choose("Three sevens", "step 1 of")
	g.Leave("€1,451.00")

	c.Size = termtest.Size{Width: 40, Height: 20}
	g = c.Start("--account", "Ada", "--theme", "felt")
	g.See("Deal")
	g.Press("mr", "Ada's records 301 fair rounds", "r replay h ranking Esc back q leave")
	g.Press("   ", "0 gold 0 silver 0 bronze")
	g.Press("h", "The household by highest winnings", "Ada ◂")
}

func TestANewRecordIsToldBetweenItsRoundAndThePrompt(t *testing.T) {
	t.Parallel()
	// Only a fair shoe earns a record, so what is asked here must hold for any cards: the win may be
	// a blackjack, or the shoe's last round. The chance that 60 rounds have no win is below one in a trillion.
	rounds := func(bet string) string { return strings.Repeat("bet "+bet+"\nno\nstand\n", 60) }
	out, _ := gametest.WithAda(t, "1000").Pipe(rounds("1")+rounds("10"), "--account", "Ada")
	_, atTen, _ := strings.Cut(out, "You bet €10.\n")
	firstWin := regexp.MustCompile(`(?s)[Yy]ou win (€1[05])\b.*?\nBalance`).FindStringSubmatch(atTen)
	if firstWin == nil {
		t.Fatalf("no bet of €10 won in:\n%s", out)
	}
	said, amount := strings.Split(firstWin[0], "\n"), firstWin[1]
	if beforePrompt := said[len(said)-2]; !strings.Contains(beforePrompt, "New record: biggest win, "+amount+".") {
		t.Errorf("the line before the prompt does not tell of the record:\n%s", firstWin[0])
	}
}

func veteransSheet() *records.Sheet {
	day := time.Date(2026, time.March, 14, 12, 0, 0, 0, time.Local)
	set := func(r records.Record, round int) records.Record {
		r.Round, r.Time = round, day
		return r
	}
	sheet := &records.Sheet{ID: uuid.New(), Name: "Ada", Rounds: 4210, Bests: records.Bests{
		Sitting:  set(records.Record{Amount: 1240_50, Rounds: 86}, 2821),
		Winnings: set(records.Record{Amount: 3975_00, Rounds: 3104}, 3104),
		Win:      set(records.Record{Amount: 800_00}, 701),
		Streak:   set(records.Record{Wins: 11}, 319),
		Comeback: set(records.Record{Amount: 465_00}, 569),
		Accuracy: set(records.Record{Decisions: 91, Right: 89}, 4180),
	}}
	for i, hands := range []string{"7s 7h 7d", "", "Ac Ad 2d 3s 5s 9c", "8c Ts|8d Kd|8h 3c Qc|8s Th"} {
		rare := records.RareHand{Rarity: records.Rarities[i], Times: 4 - i, Round: 700 * (i + 1), Time: day}
		if hands == "" {
			continue
		}
		for hand := range strings.SplitSeq(hands, "|") {
			rare.Hands = append(rare.Hands, must(deck.ParseList(hand)))
		}
		sheet.Rare = append(sheet.Rare, rare)
	}
	for i, medal := range []challenge.Medal{challenge.Gold, challenge.NoMedal, challenge.Bronze, challenge.Gold} {
		code := must(challenge.ParseCode(fmt.Sprint("2026-03-1", i), day))
		sheet.AddChallenges(challenge.Entry{Code: code, Medal: medal, Chips: medal.Chips()})
	}
	return sheet
}

func recordsPages() map[string]func(width, height int) []string {
	veteran, beginner := veteransSheet(), &records.Sheet{Name: "Zoe"}
	return map[string]func(width, height int) []string{
		"veteran":   figures.Records{Sheet: veteran}.Draw,
		"beginner":  figures.Records{Sheet: beginner}.Draw,
		"household": figures.Ranking{Ranking: records.NewRanking([]*records.Sheet{beginner, veteran}), Reader: veteran.ID}.Draw,
	}
}

func TestGoldenRecords(t *testing.T) {
	t.Parallel()
	var album strings.Builder
	for _, room := range []termtest.Size{{Width: 38, Height: 18}, {Width: 78, Height: 22}, {Width: 140, Height: 49}} {
		for _, name := range []string{"veteran", "beginner", "household"} {
			fmt.Fprintf(&album, "-- %s, in %s --\n", name, nameOf(room))
			for _, line := range recordsPages()[name](room.Width, room.Height) {
				fmt.Fprintln(&album, strings.TrimRight(text.Plain(line), " "))
			}
		}
	}
	matchesGolden(t, "records", album.String())
}

func trophyPages() map[string]prompt.Trophies {
	veteran, beginner := veteransSheet(), &records.Sheet{Name: "Zoe"}
	sheets := []*records.Sheet{beginner, veteran}
	for i, name := range []string{"Grace", "Maximilian the Second"} {
		rival := &records.Sheet{ID: uuid.New(), Name: name, Medals: records.Medals{Silver: 1, Bronze: 3 * i}}
		rival.Winnings = records.Record{Amount: 950 * money.Euro / money.Cents(1+i), Rounds: 40, Round: 40}
		sheets = append(sheets, rival)
	}
	return map[string]prompt.Trophies{
		"veteran":   {Sheet: veteran},
		"beginner":  {Sheet: beginner},
		"household": {Ranking: records.NewRanking(sheets), Reader: veteran.ID},
	}
}

func TestGoldenTrophyTables(t *testing.T) {
	t.Parallel()
	var album strings.Builder
	for _, size := range sizes {
		for _, name := range []string{"veteran", "beginner", "household"} {
			picture := screen.TrophyTable(trophyPages()[name]).Picture(colors256, size.Width, size.Height-2)
			fmt.Fprintf(&album, "-- %s, in %s --\n%s", name, nameOf(size), picture)
		}
	}
	matchesGolden(t, "trophies", album.String())
}

func TestTrophyTablesKeepTheirFactsAtAnySize(t *testing.T) {
	t.Parallel()
	facts := map[string][]string{
		"veteran":   {"4,210 fair rounds", "Highest winnings", "up in 3,104 rounds", "14 Mar 2026 · #4180", "Three sevens ×4", "#2800", "2 gold", "1 bronze", "A card was lost."},
		"beginner":  {"end a sitting ahead", "Blackjack on all spots", "0 silver", "A card was lost."},
		"household": {"Ada ◂", "€950", "4 Zoe €0", "3 bronze", "of 91 decisions", "A card was lost."},
	}
	for name, page := range trophyPages() {
		page.Warnings = []string{"A card was lost."}
		table := screen.TrophyTable(page)
		for width := felt.NarrowestTrophyTable; width <= 150; width += 2 {
			for _, height := range []int{1, 22, 44} {
				shown := table.Picture(colors256, width, height).String()
				for _, fact := range facts[name] {
					if !strings.Contains(shown, fact) {
						t.Fatalf("%s, in %dx%d, lacks %q:\n%s", name, width, height, fact, shown)
					}
				}
			}
		}
	}
}

func TestRecordsFitAnyWidth(t *testing.T) {
	t.Parallel()
	for name, draw := range recordsPages() {
		for width := 1; width <= 140; width++ {
			for _, line := range draw(width, 50) {
				if text.Width(line) > width {
					t.Fatalf("%s, in %d columns, has %q", name, width, line)
				}
			}
		}
	}
}
