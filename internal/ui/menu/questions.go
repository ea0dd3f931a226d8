package menu

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var _ prompt.Prompter = (*Window)(nil)

// Choose offers a list on its own page, or at the table.
func (w *Window) Choose(list *prompt.List) (prompt.Choice, error) {
	sheet := w.Sheet(list.Title, cmp.Or(list.Footer, BackKeys), list.Lines)
	return w.ChooseOn(withAbout(sheet, list), list)
}

// withAbout adds to a page what the list says of the item under its cursor, as far as there is room.
func withAbout(sheet term.Layout, list *prompt.List) term.Layout {
	return func(size term.Size, rows int) term.Page {
		page := sheet(size, rows)
		if len(list.Items) == 0 || list.Items[list.Cursor].About == "" {
			return page
		}
		f := NewFrame(size)
		about := text.Wrap(list.Items[list.Cursor].About, f.Inner())
		room := max(size.Height-len(page.Top)-rows-2, SpeechRows)
		about = about[:min(len(about), room)]
		page.Bottom = slices.Concat(f.Indent(about), []string{""}, page.Bottom)
		return page
	}
}

// ChooseOn offers a list's items and keys on a page of the caller's making.
func (w *Window) ChooseOn(layout term.Layout, list *prompt.List) (prompt.Choice, error) {
	list.Cursor = max(0, min(list.Cursor, len(list.Items)-1))
	menu := term.Menu{
		Layout: layout, Cursor: list.Cursor, Repeat: list.Repeat, Wake: list.Wake, Tick: w.Tick,
		Keys:  append([]term.Key{'q', term.Esc}, list.Keys...),
		Moved: func(cursor int) { list.Cursor = cursor },
	}
	for _, item := range list.Items {
		menu.Items = append(menu.Items, term.Item{Label: item.Label, Note: item.Note, Key: item.Key})
	}
	choice, err := w.Term.Menu(menu)
	list.Cursor = choice.Cursor
	switch {
	case err != nil:
		return prompt.Choice{}, err
	case choice.Woken:
		return prompt.Choice{}, prompt.ErrWoken
	case choice.Item >= 0 || slices.Contains(list.Keys, choice.Key):
		return prompt.Choice{Item: choice.Item, Key: choice.Key}, nil
	case choice.Key == 'q':
		return prompt.Choice{}, prompt.ErrLeave
	}
	return prompt.Choice{}, prompt.ErrBack
}

// Confirm asks for yes or no. No, like Esc, is [prompt.ErrBack].
func (w *Window) Confirm(c prompt.Confirmation) error {
	const yes, no = 0, 1
	list := prompt.List{
		Title: c.Title, Lines: c.Lines, Footer: c.Footer, Wake: c.Wake, Cursor: no,
		Items: []prompt.Item{yes: {Label: "Yes", Key: 'y'}, no: {Label: "No", Key: 'n'}},
	}
	if c.StartOnYes {
		list.Cursor = yes
	}
	choice, err := w.Choose(&list)
	if err == nil && choice.Item == no {
		return prompt.ErrBack
	}
	return err
}

// Fill asks until the field accepts an answer, and shows why each bad one was refused.
func (w *Window) Fill(field prompt.Field) error { return w.FillOn(w.sheetFor(field), field) }

// FillOn is [Window.Fill] on pages of the caller's making, which show the lines that they are given.
func (w *Window) FillOn(page func([]words.Line) term.Layout, field prompt.Field) error {
	return w.fill(page, field, false)
}

func (w *Window) sheetFor(field prompt.Field) func([]words.Line) term.Layout {
	return func(lines []words.Line) term.Layout {
		return w.Sheet(field.Title, cmp.Or(field.Footer, TypingKeys), lines)
	}
}

func (w *Window) fill(page func([]words.Line) term.Layout, field prompt.Field, masked bool) error {
	var complaint, status words.Line
	input := term.Input{Label: field.Label, Initial: field.Initial, Limit: field.Limit, Mask: masked, Tick: w.Tick}
	input.Layout = func(size term.Size, rows int) term.Page {
		return page(append(slices.Clone(field.Lines), status))(size, rows)
	}
	input.Changed = func(typed string) {
		status = complaint
		if field.Preview != nil && typed != "" {
			status = field.Preview(typed)
		}
	}
	for {
		typed, err := w.Term.Input(input)
		if err == nil {
			err = field.Accept(typed)
		}
		if !fault.IsInput(err) {
			return err
		}
		complaint = prompt.Explain(err)
		input.Initial = ""
		if field.KeepRefused {
			input.Initial = typed
		}
	}
}

// Password asks until a password is accepted, and shows a star for each character.
func (w *Window) Password(p prompt.Password) error {
	field := prompt.Field{Title: p.Title, Lines: p.Lines, Label: "Password:"}
	field.Accept = func(password string) error {
		if p.New {
			if err := w.repeatPassword(p.Title, password); err != nil {
				return err
			}
		}
		return p.Accept(password)
	}
	return w.fill(w.sheetFor(field), field, true)
}

func (w *Window) repeatPassword(title, password string) error {
	sheet := w.Sheet(title, TypingKeys, []words.Line{words.Say(words.Player, "Type it once more.")})
	again, err := w.Term.Input(term.Input{Layout: sheet, Label: "Again:", Mask: true})
	if err == nil && again != password {
		return fault.Input("the two passwords differ")
	}
	return err
}
