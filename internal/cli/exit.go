package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	exitOK       = 0
	exitFailure  = 1
	exitBadInput = 2
	// A signal's number is added to exitSignal, as shells report it.
	exitSignal    = 128
	exitInterrupt = exitSignal + int(syscall.SIGINT)
)

func exitCode(err error) int {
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
	if fault.IsInput(err) {
		return exitBadInput
	}
	return exitFailure
}

func panicError(cause any) error {
	return fault.New("internal error: %v", cause).
		WithHint("this is a bug in twentyone: please report it, with what you did. Every move you were shown is saved")
}

// untilSignal returns a context that ends on Ctrl-C or a request to stop. Its
// cause is the error that gives the right exit code.
func untilSignal() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // Asking for it would undo nohup.
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case got := <-signals:
			cancel(term.SignalError{Signal: got})
		case <-ctx.Done():
		}
		signal.Stop(signals)
	}()
	return ctx, func() { cancel(nil) }
}
