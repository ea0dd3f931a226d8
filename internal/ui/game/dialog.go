package game

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// dialog puts a command's questions to the player. A shared table plays on behind
// them, and ends them with errOvertaken when it has a new question of its own.
type dialog struct {
	game *game
	// browsing is set while pages hide the table. Then only the player's own turn interrupts.
	browsing bool
}

// entry is a list's item, and what choosing it does.
type entry struct {
	prompt.Item
	do func() error
}

func numbered(entries []entry) []entry {
	for i, item := range prompt.Numbered(itemsOf(entries)) {
		entries[i].Item = item
	}
	return entries
}

func itemsOf(entries []entry) []prompt.Item {
	items := make([]prompt.Item, len(entries))
	for i, e := range entries {
		items[i] = e.Item
	}
	return items
}

// whileFollowing asks again after each change at the table. It ends in
// [prompt.ErrWoken] only once ready, which may be nil, is closed.
func (d *dialog) whileFollowing(ready <-chan struct{}, ask func(wake <-chan struct{}) error) error {
	if !d.game.onScreen() {
		return ask(nil)
	}
	for {
		if err := catchUp(d.game); err != nil {
			return err
		}
		wake, stop := either(ready, d.game.tableChanged())
		err := ask(wake)
		stop()
		if !errors.Is(err, prompt.ErrWoken) || isClosed(ready) {
			return err
		}
	}
}

func (d *dialog) choose(list *prompt.List) (choice prompt.Choice, err error) {
	ready := list.Wake
	defer func() { list.Wake = ready }()
	err = d.whileFollowing(ready, func(wake <-chan struct{}) (err error) {
		list.Wake = wake
		choice, err = d.game.front.Choose(list)
		return err
	})
	return choice, err
}

// pick offers entries on a list's page, and does the one that is chosen.
func (d *dialog) pick(list *prompt.List, entries []entry) error {
	list.Items = itemsOf(entries)
	choice, err := d.choose(list)
	if err != nil {
		return err
	}
	return entries[choice.Item].do()
}

// browse is pick, again after each step back to the list and after each refusal.
// The entries are made afresh each time.
func (d *dialog) browse(list prompt.List, entries func() []entry) error {
	return d.browseLive(list, func() listing { return listing{lines: list.Lines, entries: entries()} })
}

// listing is what a list holds at one moment.
type listing struct {
	lines   []words.Line
	entries []entry
	// pending, if not nil, is closed when a figure that is being worked out is ready.
	pending <-chan struct{}
	// rewind puts the cursor on the first entry.
	rewind bool
}

// browseLive is browse for a list whose lines change too, or whose figures take time.
// A screen shows the list at once, and again with each figure. Lines wait for them all.
func (d *dialog) browseLive(list prompt.List, current func() listing) error {
	var said []words.Line
	for {
		now := current()
		if now.pending != nil && !d.game.onScreen() {
			<-now.pending
			continue
		}
		list.Lines = slices.Concat(now.lines, said)
		list.Items = itemsOf(now.entries)
		list.Wake = now.pending
		if now.rewind {
			list.Cursor = 0
		}
		choice, err := d.choose(&list)
		if errors.Is(err, prompt.ErrWoken) {
			continue
		}
		if err != nil {
			return err
		}
		err = now.entries[choice.Item].do()
		said = nil
		switch {
		case isRefusal(err):
			said = append(said, prompt.Explain(err))
		case !errors.Is(err, prompt.ErrBack):
			return err
		case d.game.sitting != nil:
			said = d.game.sitting.takeNotices()
		}
	}
}

// aside shows pages that only the player's own turn should interrupt.
func (d *dialog) aside(pages func() error) error {
	was := d.browsing
	d.browsing = true
	defer func() { d.browsing = was }()
	return pages()
}

func (d *dialog) confirm(question prompt.Confirmation) error {
	return d.whileFollowing(nil, func(wake <-chan struct{}) error {
		question.Wake = wake
		return d.game.front.Confirm(question)
	})
}

func (d *dialog) read(page prompt.Page) error {
	return d.whileFollowing(nil, func(wake <-chan struct{}) error {
		page.Wake = wake
		return d.game.front.Read(&page)
	})
}

// fill asks for a text. The table stands still meanwhile, so that no key that is
// typed can go to another question.
func (d *dialog) fill(field prompt.Field) error {
	var final error
	accept := field.Accept
	field.Accept = func(typed string) error {
		err := accept(typed)
		if errors.As(err, new(finalError)) || (fault.IsInput(err) && (!isRefusal(err) || d.tooLate())) {
			final = err
			return prompt.ErrBack
		}
		return err
	}
	err := d.game.front.Fill(field)
	if final != nil {
		return final
	}
	return err
}

// tooLate reports whether the table moved on while an answer was typed, so that it cannot be corrected.
func (d *dialog) tooLate() bool {
	return d.game.sitting != nil && d.game.sitting.View().Room.Answered
}

// amount asks for money. If usual is not 0, an empty answer means that much.
func (d *dialog) amount(field prompt.Field, usual money.Cents, accept func(money.Cents) error) error {
	field.Limit = money.MaxTyped
	field.Accept = func(typed string) error {
		amount, err := amountOr(typed, usual)
		if err != nil {
			return err
		}
		return accept(amount)
	}
	return d.fill(field)
}

// sentence returns the one line that most questions have.
func sentence(tone words.Tone, format string, args ...any) []words.Line {
	return []words.Line{words.Say(tone, format, args...)}
}
