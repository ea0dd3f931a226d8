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
	type result struct {
		line string
		err  error
	}
	read := make(chan result, 1)
	go func() {
		line, err := r.read()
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
		return strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")), err
	}
	for long && err == nil {
		_, long, err = r.in.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", fault.Input("a line is at most %d bytes", maxLineBytes).WithHint("type one command a line")
}
