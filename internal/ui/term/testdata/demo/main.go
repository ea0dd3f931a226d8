// Demo asks the questions that its arguments name, and shows the answers so far.
package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

type demo struct {
	*term.Terminal
	step, typed string
	answers     []string
	frames      int
}

func main() {
	answers, err := run()
	fmt.Printf("final %v %v\n", answers, err)
}

func run() ([]string, error) {
	t, err := term.Open(os.Stdin, os.Stdout, term.Options{Color: os.Getenv("NO_COLOR") == "", Charset: term.LocaleCharset()})
	if err != nil {
		return nil, err
	}
	defer t.Close()
	t.SetDepth(term.AnnouncedDepth())
	t.UseMouse(true)
	d := &demo{Terminal: t}
	for _, d.step = range os.Args[1:] {
		answer, err := d.ask()
		if errors.Is(err, term.ErrBack) {
			answer = "back"
		} else if err != nil {
			_, again := t.Menu(term.Menu{})
			return d.answers, fmt.Errorf("%w, then %w", err, again)
		}
		d.answers = append(d.answers, answer)
	}
	return d.answers, nil
}

func (d *demo) layout(f *term.Frame) {
	d.frames++
	if d.step == "panic" {
		panic("in the layout")
	}
	window := f.Bounds()
	f.Print(0, 0, fmt.Sprintf("%s %v", d.step, d.answers))
	if d.step == "tick" {
		f.Print(0, 1, fmt.Sprint("ticked ", d.frames > 3))
	} else {
		f.Print(0, 1, "typed <"+d.typed+">")
	}
	menu.DrawAnswers(f, canvas.Rect{Y: 2, W: window.W, H: 2})
	menu.DrawFooter(f, window.Row(window.H-1), fmt.Sprintf("%dx%d", window.W, window.H), "q leave")
}

func (d *demo) ask() (string, error) {
	in := term.Input{Layout: d.layout, Label: "Name:", Changed: func(s string) { d.typed = s }}
	switch d.step {
	case "input":
		return d.Input(in)
	case "pin":
		in.Mask, in.Limit = true, 4
		return d.Input(in)
	case "amount":
		in.Initial = d.answers[len(d.answers)-1]
		return d.Input(in)
	case "pause":
		hurried, err := d.Pause(d.layout, time.Hour)
		return fmt.Sprint(hurried), err
	case "beat":
		hurried, err := d.Pause(d.layout, time.Millisecond)
		return fmt.Sprint(hurried), err
	}
	m := d.menu()
	c, err := d.Menu(m)
	switch {
	case c.Woken:
		return "woken", err
	case c.Item < 0:
		return c.Key.String(), err
	}
	return m.Items[c.Item].Label, err
}

func (d *demo) menu() term.Menu {
	m := term.Menu{Layout: d.layout, Keys: []term.Key{'q', '5', term.Esc}, Repeat: d.step == "again", Items: []term.Item{
		{Label: "Hit", Key: 'h'}, {Label: "Stand", Key: 's'}, {Label: "Double", Key: 'd'},
	}}
	switch d.step {
	case "long":
		m.Items, m.Cursor = nil, 30
		for i := range 50 {
			m.Items = append(m.Items, term.Item{Label: fmt.Sprint("Item", i)})
		}
	case "empty":
		m.Items = nil
	case "tick":
		m.Tick = time.Millisecond
	case "wake":
		wake := make(chan struct{})
		close(wake)
		m.Wake = wake
	}
	return m
}
