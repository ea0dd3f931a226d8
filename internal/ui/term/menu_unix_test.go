//go:build unix

package term

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"testing"

	"github.com/creack/pty"

	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// openPty opens a Terminal in this process, and returns where to type.
func openPty(tb testing.TB) (*Terminal, *os.File) {
	tb.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		tb.Fatal(err)
	}
	go func() { _, _ = io.Copy(io.Discard, master) }()
	t, err := Open(slave, slave, Options{Color: true})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		t.Close()
		_, _ = slave.Close(), master.Close()
	})
	return t, master
}

// answerMenu answers the nth of a series of menus, each of which changes every row.
func answerMenu(tb testing.TB, t *Terminal, keys *os.File, n int) {
	tb.Helper()
	items := []Item{{Label: "Hit", Key: 'h'}, {Label: "Stand", Key: 's'}, {Label: "Double", Key: 'd'}, {Label: "Split", Key: 'p'}}[:2+n%3]
	layout := func(f *Frame) {
		f.Paint(f.Bounds().Inset(1, 1), f.Theme.Panel)
		for y := range 18 {
			f.Print(3, y, fmt.Sprintf("\x1b[31m╭───╮╭───╮\x1b[0m   │K  ││░░░│   soft 19 · €10   round %d", n))
		}
	}
	if _, err := keys.WriteString(items[n%2].Key.String()); err != nil {
		tb.Fatal(err)
	}
	c, err := t.Menu(Menu{Items: items, Layout: layout})
	if err != nil || c.Item != n%2 {
		tb.Fatalf("menu %d: %+v, %v", n, c, err)
	}
}

func TestMenusLeakNoGoroutines(t *testing.T) {
	terminal, keys := openPty(t)
	before := runtime.NumGoroutine()
	const menus, running = 300, 3 * 5 // three shapes of menu, each with promptui's five
	for n := range menus {
		answerMenu(t, terminal, keys, n)
	}
	if grown := runtime.NumGoroutine() - before; grown > running {
		t.Errorf("%d menus left %d goroutines", menus, grown)
	}
}

// BenchmarkKeyToRedraw includes the pseudo-terminal, both ways.
func BenchmarkKeyToRedraw(b *testing.B) {
	for _, size := range []pty.Winsize{{Cols: 80, Rows: 24}, {Cols: 250, Rows: 70}} {
		b.Run(fmt.Sprintf("%dx%d", size.Cols, size.Rows), func(b *testing.B) {
			t, keys := openPty(b)
			t.SetDepth(theme.TrueColor)
			if err := pty.Setsize(keys, &size); err != nil {
				b.Fatal(err)
			}
			for n := 0; b.Loop(); n++ {
				answerMenu(b, t, keys, n)
			}
		})
	}
}

func BenchmarkMemoryAfter6000Menus(b *testing.B) {
	inUse := func() float64 {
		runtime.GC()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	t, keys := openPty(b)
	before := inUse()
	for b.Loop() {
		for n := range 6000 {
			answerMenu(b, t, keys, n)
		}
	}
	b.ReportMetric((inUse()-before)/1e6, "MB-kept")
}
