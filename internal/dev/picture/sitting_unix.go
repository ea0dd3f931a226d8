//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

const (
	endFrame     = "\x1b[?2026l"
	largestFrame = 1 << 20
	timeout      = 30 * time.Second
)

// sitting is the game in a pseudo-terminal.
type sitting struct {
	terminal *os.File
	frames   *bufio.Scanner
	emulator *vt.Emulator
	leave    func()
}

// sit starts the game for a new player, with a data folder under scratch for each pace.
func sit(binary, scratch string, pace config.Pace) (*sitting, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	command := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, binary, args...)
		cmd.Env = []string{
			"HOME=" + scratch, "TWENTYONE_DATA=" + filepath.Join(scratch, pace.String()), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"),
			"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8",
		}
		return cmd
	}
	if out, err := command("account", "create", "Ada", "--deposit", "1000").CombinedOutput(); err != nil {
		cancel()
		return nil, fmt.Errorf("creating an account: %w\n%s", err, out)
	}
	game := command("--account", "Ada", "--table", "vegas-strip", "--pace", pace.String(), "--cards", cards)
	terminal, err := pty.StartWithSize(game, &pty.Winsize{Cols: columns, Rows: rows})
	if err != nil {
		cancel()
		return nil, err
	}
	s := &sitting{terminal: terminal, frames: bufio.NewScanner(terminal), emulator: vt.NewEmulator(columns, rows)}
	s.frames.Buffer(nil, largestFrame)
	s.frames.Split(splitFrames)
	s.leave = func() {
		cancel()
		_ = terminal.Close()
		_ = game.Wait()
	}
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }() // An unread reply would block the emulator.
	return s, nil
}

// splitFrames keeps a half-drawn screen from being seen.
func splitFrames(data []byte, _ bool) (int, []byte, error) {
	if frame, _, whole := bytes.Cut(data, []byte(endFrame)); whole {
		n := len(frame) + len(endFrame)
		return n, data[:n], nil
	}
	return 0, nil, nil
}

// press types a key, and returns the frames that follow, up to the first that is done.
func (s *sitting) press(key string, done func() bool) ([]frame, error) {
	start := time.Now()
	if _, err := io.WriteString(s.terminal, key); err != nil {
		return nil, err
	}
	var frames []frame
	for s.frames.Scan() {
		at := time.Since(start)
		_, _ = s.emulator.Write(s.frames.Bytes()) // It fails only once it is closed.
		frames = append(frames, frame{s.screen(), at})
		if done() {
			return frames, nil
		}
	}
	return nil, fmt.Errorf("after the key %q, the game stopped at another screen than its step's:\n%s", key, s.emulator.String())
}

func (s *sitting) shows(text string) bool { return strings.Contains(s.emulator.String(), text) }

func (s *sitting) screen() *screen {
	var shown screen
	for y := range shown {
		for x := range shown[y] {
			if c := s.emulator.CellAt(x, y); c != nil {
				shown[y][x] = cellOf(c)
			}
		}
	}
	return &shown
}

// page stands in for the terminal's own colours. The game clears the screen in it,
// but the emulator, unlike a terminal, clears to no colour.
var page = theme.New(theme.TrueColor).Inks.Plain

func cellOf(c *uv.Cell) cell {
	front, back := cssColor(c.Style.Fg, page.Fg), cssColor(c.Style.Bg, page.Bg)
	if c.Style.Attrs&uv.AttrReverse != 0 {
		front, back = back, front
	}
	if strings.TrimSpace(c.Content) == "" {
		return cell{background: back}
	}
	return cell{c.Content, ink{front, c.Style.Attrs&uv.AttrBold != 0}, back}
}

func cssColor(c color.Color, byDefault canvas.Color) string {
	if c == nil {
		r, g, b, _ := byDefault.Channels()
		c = color.RGBA{R: r, G: g, B: b, A: 0xff}
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
