package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

const (
	widestPage = 140
	// Sentences are hard to read in rows longer than this.
	widestProse = 78
	wheelRows   = 3
	// A page in a panel has this much between it and the panel's outside.
	panelColumns, panelRows = 3, 1
)

// pager scrolls a page that may be longer than the window.
type pager struct {
	window  *Window
	page    *prompt.Page
	picture Picture
	// rows is how many fit in the window, and lastTop is the first of them at the page's end.
	rows, lastTop int
}

// Read shows a page until the reader goes back.
func (w *Window) Read(page *prompt.Page) error { return w.ReadPictured(page, nil) }

// Picture draws a page exactly so wide and at least so high. It returns nil to have the page's own rows shown.
type Picture func(t *theme.Theme, width, height int) *canvas.Canvas

// ReadPictured is [Window.Read], with a picture in place of the page's rows.
func (w *Window) ReadPictured(page *prompt.Page, picture Picture) error {
	p := pager{window: w, page: page, picture: picture}
	list := prompt.List{Keys: []term.Key{term.Enter, '?'}, Wake: page.Wake}
	for _, link := range page.Links {
		list.Keys = append(list.Keys, link.Key)
	}
	choice, err := w.choose(p.draw, &list, p.scroll)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(page.Links, func(link prompt.Link) bool { return link.Key == choice.Key }) {
		page.Followed = choice.Key
	}
	return prompt.ErrBack
}

// scroll reports whether a key is one that scrolls. Enter is, until the page's end.
func (p *pager) scroll(key term.Key) bool {
	steps, scrolls := map[term.Key]int{
		term.Up: -1, term.WheelUp: -wheelRows, term.PageUp: -p.rows, term.Home: -p.lastTop,
		term.Down: 1, term.WheelDown: wheelRows, term.PageDown: p.rows, term.End: p.lastTop,
		' ': p.rows, term.Enter: p.rows,
	}[key]
	if key == term.Enter && p.page.Top == p.lastTop {
		return false
	}
	p.page.Top += steps
	return scrolls
}

// room returns the size that a page may take. A large window keeps some for a panel and the felt around it.
func room(window canvas.Rect) (width, height int) {
	const largeWidth, largeHeight = 110, 36
	width, height = window.W-2, window.H-2
	if window.W >= largeWidth && window.H >= largeHeight {
		width, height = window.W-2*(panelColumns+1), height-2*(panelRows+1)
	}
	return max(min(width, widestPage), 1), max(height, 1)
}

// drawBorders settles which of so many rows are on show, and returns the room between the header and the footer.
func (p *pager) drawBorders(f *term.Frame, height, all int) canvas.Rect {
	p.rows = min(height, all)
	p.lastTop = all - p.rows
	p.page.Top = max(min(p.page.Top, p.lastTop), 0)
	status, keys := "", PageKeys(p.page.Links, f.Bounds().W)
	if p.lastTop > 0 {
		status, keys = paint.Dim(fmt.Sprintf("%d%%", 100*(p.page.Top+p.rows)/all)), lang.Text("↑ ↓ scroll")+hintGap+keys
	}
	return p.window.DrawBorders(f, status, keys)
}

// PageKeys returns the footer of a page with those links, in a window so wide.
func PageKeys(links []prompt.Link, width int) string {
	narrow := width < NarrowWidth
	var keys string
	for _, link := range slices.Backward(links) {
		label := link.Label
		if narrow {
			label = cmp.Or(link.Brief, label)
		}
		keys = fmt.Sprintf("%c %s", link.Key, label) + hintGap + keys
	}
	back := lang.Text(BackKeys)
	if len(links) > 0 && TightWidth(lang.Text("↑ ↓ scroll")+hintGap+keys+back) > width-2 {
		back = lang.Text("{brief}Esc back   q leave")
	}
	return keys + back
}

func (p *pager) draw(f *term.Frame) {
	if body := f.Bounds().Inset(0, 1); p.picture != nil && !body.Empty() {
		if picture := p.picture(f.Theme, body.W, body.H); picture != nil {
			p.drawPicture(f, body, picture)
			return
		}
	}
	p.drawRows(f)
}

func (p *pager) drawPicture(f *term.Frame, body canvas.Rect, picture *canvas.Canvas) {
	p.drawBorders(f, body.H, picture.Bounds().H)
	for i := range p.rows {
		copy(f.Row(body.Y+i), picture.Row(p.page.Top+i))
	}
	drawScrollBar(f, canvas.Rect{X: body.Right() - 1, Y: body.Y, W: 1, H: body.H}, p.page.Top, p.rows, picture.Bounds().H)
}

func (p *pager) drawRows(f *term.Frame) {
	width, height := room(f.Bounds())
	content := p.content(f.Theme, width, height)
	body := p.drawBorders(f, height, len(content))
	page := body.Centred(min(widest(content), width), p.rows)
	track := canvas.Rect{X: body.Right() - 1, Y: page.Y, W: 1, H: page.H}
	if box := page.Inset(-panelColumns, -panelRows); box.Within(body.Inset(1, 1)) == box {
		if airy := box.Inset(0, -1); airy.Within(body.Inset(1, 1)) == airy {
			box = airy
		}
		drawFelt(f, body)
		drawPanel(f, box, "")
		track.X = box.Right() - 1
	}
	for i, row := range content[p.page.Top:][:p.rows] {
		f.Print(page.X, page.Y+i, text.Clip(row, page.W))
	}
	drawScrollBar(f, track, p.page.Top, p.rows, len(content))
}

// content returns the page's rows, without the blank ones at its ends.
func (p *pager) content(t *theme.Theme, width, height int) (rows []string) {
	switch {
	case p.page.DrawOutlined != nil && t.Outlined():
		rows = p.page.DrawOutlined(width, height)
	case p.page.Draw != nil:
		rows = p.page.Draw(width, height)
	default:
		for _, sentence := range p.page.Sentences {
			rows = append(rows, "")
			rows = append(rows, text.Wrap(sentence, min(width, widestProse))...)
		}
	}
	for len(rows) > 0 && strings.TrimSpace(rows[0]) == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && strings.TrimSpace(rows[len(rows)-1]) == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}
