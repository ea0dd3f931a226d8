package menu

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// logo is the game's name in square dots, two to a cell. A slash divides TWENTY from ONE.
type logo struct {
	dots  []string
	scale int
}

var (
	boldDots = []string{
		"###### ##   ## ###### ##   ## ###### ##  ##/ #####  ##   ## ######",
		"###### ##   ## ###### ###  ## ###### ##  ##/####### ###  ## ######",
		"  ##   ##   ## ##     #### ##   ##   ##  ##/##   ## #### ## ##    ",
		"  ##   ## # ## #####  #######   ##   ######/##   ## ####### ##### ",
		"  ##   ####### #####  ## ####   ##    #### /##   ## ## #### ##### ",
		"  ##   ####### ##     ##  ###   ##     ##  /##   ## ##  ### ##    ",
		"  ##   ### ### ###### ##   ##   ##     ##  /####### ##   ## ######",
		"  ##   ##   ## ###### ##   ##   ##     ##  / #####  ##   ## ######",
	}
	thinDots = []string{
		"                         /            ",
		"### #   # ## #  # ### # #/### #  # ###",
		" #  #   # #  ## #  #  # #/# # ## # #  ",
		" #  # # # ## # ##  #  ###/# # # ## ## ",
		" #  ## ## #  #  #  #   # /# # #  # #  ",
		" #  #   # ## #  #  #   # /### #  # ###",
	}
	// logos go from the largest to the smallest.
	logos = []logo{{boldDots, 3}, {boldDots, 2}, {boldDots, 1}, {thinDots, 1}}
)

// spelledLogo is for where no logo fits, or blocks cannot be shown.
const spelledLogo = "T W E N T Y O N E"

// largestLogo returns the largest that fits. The zero logo is spelled out in one row.
func largestLogo(charset term.Charset, width, height int) logo {
	for _, l := range logos {
		if charset == term.Unicode && l.width() <= width && l.height() <= height {
			return l
		}
	}
	return logo{}
}

func (l logo) width() int { return len(l.dots[0]) * l.scale }

func (l logo) height() int { return max(len(l.dots)*l.scale/2, 1) }

// draw centres the logo in an area, from its first row.
func (l logo) draw(f *term.Frame, area canvas.Rect) {
	if l.dots == nil {
		f.Text(area.Centred(len(spelledLogo), 1).X, area.Y, spelledLogo, f.Theme.Accent)
		return
	}
	left := area.Centred(l.width(), 1).X
	divide := strings.IndexByte(l.dots[0], '/') * l.scale
	inked := func(x, y int) bool { return l.dots[y/l.scale][x/l.scale] == '#' }
	for y := range l.height() {
		for x := range l.width() {
			style := canvas.Style{}
			if x > divide {
				style = f.Theme.Tone(words.Info)
			}
			switch upper, lower := inked(x, 2*y), inked(x, 2*y+1); {
			case upper && lower:
				f.Set(left+x, area.Y+y, "█", style)
			case upper:
				f.Set(left+x, area.Y+y, "▀", style)
			case lower:
				f.Set(left+x, area.Y+y, "▄", style)
			}
		}
	}
}
