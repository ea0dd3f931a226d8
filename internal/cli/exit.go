package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	exitOK        = 0
	exitFailure   = 1
	exitBadInput  = 2
	exitSignal    = 128 // plus the signal's number, as shells report it
	exitInterrupt = exitSignal + int(syscall.SIGINT)
)

// exit tells the user of err, and returns the exit code for it. Being stopped
// by Ctrl-C or a signal needs no telling.
func (a *app) exit(err error) int {
	if err == nil {
		return exitOK
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, term.ErrInterrupt) {
		return exitInterrupt
	}
	if stopped, ok := errors.AsType[term.SignalError](err); ok {
		if number, ok := stopped.Signal.(syscall.Signal); ok {
			return exitSignal + int(number)
		}
	}
	a.tell("error", err)
	if fault.IsInput(err) {
		return exitBadInput
	}
	return exitFailure
}

// warn tells of a problem that does not stop the command.
func (a *app) warn(err error) { a.tell("warning", err) }

func (a *app) tell(label string, err error) {
	fmt.Fprintf(a.stderr, "%s: %s\n", label, oneLine(err.Error()))
	if hint := fault.Hint(err); hint != "" {
		fmt.Fprintf(a.stderr, "hint: %s\n", oneLine(hint))
	}
}

func oneLine(message string) string {
	return text.Safe(strings.ReplaceAll(strings.TrimSpace(message), "\n", "; "))
}

func panicError(cause any) error {
	return fault.New("internal error: %v", cause).
		WithHint("this is a bug in twentyone: please report it, with what you did. Every move you were shown is saved")
}
