package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Place is a player in a ranking.
type Place struct {
	// Rank counts from 1, and can be shared.
	Rank         int
	Name, Amount string
	// Ahead says that the player has won something, without which no rank earns a cup.
	Ahead bool
	// Reader marks the player who is looking.
	Reader bool
	Medals []MedalCount
}

const podiumSteps = 3

// cup has a highlight h, a face f and a shade s.
var cup = sprite{"hhhffffss", "h.hfffs.s", ".hhfffss.", "...hfs...", "....f....", "..hfffs.."}

// places is a podium, and under it a row for each player who is not on it.
func (p *palette) places(places []Place, size scale, width int) exhibit {
	if len(places) == 0 {
		return exhibit{}
	}
	top := slices.Clone(places[:min(len(places), podiumSteps)])
	each := min(width/len(top), 24)
	if size == grand {
		each = 32
	}
	faceRows := 0
	for _, place := range top {
		faceRows = max(faceRows, len(p.stepFace(place, each-2)))
	}
	if len(top) > 1 {
		// The winner stands in the middle.
		top[0], top[1] = top[1], top[0]
	}
	var steps []exhibit
	for _, place := range top {
		steps = append(steps, p.step(place, size, each, faceRows))
	}
	var others []label
	for _, place := range places[len(top):] {
		row := join(plain(text.Number(place.Rank), p.softPrint), p.placeName(place, width/2), plain(place.Amount, p.print))
		others = append(others, flowed(append([]label{row}, p.medalsWon(place)...), width)...)
	}
	return stacked(0, abreast(each, 0, steps...), centredLabels(others...))
}

func (p *palette) placeName(place Place, width int) label {
	const mark = " ◂"
	if place.Reader {
		return plain(text.Truncate(place.Name, width-text.Width(mark))+mark, p.theme.Tone(words.Player).Strong())
	}
	return plain(text.Truncate(place.Name, width), canvas.Style{Bold: true})
}

func (p *palette) medalsWon(place Place) (won []label) {
	for _, count := range place.Medals {
		if count.Count > 0 {
			won = append(won, plain("● "+count.String(), count.Metal.Style(p.theme)))
		}
	}
	return won
}

// stepFace is what is written on the front of a step.
func (p *palette) stepFace(place Place, width int) []label {
	return append(wrapped(place.Amount, p.print, width), flowed(p.medalsWon(place), width)...)
}

// step is a cup and a name on a block of wood, which is higher for a better rank. It stands at the foot of its area.
func (p *palette) step(place Place, size scale, width, faceRows int) exhibit {
	metal := [...]Metal{1: Gold, 2: Silver, 3: Bronze}[place.Rank]
	shades := metal.shades(p.theme)
	times, air := 1, 0
	if size == grand {
		times, air = 2, 1
	}
	face := centredLabels(p.stepFace(place, width-2)...)
	block := exhibit{1 + 2*air + faceRows + times*(podiumSteps-place.Rank), func(b brush, area canvas.Rect) {
		b.canvas.Paint(area, p.rail)
		b.canvas.Fill(canvas.Rect{X: area.X, Y: area.Y, W: 1, H: area.H}, "▏", canvas.Style{Fg: p.trim})
		b.canvas.Fill(canvas.Rect{X: area.Right() - 1, Y: area.Y, W: 1, H: area.H}, "▕", canvas.Style{Fg: p.trim})
		b.canvas.Paint(area.Row(0), shades[1])
		b.centred(area.Row(0), text.Number(place.Rank), canvas.Style{Fg: p.black, Bold: true})
		face.draw(b, canvas.Rect{X: area.X, Y: area.Y + 1, W: area.W, H: area.H - 1}.Centred(area.W, face.rows))
	}}
	var prize exhibit
	if place.Ahead {
		picture := cup.scaled(times)
		cupWidth, cupRows := picture.size()
		prize = exhibit{cupRows, func(b brush, area canvas.Rect) {
			b.stamp(area.Centred(cupWidth, 1).X, area.Y, picture, map[byte]canvas.Color{'h': shades[0], 'f': shades[1], 's': shades[2]})
		}}
	}
	whole := stacked(0, prize, centredLabels(p.placeName(place, width-1)), block)
	return exhibit{whole.rows, func(b brush, area canvas.Rect) {
		whole.draw(b, canvas.Rect{X: area.X, Y: area.Bottom() - whole.rows, W: area.W, H: whole.rows})
	}}
}
