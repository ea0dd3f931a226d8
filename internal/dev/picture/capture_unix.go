//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	cards    = "8s 6d 8h Kc 3d Qc 2s"
	endFrame = "\x1b[?2026l"
	timeout  = 30 * time.Second
)

// The steps split eights, double the first, and ask the coach about the second.
var steps = []struct{ key, until string }{
	{"", "Deal €10"},
	{"\r", "Split"},
	{"p", "Hand 1: 11"},
	{"d", "▸ Hand 2"},
	{"c", "better than"},
}

// capture plays the steps with home as the data folder, and returns the last screen.
func capture(binary, home string) (*screen, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	command := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, binary, args...)
		cmd.Env = []string{"HOME=" + home, "TWENTYONE_DATA=" + home, "TERM=xterm-256color", "LANG=C.UTF-8", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
		return cmd
	}
	if out, err := command("account", "create", "Ada", "--deposit", "1000").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("creating an account: %w\n%s", err, out)
	}
	game := command("--account", "Ada", "--table", "vegas-strip", "--pace", "instant", "--cards", cards)
	terminal, err := pty.StartWithSize(game, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		return nil, err
	}
	defer func() {
		cancel()
		_ = terminal.Close()
		_ = game.Wait()
	}()
	return play(terminal)
}

func play(terminal io.ReadWriter) (*screen, error) {
	emulator := vt.NewEmulator(columns, rows)
	go func() { _, _ = io.Copy(io.Discard, emulator) }() // An unread reply would block the emulator.
	frames := bufio.NewScanner(terminal)
	frames.Split(splitFrames)
	for _, step := range steps {
		if _, err := io.WriteString(terminal, step.key); err != nil {
			return nil, err
		}
		for !strings.Contains(emulator.String(), step.until) {
			if !frames.Scan() {
				return nil, fmt.Errorf("the game never showed %q:\n%s", step.until, emulator.String())
			}
			_, _ = emulator.Write(frames.Bytes()) // It fails only once it is closed.
		}
	}
	return read(emulator), nil
}

// splitFrames keeps a half-drawn screen from being seen.
func splitFrames(data []byte, _ bool) (int, []byte, error) {
	if frame, _, whole := bytes.Cut(data, []byte(endFrame)); whole {
		n := len(frame) + len(endFrame)
		return n, data[:n], nil
	}
	return 0, nil, nil
}

func read(emulator *vt.Emulator) *screen {
	var s screen
	for y := range s {
		for x := range s[y] {
			c := emulator.CellAt(x, y)
			if c == nil {
				continue
			}
			ink := ink{color: foreground, bold: c.Style.Attrs&uv.AttrBold != 0, faint: c.Style.Attrs&uv.AttrFaint != 0}
			if basic, ok := c.Style.Fg.(ansi.BasicColor); ok {
				ink.color = palette[int(basic)%len(palette)]
			}
			s[y][x] = cell{strings.TrimSpace(c.Content), ink}
		}
	}
	return &s
}
