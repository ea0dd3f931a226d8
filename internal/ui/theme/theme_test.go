package theme

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

func TestColorSuitsTheDepth(t *testing.T) {
	for depth, want := range []canvas.Color{Outline: 0, Colors256: canvas.Numbered(196), TrueColor: canvas.RGB(0xfa0505)} {
		if got := New(Depth(depth)).Color(0xfa0505); got != want {
			t.Errorf("depth %d: got %x, want %x", depth, got, want)
		}
	}
}

func TestEveryInkCanBeRead(t *testing.T) {
	for _, look := range []*Theme{New(Colors256), New(TrueColor)} {
		styles := []canvas.Style{look.Button, look.ButtonKey, look.Muted.On(look.Button.Bg), look.Chosen, look.ChosenKey}
		for i := red; i <= white; i++ {
			ink := canvas.Style{Fg: look.Inks.Fg[i]}
			styles = append(styles, ink.On(look.Inks.Plain.Bg), ink.On(look.Panel), canvas.Style{Fg: look.Inks.Fg[black], Bg: look.Inks.Bg[i]})
		}
		for _, style := range styles {
			if ratio := canvas.Contrast(style.Fg, style.Bg); ratio < 4.5 {
				t.Errorf("depth %d: %x on %x has a contrast of %.1f", look.Depth, style.Fg, style.Bg, ratio)
			}
		}
	}
}
