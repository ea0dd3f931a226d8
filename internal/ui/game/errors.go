package game

import (
	"errors"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// errOvertaken unwinds the menus of a question that a shared table no longer asks.
var errOvertaken = errors.New("the table has moved on") //lang:english It is never shown.

// harmlessError is a failure that is not the player's, and that the game can go on after.
type harmlessError struct{ error }

func (e harmlessError) Unwrap() error { return e.error }

// harmless marks a failure that leaves the seat as it was, such as an unreadable past.
func harmless(err error) error {
	if err == nil || prompt.Interrupted(err) || isUnwinding(err) {
		return err
	}
	return harmlessError{err}
}

// isUnwinding reports whether err only closes menus, and is no failure.
func isUnwinding(err error) bool {
	return errors.Is(err, prompt.ErrBack) || errors.Is(err, prompt.ErrLeave) || errors.Is(err, errOvertaken)
}

// seatLostError ends the game, even if its cause counts as bad input.
type seatLostError struct{ error }

func (e seatLostError) Unwrap() error { return e.error }

// finalError is bad input that typing the same field again cannot mend.
type finalError struct{ error }

func (e finalError) Unwrap() error { return e.error }

// isRefusal reports whether err is to be explained, and the game to go on.
func isRefusal(err error) bool {
	if errors.As(err, new(seatLostError)) {
		return false
	}
	return fault.IsInput(err) || errors.As(err, new(harmlessError))
}
