package main

import (
	"fmt"
	"html"
	"image"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const baseline = 15

// drawChanges returns the elements that turn one screen into the next, when laid over it.
func drawChanges(before, after *screen, stamps *stamps) string {
	backgrounds, solids := patches{}, patches{}
	var glyphs strings.Builder
	for y := range rows {
		row := changes(&before[y], &after[y])
		for x, run := range runs(row[:], func(a, b cell) bool { return a.background == b.background }) {
			if color := run[0].background; color != "" {
				backgrounds.add(color, image.Rect(x*cellWidth, y*cellHeight, (x+len(run))*cellWidth, (y+1)*cellHeight))
			}
		}
		for x, run := range runs(row[:], drawnTogether) {
			first, corner := run[0], image.Pt(x*cellWidth, y*cellHeight)
			switch {
			case isLetter(first):
				glyphs.WriteString(word(run, corner))
			case shapes[first.glyph] != "":
				id := stamps.id(stamp{first.glyph, len(run)})
				fmt.Fprintf(&glyphs, `<use href="#s%d" x="%d" y="%d" fill="%s"/>`, id, corner.X, corner.Y, first.ink.color)
			case first.glyph != "":
				for i := range run {
					solids.add(first.ink.color, blocks[first.glyph].Add(corner).Add(image.Pt(i*cellWidth, 0)))
				}
			}
		}
	}
	return backgrounds.paths() + solids.paths() + glyphs.String()
}

// changes returns a row with the cells that need no drawing left zero. A glyph's
// smoothed edge may reach into the blanks beside it, so those are drawn again when it goes.
func changes(before, after *[columns]cell) (row [columns]cell) {
	for x, c := range after {
		if c == before[x] {
			continue
		}
		row[x] = c
		if before[x].glyph == "" || !blocks[before[x].glyph].Empty() {
			continue
		}
		for _, beside := range []int{max(x-1, 0), min(x+1, columns-1)} {
			if after[beside].glyph == "" {
				row[beside] = after[beside]
			}
		}
	}
	return row
}

// runs yields each run of cells that are like its first, with its column.
func runs(row []cell, alike func(a, b cell) bool) iter.Seq2[int, []cell] {
	return func(yield func(int, []cell) bool) {
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && alike(row[start], row[end]) {
				end++
			}
			if !yield(start, row[start:end]) {
				return
			}
		}
	}
}

func drawnTogether(a, b cell) bool {
	return a.ink == b.ink && (a.glyph == b.glyph || isLetter(a) && isLetter(b))
}

// isLetter reports whether a cell's glyph comes from a font.
func isLetter(c cell) bool { return c.glyph != "" && shapes[c.glyph] == "" && blocks[c.glyph].Empty() }

// word gives each letter its own position, so that any font keeps to the grid.
func word(run []cell, corner image.Point) string {
	var letters, places []string
	for i, c := range run {
		letters = append(letters, c.glyph)
		places = append(places, strconv.Itoa(corner.X+i*cellWidth))
	}
	class := ""
	if run[0].ink.bold {
		class = ` class="b"`
	}
	return fmt.Sprintf(`<text x="%s" y="%d" fill="%s"%s>%s</text>`,
		strings.Join(places, " "), corner.Y+baseline, run[0].ink.color, class, html.EscapeString(strings.Join(letters, "")))
}

// patches are rectangles that do not overlap, by their colour.
type patches map[string][]image.Rectangle

// add joins a rectangle to one that it continues, to the right or downwards, if there is one.
func (p patches) add(color string, r image.Rectangle) {
	for i, other := range p[color] {
		beside := other.Max.X == r.Min.X && other.Min.Y == r.Min.Y && other.Max.Y == r.Max.Y
		below := other.Max.Y == r.Min.Y && other.Min.X == r.Min.X && other.Max.X == r.Max.X
		if beside || below {
			p[color][i] = other.Union(r)
			return
		}
	}
	p[color] = append(p[color], r)
}

func (p patches) paths() string {
	var paths strings.Builder
	for _, color := range slices.Sorted(maps.Keys(p)) {
		fmt.Fprintf(&paths, `<path fill="%s" d="`, color)
		for _, r := range p[color] {
			fmt.Fprintf(&paths, "M%d %dh%dv%dh-%[3]dz", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
		}
		paths.WriteString(`"/>`)
	}
	return paths.String()
}

// stamp is a glyph of [shapes], so many times in a row.
type stamp struct {
	glyph string
	count int
}

// stamps defines each stamp once, for all the layers.
type stamps struct {
	ids         map[stamp]int
	definitions strings.Builder
}

func (s *stamps) id(wanted stamp) int {
	if id, known := s.ids[wanted]; known {
		return id
	}
	id := len(s.ids)
	s.ids[wanted] = id
	fmt.Fprintf(&s.definitions, `<g id="s%d">`, id)
	for i := range wanted.count {
		fmt.Fprintf(&s.definitions, `<path transform="translate(%d)" d="%s"/>`, i*cellWidth, shapes[wanted.glyph])
	}
	s.definitions.WriteString("</g>\n")
	return id
}
