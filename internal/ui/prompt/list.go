package prompt

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// List is a question with answers to choose from.
type List struct {
	// Title heads the list's page. A list without one is asked at the table.
	Title string
	// Welcome puts the list on the title screen.
	Welcome bool
	// Lines stand above the items.
	Lines []words.Line
	Items []Item
	// Cursor is the index of the item that Enter takes.
	Cursor int
	// Keys are the keys, beside the items' own, that answer. Unless they are among
	// these, q is [ErrLeave] and Esc is [ErrBack].
	Keys []Key
	// Footer names the keys that work. It may be empty for the usual ones.
	Footer string
	// Repeat says that this is the last question again, so that the same key may answer it at once.
	Repeat bool
	// Wake, if not nil, ends the question with [ErrWoken] when it receives.
	Wake <-chan struct{}
}

// Item is one answer of a [List].
type Item struct {
	Label string
	// Note stands beside the label, where there is room.
	Note string
	// ShortNote, if not empty, says the same where Note has no room.
	ShortNote string
	// About is shown below the list while the cursor is on this item.
	About string
	// Key chooses the item. It may be 0.
	Key Key
	// Chip, if not 0, makes the item a chip of that value. At the table it lies in the tray.
	Chip money.Cents
}

// Choice is the answer to a [List].
type Choice struct {
	// Item is the index of the chosen item, or -1 if one of the list's Keys was pressed.
	Item int
	Key  Key
}

// Numbered gives the first nine items the keys 1 to 9, and returns items.
func Numbered(items []Item) []Item {
	for i := range min(len(items), 9) {
		items[i].Key = Key('1' + i)
	}
	return items
}

// Value is one value of a setting, with a note on what it means.
type Value[T Named] struct {
	Value T
	// Word is the value's name, for the catalogs to translate. If it is empty, the name is shown as it is.
	Word lang.Word
	Note lang.Phrase
}

// Name returns what the value is called in the language that the program speaks.
func (v Value[T]) Name() string {
	if v.Word == "" {
		return v.Value.String()
	}
	return v.Word.String()
}

// Named is a setting's type, whose values have names.
type Named interface {
	comparable
	fmt.Stringer
}

// Values returns the list of a setting's values, in their order, with the cursor on the current one.
func Values[T Named](title string, current T, values []Value[T]) *List {
	list := &List{Title: title}
	for i, v := range values {
		if v.Value == current {
			list.Cursor = i
		}
		list.Items = append(list.Items, Item{Label: Label(v.Name()), Note: v.Note.String()})
	}
	Numbered(list.Items)
	return list
}

// Label gives a name a capital, as an item has.
func Label(name string) string { return strings.TrimSuffix(text.Sentence(name), ".") }
