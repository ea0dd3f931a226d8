package menu

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var (
	themes   = []*theme.Theme{theme.New(theme.Outline), theme.New(theme.Colors256), theme.New(theme.TrueColor)}
	betItems = []term.Item{
		{Label: "Deal €1,000 + €50 side", Key: term.Enter}, {Label: "Bet", Key: 'b', Note: "change it"},
		{Label: "Top up", Key: 't'}, {Label: "More", Key: 'm'}, {Label: "Leave", Key: 'q'},
	}
)

func longList() (items []term.Item) {
	for i := range 40 {
		items = append(items, term.Item{
			Label: paint.Win(fmt.Sprintf("Round 李%02d", i)), Key: term.Key('a' + i%9),
			Note: paint.Loss(strings.Repeat("lost ", i%5)), About: strings.Repeat("More on it. ", i%7),
		})
	}
	return items
}

// pages returns each kind of page, with its question open.
func pages() map[string]term.Layout {
	w := new(Window)
	var lines []words.Line
	for _, tone := range []words.Tone{words.Neutral, words.Player, words.Dealer, words.Win, words.Loss, words.Info} {
		lines = append(lines, words.Say(tone, "A sentence."))
	}
	ask := func(s sheet, items []term.Item, field *term.FieldView) term.Layout {
		s.title, s.keys, s.lines = "Title", BackKeys, lines
		return func(f *term.Frame) {
			f.Items, f.Cursor, f.Field = items, len(items)/2, field
			w.page(s)(f)
		}
	}
	list := longList()
	field := &term.FieldView{Label: "Name:", Before: strings.Repeat("李", 30), After: "end"}
	reader := pager{window: w, page: &prompt.Page{Sentences: slices.Repeat([]string{"Something to read."}, 20)}}
	return map[string]term.Layout{
		"list": ask(sheet{}, list, nil), "buttons": ask(sheet{buttons: true}, betItems, nil), "field": ask(sheet{}, nil, field),
		"title list": ask(sheet{welcome: true}, list, nil), "title field": ask(sheet{welcome: true}, nil, field),
		"pager": reader.draw,
	}
}

func TestEveryPageKeepsItsCursorAtAnySize(t *testing.T) {
	for name, page := range pages() {
		for _, width := range []int{1, 2, 3, 4, 5, 8, 13, 40, 60, 250} {
			for _, height := range []int{1, 2, 3, 4, 5, 7, 16, 20, 70} {
				f := term.NewFrame(width, height, themes[(width+height)%len(themes)])
				page(f)
				if len(f.Items) > 0 && width >= 13 && !strings.Contains(f.String(), pointer) {
					t.Errorf("%s at %dx%d has no cursor:\n%s", name, width, height, f)
				}
			}
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	isText := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for name, page := range pages() {
		for _, look := range themes[1:] {
			f := term.NewFrame(120, 40, look)
			page(f)
			for y := range f.Bounds().H {
				for _, cell := range f.Row(y) {
					if ratio := canvas.Contrast(cell.Fg, cell.Bg); strings.ContainsFunc(cell.Glyph, isText) && ratio < 4.5 {
						t.Fatalf("%s, depth %d, row %d: %q has a contrast of %.1f", name, look.Depth, y, cell.Glyph, ratio)
					}
				}
			}
		}
	}
}

// find returns the cell at which a text starts.
func find(t *testing.T, f *term.Frame, wanted string) (x, y int) {
	t.Helper()
	for y, row := range strings.Split(f.String(), "\n") {
		if before, _, found := strings.Cut(row, wanted); found {
			return text.Width(before), y
		}
	}
	t.Fatalf("no %q in\n%s", wanted, f)
	return 0, 0
}

func TestButtonsFitStayStillAndCanBeClicked(t *testing.T) {
	for _, look := range themes {
		for _, area := range []canvas.Rect{{W: 38, H: 2}, {W: 78, H: 1}} {
			places := map[string][2]int{}
			for cursor := range betItems {
				f := term.NewFrame(area.W, area.H, look)
				f.Items, f.Cursor = betItems, cursor
				DrawAnswers(f, area)
				for i, item := range betItems {
					x, y := find(t, f, item.Label)
					if _, clicked := f.Clicked(x, y); clicked != i || cursor > 0 && places[item.Label] != [2]int{x, y} {
						t.Errorf("%s has moved, or a click on it gives %d:\n%s", item.Label, clicked, f)
					}
					places[item.Label] = [2]int{x, y}
				}
			}
		}
	}
}

func TestAListScrollsInAPanelThatStaysStill(t *testing.T) {
	page := new(Window).page(sheet{title: "History", keys: BackKeys})
	corners := map[[2]int]bool{}
	for cursor := range longList() {
		f := term.NewFrame(40, 20, themes[2])
		f.Items, f.Cursor = longList(), cursor
		page(f)
		if _, item := f.Clicked(find(t, f, fmt.Sprintf("▸ Round 李%02d", cursor))); item != cursor {
			t.Errorf("a click on item %d gives %d", cursor, item)
		}
		if key, _ := f.Clicked(find(t, f, "back")); key != term.Esc {
			t.Errorf("a click on the footer gives %q", key)
		}
		if strings.Contains(f.String(), "↓") == (cursor == len(f.Items)-1) {
			t.Errorf("the scroll mark is wrong:\n%s", f)
		}
		x, y := find(t, f, "╯")
		corners[[2]int{x, y}] = true
	}
	if len(corners) != 1 {
		t.Errorf("the panel's corner was at %v", corners)
	}
}

func TestAPageIsGivenItsRoomAndCentred(t *testing.T) {
	for window, want := range map[[2]int][2]int{{40, 20}: {38, 18}, {80, 24}: {78, 22}, {250, 70}: {140, 64}} {
		var got [2]int
		p := pager{window: new(Window), page: &prompt.Page{Draw: func(width, height int) []string {
			got = [2]int{width, height}
			return []string{"XX", "YY"}
		}}}
		f := term.NewFrame(window[0], window[1], themes[2])
		p.draw(f)
		if x, y := find(t, f, "YY"); got != want || x != window[0]/2-1 || y != window[1]/2 {
			t.Errorf("%v: given %v, drawn at %d, %d", window, got, x, y)
		}
	}
}
