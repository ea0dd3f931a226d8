//go:build unix

package loadtest

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// served is `twentyone serve` in a process of its own.
type served struct {
	url    string
	cmd    *exec.Cmd
	stderr bytes.Buffer
}

func serveCommand(t *testing.T, dir, address string, flags ...string) *exec.Cmd {
	cmd := exec.Command(termtest.Build(t, "../../.."), append([]string{"serve", "--listen", address, "--pace", "instant"}, flags...)...)
	cmd.Env = append(os.Environ(), "TWENTYONE_DATA="+dir, "TWENTYONE_TABLE=")
	return cmd
}

func serve(t *testing.T, dir, address string, flags ...string) *served {
	t.Helper()
	s := &served{cmd: serveCommand(t, dir, address, flags...)}
	s.cmd.Stderr = &s.stderr
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	must(t, s.cmd.Start())
	t.Cleanup(s.kill)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		s.kill()
		t.Fatalf("the server did not start: %s", &s.stderr)
	}
	s.url = strings.TrimSpace(line)
	return s
}

func (s *served) address() string { return strings.TrimPrefix(s.url, "http://") }

func (s *served) kill() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

// stop returns the server's peak memory in bytes. A data race fails its exit code.
func (s *served) stop(t *testing.T) (peak int64) {
	t.Helper()
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	if err := s.cmd.Wait(); err != nil {
		t.Fatalf("the server ended with %v: %s", err, &s.stderr)
	}
	peak = s.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return peak
}

// audit checks every journal, plays each of its rounds again, and returns the sums by name.
func audit(t *testing.T, dir string) map[string]*history.Stats {
	t.Helper()
	store, err := account.NewStore(dir)
	must(t, err)
	accounts, err := store.List()
	must(t, err)
	sums := map[string]*history.Stats{}
	for _, info := range accounts {
		if report, err := store.Check(info.ID); err != nil || len(report.Damage) > 0 {
			t.Fatalf("%s: %v, %v", info.Name, report.Damage, err)
		}
		var replayed money.Cents
		stats, err := history.Summarize(store.Records(info.ID), func(r *history.Round) { replayed += r.Entry().Net })
		must(t, err)
		if info.Staked != 0 || info.Balance != stats.Deposited+replayed {
			t.Errorf("%s has %s and %s staked, after deposits of %s and rounds worth %s", info.Name, info.Balance, info.Staked, stats.Deposited, replayed)
		}
		sums[info.Name] = stats
	}
	return sums
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
