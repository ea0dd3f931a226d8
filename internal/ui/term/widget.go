package term

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

const (
	// frameMark is every widget's label. It tells promptui's frames from the
	// bells, echoes and cursor moves that readline writes around them.
	frameMark = "\x01"

	// promptui puts lineStart before each line, and lineDown or a newline after.
	lineStart = "\x1b[2K\r"
	lineDown  = "\x1b[1B"
)

// widget is a promptui Select or Prompt at work on a goroutine of its own, with
// the widget as its input and output. They move in step: one key in, one frame
// out. It is never sent Enter, on which promptui races with itself; it ends at
// the end of its input.
type widget struct {
	keys   chan rune
	frames chan string
	done   chan struct{}
	// frame is the latest frame, from after frameMark.
	frame string
}

// startWidget calls run, which runs promptui on stdio, and waits for the first frame.
func startWidget(run func(stdio io.ReadWriteCloser)) *widget {
	w := &widget{keys: make(chan rune), frames: make(chan string), done: make(chan struct{})}
	go func() {
		defer close(w.done)
		run(stdio{w.keys, w.frames})
	}()
	w.awaitFrame()
	return w
}

// send presses key a number of times.
func (w *widget) send(key rune, times int) {
	for range times {
		select {
		case w.keys <- key:
			w.awaitFrame()
		case <-w.done:
		}
	}
}

func (w *widget) awaitFrame() {
	select {
	case w.frame = <-w.frames:
	case <-w.done:
	}
}

// lines returns the latest frame. The first line is what follows the label.
func (w *widget) lines() []string {
	lines := strings.Split(w.frame, lineStart)
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), lineDown)
	}
	return lines
}

func (w *widget) stop() {
	close(w.keys)
	<-w.done
}

// stdio is promptui's end of a widget.
type stdio struct {
	keys   <-chan rune
	frames chan<- string
}

func (s stdio) Read(p []byte) (int, error) {
	key, open := <-s.keys
	if !open {
		return 0, io.EOF
	}
	return utf8.EncodeRune(p, key), nil
}

func (s stdio) Write(p []byte) (int, error) {
	if _, frame, ok := bytes.Cut(p, []byte(frameMark)); ok {
		s.frames <- string(frame)
	}
	return len(p), nil
}

func (stdio) Close() error { return nil }
