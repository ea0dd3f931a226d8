// Package prompt describes the questions that a player can be asked, apart from
// how they are shown. Start at [Prompter].
package prompt

import (
	"context"
	"errors"

	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// Prompter asks questions. There are two: the menus of package menu, which
// promptui drives, and the lines of package lines.
type Prompter interface {
	// Choose offers a list, and leaves its cursor where the player left it.
	Choose(*List) (Choice, error)
	// Confirm returns nil for yes, and [ErrBack] for no.
	Confirm(Confirmation) error
	// Fill asks for a text or an amount, until the field accepts the answer.
	Fill(Field) error
	// Password asks for a password, and shows nothing of it.
	Password(Password) error
	// Read shows a page. A prompter that waits for the reader ends in [ErrBack].
	Read(*Page) error
}

// The ways in which a question ends without an answer. None is a failure.
var (
	// ErrBack means that the player went back one step.
	ErrBack = term.ErrBack
	// ErrLeave means that the player wants to leave the program.
	ErrLeave = errors.New("the player leaves") //lang:english It is never shown.
	// ErrWoken means that the question's Wake channel has received.
	ErrWoken = errors.New("something has changed") //lang:english It is never shown.
)

// Interrupted reports whether err is a signal or a lost terminal, after which
// nothing more can be asked.
func Interrupted(err error) bool {
	return errors.Is(err, term.ErrInterrupt) || errors.Is(err, term.ErrClosed) ||
		errors.Is(err, context.Canceled) || errors.As(err, new(term.SignalError))
}

// IgnoreBack returns err, or nil if the player only went back.
func IgnoreBack(err error) error {
	if errors.Is(err, ErrBack) {
		return nil
	}
	return err
}

// Key is a key of the keyboard. A letter is in lower case.
type Key = term.Key

// ChipKey returns the key that stands for a click on the tray's chip i. No keyboard has it.
func ChipKey(i int) Key { return term.FirstSpareKey + Key(i) }

// CircleKey returns the key that stands for a click on the betting circle i. It lies beyond any tray's chips.
func CircleKey(i int) Key { return ChipKey(100 + i) }

// The keys without a letter that questions name.
const (
	Enter = term.Enter
	Esc   = term.Esc
	Tab   = term.Tab
)
