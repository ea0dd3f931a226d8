package e2e

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// deepPockets outlasts any benchmark at €10 a round.
const deepPockets = "1000000"

// BenchmarkFirstScreen times the process's start until the account list is drawn.
func BenchmarkFirstScreen(b *testing.B) {
	c := withAda(b, deepPockets)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		g := c.Start()
		g.WaitFor("New account")
		times = append(times, time.Since(start))
		g.Send("q")
		g.Wait()
	}
	reportTimes(b, times)
}

// BenchmarkScreen plays a round an iteration, and times each key until the
// emulated terminal shows its result.
func BenchmarkScreen(b *testing.B) {
	g := withAda(b, deepPockets).Start("--account", "Ada", "--seed", "1")
	g.See("Deal €")
	atStart := residentMB(b, g.Pid())
	p := typist{Game: g, screen: g.Screen()}
	for b.Loop() {
		p.strike(enter)
		for !strings.Contains(p.screen, "Deal €") {
			p.strike(keyFor(p.screen))
		}
	}
	reportTimes(b, p.times)
	b.ReportMetric(float64(len(p.times))/float64(b.N), "keys/round")
	b.ReportMetric(atStart, "start-MB")
	b.ReportMetric(residentMB(b, g.Pid()), "end-MB")
}

// typist presses keys, each as soon as the last has shown.
type typist struct {
	gametest.Game
	screen, last string
	times        []time.Duration
}

func (p *typist) strike(key string) {
	sent, before := key, p.screen
	if key == p.last { // a person would be slow enough to need no Ctrl-L
		sent = termtest.CtrlL + key
	}
	start := time.Now()
	p.Send(sent)
	p.WaitUntil(func(screen string) bool {
		p.screen = screen
		return screen != before
	})
	p.times, p.last = append(p.times, time.Since(start)), key
}

var (
	handInPlay = regexp.MustCompile(`(?:You have|▸ Hand \d:) (soft )?(\d+)|(?m)^ *▸\d .*? (soft )?(\d+) +€`)
	weakDealer = regexp.MustCompile(`Dealer shows [2-6]\b`)
)

// keyFor plays a short form of basic strategy.
func keyFor(screen string) string {
	if strings.Contains(screen, "▸ No") {
		return "n"
	}
	hand := handInPlay.FindStringSubmatch(screen)
	soft := hand[1]+hand[3] != ""
	total, _ := strconv.Atoi(hand[2] + hand[4]) // one is digits and the other empty
	switch menu := gametest.OneLine(screen); {
	case strings.Contains(menu, "Split p") && (soft || total == 16):
		return "p"
	case strings.Contains(menu, "Double d") && (total == 10 || total == 11):
		return "d"
	case total < 12, soft && total < 18, total < 17 && !weakDealer.MatchString(screen):
		return "h"
	}
	return "s"
}

// BenchmarkPlain plays a round an iteration through pipes. Memory is read at the
// start, a tenth of the way, and the end.
func BenchmarkPlain(b *testing.B) {
	cmd := withAda(b, deepPockets).Command("play", "--account", "Ada", "--seed", "1")
	in, err := cmd.StdinPipe()
	must(b, err)
	out, err := cmd.StdoutPipe()
	must(b, err)
	must(b, cmd.Start())
	b.Cleanup(func() { _, _ = in.Close(), cmd.Wait() })
	lines := bufio.NewScanner(out)
	reply := func(line string) (legal string) {
		fmt.Fprintln(in, line)
		return nextPrompt(b, lines)
	}
	nextPrompt(b, lines)
	memory := []float64{residentMB(b, cmd.Process.Pid)}
	for b.Loop() {
		for legal := reply("bet 10"); !strings.HasPrefix(legal, "bet"); {
			if strings.Contains(legal, "decline") {
				legal = reply("decline")
			} else {
				legal = reply("stand")
			}
		}
		memory = append(memory, residentMB(b, cmd.Process.Pid))
	}
	b.ReportMetric(memory[0], "start-MB")
	b.ReportMetric(memory[b.N/10], "tenth-MB")
	b.ReportMetric(memory[b.N], "end-MB")
}

// nextPrompt returns the words that answer plain mode's next question.
func nextPrompt(b *testing.B, lines *bufio.Scanner) string {
	for lines.Scan() {
		if _, legal, ok := strings.Cut(lines.Text(), " Type: "); ok {
			return legal
		}
	}
	b.Fatal("the game ended")
	return ""
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

func residentMB(b *testing.B, pid int) float64 {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	must(b, err)
	var size, resident int
	_, err = fmt.Sscan(string(statm), &size, &resident)
	must(b, err)
	return float64(resident*os.Getpagesize()) / 1e6
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
