package lines

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

const maxLineBytes = 1024

// reader reads lines of limited length in the background, so that a wait for one can be given up.
type reader struct {
	in *bufio.Reader
	// pending delivers the read that is under way. It is nil if there is none.
	pending <-chan readResult
}

type readResult struct {
	line string
	err  error
}

func newReader(in io.Reader) reader {
	return reader{in: bufio.NewReaderSize(in, maxLineBytes+len("\r\n"))}
}

func (r *reader) trimmed(ctx context.Context, wake <-chan struct{}) (string, error) {
	line, err := r.exact(ctx, wake)
	return strings.TrimSpace(line), err
}

func (r *reader) exact(ctx context.Context, wake <-chan struct{}) (string, error) {
	if r.pending == nil {
		r.pending = inBackground(r.readLine)
	}
	got, err := await(ctx, r.pending, wake)
	if err != nil {
		return "", err
	}
	r.pending = nil
	return got.line, got.err
}

func inBackground(read func() (string, error)) <-chan readResult {
	done := make(chan readResult, 1)
	go func() {
		line, err := read()
		done <- readResult{line, err}
	}()
	return done
}

// await returns the result of a read, unless ctx ends or wake receives first.
func await(ctx context.Context, read <-chan readResult, wake <-chan struct{}) (readResult, error) {
	select {
	case <-ctx.Done():
		return readResult{}, context.Cause(ctx)
	case <-wake:
		return readResult{}, prompt.ErrWoken
	case got := <-read:
		return got, nil
	}
}

func (r *reader) readLine() (string, error) {
	line, tooLong, err := r.in.ReadLine()
	if !tooLong {
		return strings.TrimPrefix(string(line), "\ufeff"), err
	}
	for tooLong && err == nil {
		_, tooLong, err = r.in.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", fault.Input("a line is at most %d bytes", maxLineBytes).WithHint("type one command a line")
}
