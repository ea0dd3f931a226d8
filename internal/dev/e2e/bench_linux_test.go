package e2e

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// deepPockets outlasts any benchmark at €10 a round.
const deepPockets = "1000000"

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
