// Package fault gives an error the two things a user needs beside its cause:
// whose mistake it was, and the way out. Both are worded in the language that the
// program speaks when the error is made, or, if they take no values, when it is read.
// So an error with no values may be a package's variable.
package fault

import (
	"errors"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Error is an error with an optional hint. It wraps whatever its message
// names with %w, so errors.Is and errors.As see through it.
type Error struct {
	cause error
	hint  error
	input bool
}

// New reports a failure that is not the user's doing.
func New(format string, args ...any) *Error {
	return &Error{cause: worded(format, args...)}
}

// Input reports a wrong call or bad input.
func Input(format string, args ...any) *Error {
	return &Error{cause: worded(format, args...), input: true}
}

// WithHint adds the way out, and returns e.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.hint = worded(format, args...)
	return e
}

func worded(format string, args ...any) error {
	if len(args) == 0 && !strings.Contains(format, "%") {
		return lang.NewError(format)
	}
	return lang.Errorf(format, args...)
}

func (e *Error) Error() string { return e.cause.Error() }

func (e *Error) Unwrap() error { return e.cause }

// Hint is [Hint] of e. Programs in other modules, which cannot import this
// package, rely on this method.
func (e *Error) Hint() string { return Hint(e) }

// Hint returns the outermost hint in err's chain, or "".
func Hint(err error) string {
	for e := (*Error)(nil); errors.As(err, &e); err = e.cause {
		if e.hint != nil && e.hint.Error() != "" {
			return e.hint.Error()
		}
	}
	return ""
}

// IsInput reports whether anything in err's chain was made by [Input].
func IsInput(err error) bool {
	for e := (*Error)(nil); errors.As(err, &e); err = e.cause {
		if e.input {
			return true
		}
	}
	return false
}
