package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

var largest = termtest.Size{Width: 250, Height: 70}

// inTrueColor returns Ada's casino, on a terminal that gets the costliest frames.
func inTrueColor(b *testing.B, size termtest.Size) *gametest.Casino {
	c := withAda(b, deepPockets)
	c.Size = size
	c.Env = append(c.Env, "COLORTERM=truecolor")
	return c
}

func sitDown(b *testing.B, size termtest.Size, flags ...string) gametest.Game {
	g := inTrueColor(b, size).Open(append([]string{"play", "--account", "Ada", "--seed", "1"}, flags...)...)
	g.See("Deal €")
	return g
}

// BenchmarkFirstScreen times the process's start until the account list has arrived.
func BenchmarkFirstScreen(b *testing.B) {
	c := inTrueColor(b, gametest.Standard)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		g := c.Start()
		g.WaitFrame(termtest.Traffic{})
		g.WaitFor("New account")
		times = append(times, g.Traffic().At.Sub(start))
		g.Send("q")
		g.Wait()
	}
	reportTimes(b, times)
}

// BenchmarkScreen plays a round an iteration, and times each key until the last
// byte of the frame that shows its result.
func BenchmarkScreen(b *testing.B) {
	for _, size := range []termtest.Size{gametest.Standard, largest} {
		b.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(b *testing.B) {
			g := sitDown(b, size, "--pace", "instant")
			atStart := residentMB(b, g.Pid())
			p := typist{Game: g, screen: g.Screen()}
			for b.Loop() {
				playRound(p.strike)
			}
			reportTimes(b, p.times)
			b.ReportMetric(processorTime(b, g.Pid()).Seconds()*1000/float64(len(p.times)), "cpu-ms/key")
			b.ReportMetric(float64(len(p.times))/float64(b.N), "keys/round")
			b.ReportMetric(atStart, "start-MB")
			b.ReportMetric(residentMB(b, g.Pid()), "end-MB")
		})
	}
}

// BenchmarkTraffic plays a round an iteration with every motion, and counts the bytes sent.
func BenchmarkTraffic(b *testing.B) {
	// lookTime outlasts the balance's count, and the time for which a key passes for a slip.
	const lookTime = 800 * time.Millisecond
	for _, bots := range []int{0, 6} {
		b.Run(fmt.Sprintf("%d-bots", bots), func(b *testing.B) {
			flags := []string{"--pace", "quick"}
			if bots > 0 {
				flags = append(flags, "--bots", strings.Join(slices.Repeat([]string{"basic"}, bots), ","))
			}
			g := sitDown(b, gametest.Standard, flags...)
			var sizes []int
			for b.Loop() {
				start := g.Traffic()
				playRound(func(key string) string {
					before := g.Traffic()
					g.Send(key)
					g.WaitFrame(before)
					g.WaitGone("any key hurries")
					time.Sleep(lookTime)
					return g.Screen()
				})
				sizes = append(sizes, g.Traffic().Bytes-start.Bytes)
			}
			slices.Sort(sizes)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(sizes[len(sizes)/2])/1000, "median-KB")
			b.ReportMetric(float64(slices.Max(sizes))/1000, "worst-KB")
		})
	}
}

// BenchmarkWaiting leaves the game at the bet for a second an iteration, after a round with motion.
func BenchmarkWaiting(b *testing.B) {
	g := sitDown(b, gametest.Standard, "--pace", "quick", "--cards", "A 9 K 7")
	g.Send(enter)
	g.See("1,000,015.00", "Deal €")
	time.Sleep(3 * time.Second) // The coach prices the round first.
	work, sent := processorTime(b, g.Pid()), g.Traffic().Bytes
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((processorTime(b, g.Pid())-work).Seconds()*1000/float64(b.N), "cpu-ms/s")
	b.ReportMetric(float64(g.Traffic().Bytes-sent), "bytes")
}

// playRound deals, and plays until the next bet. Strike returns the screen that its key leads to.
func playRound(strike func(key string) (screen string)) {
	for screen := strike(enter); !strings.Contains(screen, "Deal €"); {
		screen = strike(keyFor(screen))
	}
}

// typist presses keys, each as soon as the last has shown.
type typist struct {
	gametest.Game
	screen, last string
	times        []time.Duration
}

func (p *typist) strike(key string) string {
	if key == p.last {
		// A person would be slow enough to need no Ctrl-L, so its frame is not timed.
		before := p.Traffic()
		p.Send(termtest.CtrlL)
		p.WaitFrame(before)
	}
	shown, before := p.screen, p.Traffic()
	start := time.Now()
	p.Send(key)
	p.WaitFrame(before)
	p.WaitUntil(func(screen string) bool {
		p.screen = screen
		return screen != shown
	})
	p.times = append(p.times, p.Traffic().At.Sub(start))
	p.last = key
	return p.screen
}

var (
	handInPlay = regexp.MustCompile(`▸ ?(?:(?:Hand )?\d: )?(soft )?(\d+)`)
	weakDealer = regexp.MustCompile(`Dealer (?:shows )?[2-6]\b`)
)

// keyFor plays a short form of basic strategy.
func keyFor(screen string) string {
	if strings.Contains(screen, "▸ No") {
		return "n"
	}
	hand := handInPlay.FindStringSubmatch(screen)
	if hand == nil {
		panic("no hand is in turn:\n" + screen)
	}
	soft := hand[1] != ""
	total, _ := strconv.Atoi(hand[2]) // The pattern matches only digits.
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

// processorTime returns how long a process's threads have run.
func processorTime(b *testing.B, pid int) time.Duration {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	must(b, err)
	if len(threads) == 0 {
		b.Fatal("this kernel does not say how long a thread has run")
	}
	var total time.Duration
	for _, thread := range threads {
		figures, err := os.ReadFile(thread)
		must(b, err)
		var ran time.Duration
		_, err = fmt.Sscan(string(figures), &ran)
		must(b, err)
		total += ran
	}
	return total
}
