package canvas

import (
	"math"
	"testing"
)

func TestTextIsClippedSafeAndNeverHalfAGlyph(t *testing.T) {
	c := New(5, 3, new(Inks))
	c.Text(-1, 0, "李a李李", Style{})
	c.Text(0, 1, "李李", Style{})
	c.Text(1, 1, "xy", Style{})
	c.Text(0, 2, "\x1b[2J", Style{})
	c.Text(0, 3, "below", Style{})
	if got, want := c.String(), " a李\n xy\n\ufffd[2J\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPrintUsesTheInksAndKeepsTheBackground(t *testing.T) {
	ink, red, grey, felt := RGB(1), RGB(2), RGB(3), RGB(4)
	c := New(3, 1, &Inks{Plain: Style{Fg: ink}, Faint: grey, Fg: [8]Color{1: red}})
	c.Paint(c.Bounds(), felt)
	c.Print(0, 0, "\x1b[31;1ma\x1b[0;22mb\x1b[2mc")
	for x, want := range []Style{{Fg: red, Bg: felt, Bold: true}, {Fg: ink, Bg: felt}, {Fg: grey, Bg: felt}} {
		if got := c.Row(0)[x].Style; got != want {
			t.Errorf("cell %d is %+v, want %+v", x, got, want)
		}
	}
}

func TestFillLeavesNoHalfOfAGlyph(t *testing.T) {
	c := New(8, 2, new(Inks))
	c.Text(0, 0, "李李李李", Style{})
	c.Text(0, 1, "李李李李", Style{})
	c.Fill(Rect{X: 1, W: 4, H: 1}, "x", Style{Bg: RGB(1)})
	c.Fill(Rect{X: 1, Y: 1, W: 2, H: 1}, "x", Style{Bg: RGB(1)})
	if got, want := c.String(), " xxxx 李\n xx 李李\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestContrast(t *testing.T) {
	white := Numbered(231)
	for dark, want := range map[Color]float64{RGB(0): 21, RGB(0x767676): 4.54, Numbered(243): 4.54, white: 1} {
		if got := Contrast(dark, white); math.Abs(got-want) > 0.01 {
			t.Errorf("%x on white: got %.2f, want %.2f", dark, got, want)
		}
	}
}
