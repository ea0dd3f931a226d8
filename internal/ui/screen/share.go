package screen

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// shareLines returns a result's lines to share, in characters that the terminal can show.
func shareLines(r challenge.Result, charset term.Charset) []string {
	if charset == term.Unicode {
		return r.Share()
	}
	return r.ShareASCII()
}

// shareOnScreen is the lines to share with tiles for their marks, each with pad at both sides,
// as a terminal's font may lack the coloured squares.
func shareOnScreen(r challenge.Result, charset term.Charset, pad string) []string {
	tile := func(ink paint.Ink, mark string) string { return ink(pad + mark + pad) }
	tiles := strings.NewReplacer(
		"+", tile(paint.GreenTile, "+"), "-", tile(paint.RedTile, "-"), "=", tile(paint.YellowTile, "="), ".", tile(paint.Dim, "·"))
	lines := shareLines(r, charset)
	for stage, marks := range r.ShareASCII()[1:][:challenge.Stages] {
		lines[1+stage] = tiles.Replace(marks)
	}
	return lines
}

// briefShare is the lines to share in a narrow window, where the stages run on in one row.
func briefShare(r challenge.Result, charset term.Charset) []string {
	lines := shareOnScreen(r, charset, "")
	last := len(lines) - 1
	return []string{paint.Dim(lines[0]), strings.Join(lines[1:last], " "), paint.Dim(lines[last])}
}

// shownResults has each result that has been on the screen, once.
type shownResults []challenge.Result

func (s *shownResults) add(r challenge.Result) {
	lines := r.Share()
	for _, kept := range *s {
		if slices.Equal(kept.Share(), lines) {
			return
		}
	}
	*s = append(*s, r)
}

// lines returns the lines to share of them all, with a blank line before each result, to be printed where they can be copied.
func (s shownResults) lines(charset term.Charset) (all []words.Line) {
	for _, result := range s {
		all = append(all, words.Line{})
		for _, line := range shareLines(result, charset) {
			all = append(all, words.Line{Full: line})
		}
	}
	return all
}
