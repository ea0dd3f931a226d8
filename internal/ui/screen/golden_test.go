//go:build unix

package screen_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// matchesGolden compares a text with a file of testdata. With UPDATE=1 it rewrites the file.
func matchesGolden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if changes := diff.Diff(path, want, "now", []byte(got)); changes != nil {
		t.Errorf("if this change is meant, run the test with UPDATE=1:\n%s", changes)
	}
}

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, size := range sizes {
		for _, look := range []string{"felt", "outline"} {
			name := look + "_" + nameOf(size)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				matchesGolden(t, name, mainScenes(t, size, look))
			})
		}
	}
}

// mainScenes plays through the main scenes, and returns the screen of each under its title.
func mainScenes(t *testing.T, size termtest.Size, look string) string {
	t.Helper()
	const cards = "10 10 10 9  A 6 K 10  10 A 9 8  10 10 8 9  8 6 8 10 3 K 10 9"
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	c.Size = size
	var album strings.Builder
	fmt.Fprintf(&album, "-- login --\n%s\n", login(t, c, look))
	g := c.Start("--theme", look, "--account", "Ada", "--seed", "1", "--decks", "6", "--cards", cards)
	keep := func(title string, want ...string) {
		g.See(want...)
		fmt.Fprintf(&album, "-- %s --\n%s\n", title, g.Screen())
	}

	// Moves are priced in the background, so the panel has a sitting's first a moment late. All of these are right.
	awaitPrice := func() {
		if size == wide {
			g.See("Right decisions 100%")
		}
	}

	keep("bet", "Deal €10")
	g.Press(enter)
	keep("hand", "Stand s")
	g.Press("s")
	awaitPrice()
	keep("win", "Deal €10", "€1,010.00")
	g.Press(enter)
	keep("blackjack", "Deal €10", "€1,025.00")
	g.Press(enter)
	keep("insurance", "▸ No")
	g.Press("n", "Stand s")
	g.Press("s")
	keep("push", "Deal €10")
	g.Press(enter, "Stand s")
	g.Press("s")
	keep("loss", "Deal €10")
	g.Press(enter, "Split p")
	g.Press("p")
	keep("split", "€995.00", "Double d")
	g.Press("d", "€985.00")
	g.Press("s", "Deal €10")
	g.Press("m")
	g.Choose("History", "Enter")
	g.Press(enter, "step 1 of")
	g.Press(termtest.Right)
	keep("replay", "step 2 of")
	g.Leave()

	g = c.Start("--theme", look, "--seed", "2", "--decks", "6", "--account", "Zoe", "--bots", strings.Repeat("basic,", 5)+"basic",
		"--cards", "10 8 A 5 K 9 3 6 9 8 7 6 Q 4 2 10")
	g.See("Deal €10")
	g.Press(enter)
	keep("full table", "Stand s")
	g.Press("s")
	awaitPrice()
	keep("full table, settled", "Deal €10")

	g = c.Open("train", "strategy", "--theme", look, "--seed", "1")
	keep("drill", "▸ Hit")
	return album.String()
}

// login draws the title screen with a fixed name for the data folder, as the real one differs in each run.
func login(t *testing.T, c *gametest.Casino, look string) (shown string) {
	t.Helper()
	folder := regexp.MustCompile(`Data folder: .*`)
	watch(t, c.Options(""), pressing(t), func(m moment) {
		for i, line := range m.question.Lines {
			m.question.Lines[i].Brief = folder.ReplaceAllString(line.Brief, "Data folder: ~/twentyone")
		}
		shown = m.draw(c.Size, map[string]*theme.Theme{"felt": colors256, "outline": outline}[look]).String()
	})
	return shown
}

func TestGoldenColours(t *testing.T) {
	t.Parallel()
	var last *term.Frame
	watch(t, seatedAt(t, "1000", "10h 6s 9c 10d 8c", 0, nil), pressing(t, term.Enter, 's'), func(m moment) {
		last = m.draw(gametest.Standard, trueColor)
	})
	matchesGolden(t, "colours_80x24", last.String()+"\n\n"+coloursOf(last))
}

// coloursOf has a sign for each cell, and then says which style each sign stands for.
func coloursOf(f *term.Frame) string {
	const signs = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+-/:;<=>?@^_~"
	var styles []canvas.Style
	var out strings.Builder
	for y := range f.Bounds().H {
		for _, cell := range f.Row(y) {
			if !slices.Contains(styles, cell.Style) {
				styles = append(styles, cell.Style)
			}
			out.WriteByte(signs[slices.Index(styles, cell.Style)])
		}
		out.WriteByte('\n')
	}
	hex := func(c canvas.Color) string {
		r, g, b, _ := c.Channels()
		return fmt.Sprintf("#%02x%02x%02x", r, g, b)
	}
	for i, style := range styles {
		fmt.Fprintf(&out, "\n%c %s on %s", signs[i], hex(style.Fg), hex(style.Bg))
		if style.Bold {
			out.WriteString(", bold")
		}
	}
	return out.String() + "\n"
}
