//go:build unix

package screen_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

var (
	outline, colors256, trueColor = theme.New(theme.Outline), theme.New(theme.Colors256), theme.New(theme.TrueColor)

	wide = termtest.Size{Width: 150, Height: 40}
	// sizes has one size for each way in which the page is divided.
	sizes = []termtest.Size{gametest.Smallest, gametest.Standard, wide}
)

func nameOf(size termtest.Size) string { return fmt.Sprintf("%dx%d", size.Width, size.Height) }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// seatedAt returns the options of Ada's game at a table of eight decks, with so many bots.
func seatedAt(t *testing.T, deposit, cards string, bots int, change func(*blackjack.Rules)) game.Options {
	t.Helper()
	o := gametest.WithAda(t, deposit).Options(cards)
	o.Account = "Ada"
	table := ruleset.Classic()
	table.Rules.Decks = 8
	if change != nil {
		change(&table.Rules)
	}
	o.Table = func(string) (ruleset.Table, error) { return table, nil }
	o.Bots = slices.Repeat([]string{"basic"}, bots)
	return o
}

// watchAtRandom plays a few rounds at any table, with any moves. The first cards have few ranks, for splits and long hands.
func watchAtRandom(t *testing.T, random *rand.Rand, see func(moment)) {
	t.Helper()
	const rounds = 3
	ranks := pick(random, []string{"A", "2"}, []string{"A", "K"}, []string{"8", "3"}, []string{"5", "9", "J"})
	var cards []string
	for range 30 {
		cards = append(cards, pick(random, ranks...))
	}
	o := seatedAt(t, pick(random, "400", "99999.90"), strings.Join(cards, " "), pick(random, 0, 0, 1, 3, 6), func(r *blackjack.Rules) {
		r.Surrender = pick(random, blackjack.SurrenderNone, blackjack.SurrenderLate, blackjack.SurrenderEarly, blackjack.SurrenderEarlyTen)
		r.DoubleAnyCards = pick(random, false, true)
		r.OriginalBetsOnly = r.Surrender != blackjack.SurrenderLate && pick(random, false, true)
		r.NoHoleCard = r.OriginalBetsOnly
	})
	o.Spots = min(pick(random, 1, 1, 2, 3), blackjack.MaxSeats-len(o.Bots))
	o.Practice.Seed = new(random.Uint64())
	o.Aces = new(pick(random, blackjack.AcesAuto, blackjack.AcesAsk))
	o.Coach = new(pick(random, config.CoachOff, config.CoachReview, config.CoachAlways))
	o.CountMode = new(pick(random, config.CountOff, config.CountShow))
	watch(t, o, func(m moment) int {
		var moves []int
		for i, item := range m.question.Items {
			if item.Key == 'p' {
				return i
			}
			if item.Key == term.Enter || strings.ContainsRune("hsdrynoel", rune(item.Key)) {
				moves = append(moves, i)
			}
		}
		if m.scene.Sitting.Rounds == rounds {
			return -1
		}
		return pick(random, moves...)
	}, see)
}

func TestTheAreasOfThePageNeverOverlap(t *testing.T) {
	t.Parallel()
	for width := 1; width <= 250; width++ {
		for height := 1; height <= 70; height++ {
			window := canvas.Rect{W: width, H: height}
			for _, speechRows := range []int{0, height / 3} {
				checkAreas(t, window, menu.NewTablePage(window, true, speechRows))
				checkAreas(t, window, menu.NewTablePage(window, false, speechRows))
			}
		}
	}
}

func checkAreas(t *testing.T, window canvas.Rect, p menu.TablePage) {
	// The tray lies on the rail, so each is checked without the other.
	for _, table := range []canvas.Rect{p.Felt, p.Tray} {
		areas := []canvas.Rect{p.Header, table, p.Panel, p.Speech, p.Answers, p.Footer}
		for i, area := range areas {
			overlaps := func(other canvas.Rect) bool { return !area.Within(other).Empty() }
			if !area.Empty() && (area.Within(window) != area || slices.ContainsFunc(areas[:i], overlaps)) {
				t.Fatalf("in %v, %v is out of place: %+v", window, area, p)
			}
		}
	}
}

func TestAnyMomentFitsAnyWindow(t *testing.T) {
	t.Parallel()
	for seed := range longtest.Size[uint64](8, 100) {
		random := rand.New(rand.NewPCG(seed, 0))
		look := func() *theme.Theme { return pick(random, outline, colors256, trueColor) }
		watchAtRandom(t, random, func(m moment) {
			// All that is asked of a window below the smallest is that it does not panic.
			m.draw(termtest.Size{Width: 1 + random.IntN(pick(random, 4, 40, 130)), Height: 1 + random.IntN(pick(random, 4, 20, 36))}, look())
			if len(m.question.Items) == 0 && random.IntN(8) > 0 {
				return
			}
			some := termtest.Size{Width: 40 + random.IntN(pick(random, 30, 100, 211)), Height: 20 + random.IntN(pick(random, 6, 20, 51))}
			for _, size := range []termtest.Size{gametest.Smallest, some} {
				f := m.draw(size, look())
				if fault := missingFrom(f, m) + illegible(f); fault != "" {
					t.Fatalf("seed %d at %s: %s\n%s", seed, nameOf(size), fault, f)
				}
			}
		})
	}
}

// missingFrom names what the player needs and the frame lacks, if anything.
func missingFrom(f *term.Frame, m moment) string {
	shown := f.String()
	if header, _, _ := strings.Cut(shown, "\n"); !strings.Contains(header, m.scene.Balance.String()) {
		return "no balance"
	}
	if len(f.Items) > 0 && m.scene.Open() {
		total := fmt.Sprintf(`▸.*\b(s?%d|BJ|[Bb]lackjack)\b`, m.scene.Hand().Total)
		if !regexp.MustCompile(total).MatchString(shown[:strings.LastIndex(shown, "▸")]) {
			return "no total of the hand in turn"
		}
	}
	buttons := make([]string, len(f.Items))
	for y := range f.Bounds().H {
		for x, cell := range f.Row(y) {
			if _, item := f.Clicked(x, y); item >= 0 {
				buttons[item] += cell.Glyph
			}
		}
	}
	for i, item := range f.Items {
		if !strings.Contains(buttons[i], text.Plain(item.Label)) {
			return "no button " + item.Label
		}
	}
	return ""
}

// illegible names a glyph of text with too little contrast, if there is one. An outline
// has the terminal's own colours, whose contrast cannot be known.
func illegible(f *term.Frame) string {
	if f.Theme.Outlined() {
		return ""
	}
	isText := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N) || strings.ContainsRune("♠♥♦♣€▸+-%?", r)
	}
	for y := range f.Bounds().H {
		for x, cell := range f.Row(y) {
			if !strings.ContainsFunc(cell.Glyph, isText) {
				continue
			}
			if ratio := canvas.Contrast(cell.Fg, cell.Bg); ratio < 4.5 {
				return fmt.Sprintf("%q in column %d of row %d has a contrast of %.2f at depth %d", cell.Glyph, x, y, ratio, f.Theme.Depth)
			}
		}
	}
	return ""
}

// Each round has one queen, which is the first card of the player or of the dealer.
func TestNothingJumpsDuringARound(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, cards string
		keys        []term.Key
	}{
		{"player hits", "Q 6 2 10 2 3 9", []term.Key{'h', 'h', 's'}},
		{"player busts", "Q 7 6 10 10", []term.Key{'h'}},
		{"player has blackjack", "Q 6 A 10", nil},
		{"player is insured", "Q A 9 7", []term.Key{'y', 's'}},
		{"dealer draws", "10 Q 9 2 2 4", []term.Key{'s'}},
		{"dealer meets a double", "6 Q 5 7 10", []term.Key{'d'}},
		{"dealer meets a split", "8 Q 8 7 10 10", []term.Key{'p', 's', 's'}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			places := map[string]canvas.Rect{}
			answer := pressing(t, append([]term.Key{term.Enter}, c.keys...)...)
			watch(t, seatedAt(t, "1000", c.cards, 0, nil), answer, func(m moment) {
				if len(m.scene.Round.Seats) == 0 {
					return
				}
				for _, size := range sizes {
					f := m.draw(size, outline)
					for part, place := range landmarks(f, m) {
						part += " at " + nameOf(size)
						if before, seen := places[part]; seen && place != before {
							t.Errorf("the %s jumps from %v to %v:\n%s", part, before, place, f)
						}
						places[part] = place
					}
				}
			})
			if len(places) != 3*len(sizes) {
				t.Errorf("found only %v", places)
			}
		})
	}
}

// landmarks finds the foot of the felt, the queen, and the last row of buttons in an outline.
func landmarks(f *term.Frame, m moment) map[string]canvas.Rect {
	found := map[string]canvas.Rect{}
	for y := range f.Bounds().H {
		for x, cell := range f.Row(y) {
			if _, seen := found["queen"]; !seen && cell.Glyph == "Q" && !m.moving {
				found["queen"] = canvas.Rect{X: x, Y: y}
			}
			if x < 3 && cell.Glyph == "─" {
				found["rail"] = canvas.Rect{Y: y}
			}
			if _, item := f.Clicked(x, y); item >= 0 {
				found["row of buttons"] = canvas.Rect{Y: y}
			}
		}
	}
	return found
}
