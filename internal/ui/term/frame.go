package term

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// Layout draws a page. It is called for each frame, which it must not keep.
type Layout func(*Frame)

// Frame is one picture of the window, with the question that is open in it.
type Frame struct {
	// Canvas starts blank, in the theme's inks.
	*canvas.Canvas
	Theme *theme.Theme
	// Charset is for a layout that has something better to draw than a glyph's stand-in.
	Charset Charset
	// Items and Cursor are the open menu's, if there is one.
	Items  []Item
	Cursor int
	// Field is the open input, or nil.
	Field *FieldView

	targets []target
	// caret is empty while the terminal's cursor is hidden.
	caret canvas.Rect
	// listRows is 0 unless the items are drawn as a list.
	listRows int
	// redrawIn is 0 if the frame stays true until something happens.
	redrawIn time.Duration
}

// FieldView is an input's label, and its text on either side of the caret.
type FieldView struct{ Label, Before, After string }

// target is an area that can be clicked. It stands for its key, or if that is 0, for its item.
type target struct {
	area canvas.Rect
	key  Key
	item int
}

// NewFrame returns a blank frame, to draw on without a terminal.
func NewFrame(width, height int, t *theme.Theme) *Frame {
	return &Frame{Canvas: canvas.New(width, height, &t.Inks), Theme: t}
}

// reset makes f as [NewFrame] would, in the memory that it has.
func (f *Frame) reset(width, height int, t *theme.Theme) {
	f.Reset(width, height, &t.Inks)
	*f = Frame{Canvas: f.Canvas, Theme: t, targets: f.targets[:0]}
}

// ClickItem makes a click in an area choose one of the Items. Of areas that overlap, the later counts.
func (f *Frame) ClickItem(area canvas.Rect, item int) {
	if item >= 0 && item < len(f.Items) {
		f.targets = append(f.targets, target{area: area, item: item})
	}
}

// ClickKey makes a click in an area the same as a press of key.
func (f *Frame) ClickKey(area canvas.Rect, key Key) {
	f.targets = append(f.targets, target{area: area, key: key.lower(), item: -1})
}

// Clicked returns what a click on a cell stands for: a key, or else an item. With neither, they are 0 and -1.
func (f *Frame) Clicked(x, y int) (key Key, item int) {
	for _, t := range slices.Backward(f.targets) {
		if t.area.Has(x, y) {
			return t.key, t.item
		}
	}
	return 0, -1
}

// RedrawIn asks for another frame after d. Of several requests, the soonest counts.
func (f *Frame) RedrawIn(d time.Duration) {
	d = max(d, time.Millisecond)
	if f.redrawIn == 0 || d < f.redrawIn {
		f.redrawIn = d
	}
}

// PlaceCaret shows the terminal's cursor on a cell.
func (f *Frame) PlaceCaret(x, y int) {
	f.caret = canvas.Rect{X: x, Y: y, W: 1, H: 1}.Within(f.Bounds())
}

// Listed says that the items are drawn as a list, so many at a time. The wheel then
// moves along them, and PgUp and PgDn go that far.
func (f *Frame) Listed(rows int) { f.listRows = rows }
