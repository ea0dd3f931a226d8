package menu

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var _ prompt.Prompter = (*Window)(nil)

// Choose offers a list on its own page, or at the table.
func (w *Window) Choose(list *prompt.List) (prompt.Choice, error) {
	return w.ChooseOn(w.PageFor(list, list.Lines), list)
}

// PageFor returns a list's page, with lines in place of the list's own. It is the table's if the list has no title.
func (w *Window) PageFor(list *prompt.List, lines []words.Line) term.Layout {
	return w.page(sheet{title: list.Title, keys: cmp.Or(list.Footer, lang.Text(BackKeys)), lines: lines, welcome: list.Welcome})
}

// ChooseOn offers a list's items and keys on a page of the caller's making.
func (w *Window) ChooseOn(layout term.Layout, list *prompt.List) (prompt.Choice, error) {
	return w.choose(layout, list, nil)
}

func (w *Window) choose(layout term.Layout, list *prompt.List, scroll func(term.Key) bool) (prompt.Choice, error) {
	list.Cursor = max(0, min(list.Cursor, len(list.Items)-1))
	menu := term.Menu{
		Layout: layout, Cursor: list.Cursor, Repeat: list.Repeat, Wake: list.Wake, Tick: w.Tick, Scroll: scroll,
		Keys:  append([]term.Key{'q', term.Esc}, list.Keys...),
		Moved: func(cursor int) { list.Cursor = cursor },
	}
	for _, item := range list.Items {
		menu.Items = append(menu.Items, term.Item{
			Label: item.Label, Note: item.Note, ShortNote: item.ShortNote, About: item.About, Key: item.Key, Chip: item.Chip,
		})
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
		Wake: c.Wake, Cursor: no,
		Items: []prompt.Item{yes: {Label: lang.Text("Yes"), Key: 'y'}, no: {Label: lang.Text("No"), Key: 'n'}},
	}
	if c.StartOnYes {
		list.Cursor = yes
	}
	choice, err := w.ChooseOn(w.page(sheet{title: c.Title, keys: cmp.Or(c.Footer, lang.Text(BackKeys)), lines: c.Lines, buttons: true}), &list)
	if err == nil && choice.Item == no {
		return prompt.ErrBack
	}
	return err
}

// Fill asks until the field accepts an answer, and shows why each bad one was refused.
func (w *Window) Fill(field prompt.Field) error { return w.FillOn(w.sheetFor(field), field) }

// FillOn is [Window.Fill] on pages of the caller's making, which show the lines that they are given.
// The last of those is the word on what has been typed, and may be empty.
func (w *Window) FillOn(page func([]words.Line) term.Layout, field prompt.Field) error {
	return w.fill(page, field, false)
}

func (w *Window) sheetFor(field prompt.Field) func([]words.Line) term.Layout {
	return func(lines []words.Line) term.Layout {
		return w.page(sheet{title: field.Title, keys: cmp.Or(field.Footer, lang.Text(TypingKeys)), lines: lines, welcome: field.Welcome})
	}
}

func (w *Window) fill(page func([]words.Line) term.Layout, field prompt.Field, masked bool) error {
	var complaint, status words.Line
	input := term.Input{Label: field.Label, Initial: field.Initial, Limit: field.Limit, Mask: masked, Tick: w.Tick}
	input.Layout = func(f *term.Frame) { page(append(slices.Clone(field.Lines), status))(f) }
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
	field := prompt.Field{Title: p.Title, Welcome: p.Welcome, Lines: p.Lines, Label: lang.Text("Password:")}
	field.Accept = func(password string) error {
		if p.New {
			if err := w.repeatPassword(p, password); err != nil {
				return err
			}
		}
		return p.Accept(password)
	}
	return w.fill(w.sheetFor(field), field, true)
}

func (w *Window) repeatPassword(p prompt.Password, password string) error {
	page := w.page(sheet{title: p.Title, welcome: p.Welcome, keys: lang.Text(TypingKeys), lines: []words.Line{words.Say(words.Player, "Type it once more."), {}}})
	again, err := w.Term.Input(term.Input{Layout: page, Label: lang.Text("Again:"), Mask: true})
	if err == nil && again != password {
		return fault.Input("the two passwords differ")
	}
	return err
}
