package felt

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

func TestEveryPlaceAtTheSidesHoldsThreeCards(t *testing.T) {
	for width := 80; width <= 250; width++ {
		for height := 17; height <= 60; height++ {
			p := newPlan(newCloth(canvas.Rect{W: width, H: height}), 6, 1)
			for _, place := range p.places {
				if place.W < small.Width+2*cornerWidth || place.H < small.Height+1 {
					t.Fatalf("a table of %dx%d has a place of %dx%d", width, height, place.W, place.H)
				}
			}
		}
	}
}
