package term

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/manifoldco/promptui"
)

// maxSelects is more than the lengths of menu that a program shows.
const maxSelects = 32

// selectPool keeps each promptui.Select running for the next menu of its length.
// Few may be run, because each leaks a goroutine: promptui wraps readline's
// input in a reader that does not pass Close on.
type selectPool []*selector

// selector is a promptui.Select over the numbers of a menu's items. It owns the
// cursor, and draws only the number that the cursor is on.
type selector struct {
	*widget
	count int
}

// open returns a selector for so many items, with its cursor on one of them.
func (pool *selectPool) open(count, cursor int) *selector {
	for _, s := range *pool {
		if s.count == count {
			s.moveTo(cursor)
			return s
		}
	}
	if len(*pool) == maxSelects {
		pool.stop()
	}
	s := startSelector(count, max(0, min(cursor, count-1)))
	*pool = append(*pool, s)
	return s
}

// stop goes backwards, because each one restores the terminal mode that it found.
func (pool *selectPool) stop() {
	for _, s := range slices.Backward(*pool) {
		s.stop()
	}
	*pool = nil
}

func startSelector(count, cursor int) *selector {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	w := startWidget(func(stdio io.ReadWriteCloser) {
		menu := promptui.Select{
			Label: frameMark, Items: numbers, Size: 1, HideHelp: true, Stdin: stdio, Stdout: stdio,
			Templates: &promptui.SelectTemplates{Label: "{{.}}", Active: cursorMark + "{{.}}"},
		}
		_, _, _ = menu.RunCursorAt(cursor, cursor) // It always ends with ErrEOF.
	})
	return &selector{widget: w, count: count}
}

// cursor reads the active item from what promptui drew.
func (s *selector) cursor() int {
	for _, line := range s.lines() {
		if _, drawn, active := strings.Cut(line, cursorMark); active {
			number, _ := strconv.Atoi(drawn) // The template draws nothing else.
			return number
		}
	}
	return 0
}

// moveTo presses promptui's arrows until its cursor is on item, or at an end.
func (s *selector) moveTo(item int) {
	steps := max(0, min(item, s.count-1)) - s.cursor()
	s.send(promptui.KeyNext, max(steps, 0))
	s.send(promptui.KeyPrev, max(-steps, 0))
}
