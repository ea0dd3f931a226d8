package term

import "slices"

// Size is a terminal's size in cells.
type Size struct{ Width, Height int }

// Page is what surrounds a menu or input. Lines may hold colour codes; other
// control characters are neutralised, and long lines are clipped.
//
// When it is too tall the menu scrolls, in no fewer than three rows. Then Top
// loses the lines after its first, which keeps a header and the question.
type Page struct {
	// Top starts at the first row, and has the menu or input right below it.
	Top []string
	// Bottom is pinned to the last rows.
	Bottom []string
}

// Layout builds the page for each frame. rows is how many the menu or input wants.
type Layout func(size Size, rows int) Page

const fewestRows = 3

// fitted is a page cut to leave rows for a menu or input.
type fitted struct {
	Page
	size Size
	rows int
}

func (l Layout) fit(size Size, wanted int) fitted {
	var p Page
	if l != nil {
		p = l(size, wanted)
	}
	rows := min(wanted, size.Height, max(fewestRows, size.Height-len(p.Top)-len(p.Bottom)))
	room := size.Height - rows
	p.Bottom = p.Bottom[max(0, len(p.Bottom)-room):]
	room -= len(p.Bottom)
	if extra := len(p.Top) - room; extra > 0 {
		header := min(1, room/2)
		p.Top = slices.Concat(p.Top[:header], p.Top[header+extra:])
	}
	return fitted{p, size, rows}
}

func (f fitted) frame(middle []string) frame {
	lines := make([]string, f.size.Height)
	copy(lines, f.Top)
	copy(lines[len(f.Top):], middle)
	copy(lines[len(lines)-len(f.Bottom):], f.Bottom)
	return frame{lines: lines, width: f.size.Width}
}
