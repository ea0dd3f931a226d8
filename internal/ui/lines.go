package ui

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

const maxLineBytes = 1024

// lineReader reads lines of limited length, and gives up when a context ends.
type lineReader struct {
	in *bufio.Reader
}

func newLineReader(in io.Reader) lineReader {
	return lineReader{bufio.NewReaderSize(in, maxLineBytes+len("\r\n"))}
}

// next returns a trimmed line. One that is too long is skipped, as bad input.
// After ctx has ended, next must not be called again.
func (r lineReader) next(ctx context.Context) (string, error) {
	line, err := r.exact(ctx)
	return strings.TrimSpace(line), err
}

// exact is next without the trimming.
func (r lineReader) exact(ctx context.Context) (string, error) { return await(ctx, r.read) }

// await returns what a blocking read does, unless ctx ends first.
func await(ctx context.Context, blocking func() (string, error)) (string, error) {
	type result struct {
		line string
		err  error
	}
	read := make(chan result, 1)
	go func() {
		line, err := blocking()
		read <- result{line, err}
	}()
	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case got := <-read:
		return got.line, got.err
	}
}

func (r lineReader) read() (string, error) {
	line, long, err := r.in.ReadLine()
	if !long {
		return strings.TrimPrefix(string(line), "\ufeff"), err
	}
	for long && err == nil {
		_, long, err = r.in.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", fault.Input("a line is at most %d bytes", maxLineBytes).WithHint("type one command a line")
}
