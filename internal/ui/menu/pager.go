package menu

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

var scrollKeys = []term.Key{term.Up, term.Down, term.PageUp, term.PageDown, ' ', term.Home, term.End, term.Enter, '?'}

// pager scrolls a page that may be longer than the window.
type pager struct {
	window *Window
	page   *prompt.Page
	// rows is how many fit in the window, and lastTop is the first of them at the page's end.
	rows, lastTop int
}

// Read shows a page until the reader goes back.
func (w *Window) Read(page *prompt.Page) error {
	p := pager{window: w, page: page}
	list := prompt.List{Keys: scrollKeys, Wake: page.Wake}
	for {
		choice, err := w.ChooseOn(p.layout, &list)
		if err != nil {
			return err
		}
		if choice.Key == '?' || (choice.Key == term.Enter && page.Top == p.lastTop) {
			return prompt.ErrBack
		}
		p.scroll(choice.Key)
		list.Repeat = true
	}
}

func (p *pager) scroll(key term.Key) {
	switch key {
	case term.Up:
		p.page.Top--
	case term.Down:
		p.page.Top++
	case term.PageUp:
		p.page.Top -= p.rows
	case term.Home:
		p.page.Top = 0
	case term.End:
		p.page.Top = p.lastTop
	default:
		p.page.Top += p.rows
	}
}

func (p *pager) layout(size term.Size, _ int) term.Page {
	f := NewFrame(size)
	p.rows = max(size.Height-BorderRows, 1)
	content := p.content(f.Inner())
	p.lastTop = max(len(content)-p.rows, 0)
	p.page.Top = max(min(p.page.Top, p.lastTop), 0)
	if p.lastTop == 0 {
		return p.window.Page(f, content, "", BackKeys)
	}
	end := min(p.page.Top+p.rows, len(content))
	progress := paint.Dim(fmt.Sprintf("%d%%", 100*end/len(content)))
	return p.window.Page(f, content[p.page.Top:end], progress, "↑↓ scroll   "+BackKeys)
}

func (p *pager) content(width int) []string {
	if p.page.Draw != nil {
		return p.page.Draw(width, p.rows)
	}
	var rows []string
	for _, sentence := range p.page.Sentences {
		rows = append(rows, "")
		rows = append(rows, text.Wrap(sentence, width)...)
	}
	return rows
}
