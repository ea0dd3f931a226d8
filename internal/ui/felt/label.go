package felt

import (
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// span is text in one style.
type span struct {
	text  string
	style canvas.Style
}

// label is a line of text in several styles. Most come in several forms, from the fullest to the shortest.
type label []span

func plain(s string, style canvas.Style) label {
	if s == "" {
		return nil
	}
	return label{{s, style}}
}

// padded is plain with a blank at each end, for a style that has a background.
func padded(s string, style canvas.Style) label {
	if s == "" {
		return nil
	}
	return plain(" "+s+" ", style)
}

// join sets labels a blank apart, and leaves out those that are empty.
func join(parts ...label) label {
	var joined label
	for _, part := range parts {
		if len(joined) > 0 && len(part) > 0 {
			joined = append(joined, span{text: " "})
		}
		joined = append(joined, part...)
	}
	return joined
}

func (l label) width() (cells int) {
	for _, s := range l {
		cells += text.Width(s.text)
	}
	return cells
}

func (l label) draw(c *canvas.Canvas, x, y int) {
	for _, s := range l {
		x = c.Text(x, y, s.text, s.style)
	}
}

// fitting returns the first form that fits a row.
func fitting(forms []label, row canvas.Rect) (form label, fits bool) {
	for _, form := range forms {
		if !row.Empty() && form.width() <= row.W {
			return form, true
		}
	}
	return nil, false
}
