package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// BenchmarkRunaways gives each script that must be stopped to `script check`, and
// each strategy to `sim` too. It reports the longest run, and the most resident memory.
func BenchmarkRunaways(b *testing.B) {
	binary := termtest.Build(b, "../../..")
	archive, err := txtar.ParseFile("../../script/testdata/runaways.txtar")
	if err != nil {
		b.Fatal(err)
	}
	dir := b.TempDir()
	var commands [][]string
	for _, file := range archive.Files {
		path := filepath.Join(dir, strings.Fields(file.Name)[0])
		if err := os.WriteFile(path, file.Data, 0o600); err != nil {
			b.Fatal(err)
		}
		commands = append(commands, []string{"script", "check", path})
		if strings.Contains(string(file.Data), "def play") {
			commands = append(commands, []string{"sim", "--strategy", path})
		}
	}
	var longest time.Duration
	var mostKB int64
	for b.Loop() {
		for _, args := range commands {
			cmd := exec.Command(binary, append(args, "--data", dir)...)
			cmd.Env = termtest.Env()
			start := time.Now()
			out, _ := cmd.CombinedOutput() // The exit code is checked below.
			took := time.Since(start)
			if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), ".star:") {
				b.Fatalf("%s: %v: %s", args, cmd.ProcessState, out)
			}
			usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
			if took > 2*time.Second || usage.Maxrss > 180<<10 {
				b.Logf("%s took %v and %d MB", args, took, usage.Maxrss>>10)
			}
			longest = max(longest, took)
			mostKB = max(mostKB, usage.Maxrss)
		}
	}
	b.ReportMetric(float64(len(archive.Files)), "scripts")
	b.ReportMetric(longest.Seconds(), "worst-s")
	b.ReportMetric(float64(mostKB)/1024, "peak-MB")
}
