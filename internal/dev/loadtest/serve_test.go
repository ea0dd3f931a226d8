//go:build unix

package loadtest

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

func TestThePythonBotPlaysThroughAKill(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("examples/bot.py is not tested: python3 is not installed")
	}
	const rounds = 60
	dir := t.TempDir()
	s := serve(t, dir, "127.0.0.1:0", "--bots", "basic")
	var out, messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), python, "../../../examples/bot.py", s.url, "--name", "Monty", "--rounds", fmt.Sprint(rounds))
	cmd.Stdout, cmd.Stderr, cmd.Env = &out, &messages, append(cmd.Environ(), "no_proxy=*")
	must(t, cmd.Start())
	awaitScore(t, s, func(row wire.Score) bool { return row.Rounds >= 3 })
	s.kill()
	s = serve(t, dir, s.address(), "--bots", "basic")
	if err := cmd.Wait(); err != nil {
		t.Fatalf("%v: %s", err, &messages)
	}
	row := awaitScore(t, s, func(row wire.Score) bool { return row.Decisions > 0 })
	s.stop(t)

	sum := audit(t, dir)["Monty"]
	if want := fmt.Sprintf("Monty played %d rounds, and has %s\n", rounds, sum.Balance.Decimal()); out.String() != want {
		t.Errorf("the bot said %q, want %q", &out, want)
	}
	if sum.Rounds != rounds || row.Rounds != rounds || row.Net != sum.Net {
		t.Errorf("the journal has %s in %d rounds, and the scoreboard %+v", sum.Net, sum.Rounds, row)
	}
}

func awaitScore(t *testing.T, s *served, ready func(wire.Score) bool) wire.Score {
	t.Helper()
	guest := &bot{address: s.address()}
	defer guest.hangUp()
	login, err := call[wire.Token](guest, "POST", "/guest", wire.Empty{})
	must(t, err)
	guest.token = login.Token
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		rows, err := call[[]wire.Score](guest, "GET", "/scoreboard", wire.Empty{})
		must(t, err)
		if len(rows) == 1 && ready(rows[0]) {
			return rows[0]
		}
	}
	t.Fatal("the scoreboard never got there")
	return wire.Score{}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	busy := serve(t, t.TempDir(), "127.0.0.1:0").address()
	for want, flags := range map[string][]string{
		"cannot listen at " + busy:   {"--listen", busy},
		"not a host and a port":      {"--listen", "2121"},
		"go together":                {"--tls-cert", "doc.go"},
		"cannot use the certificate": {"--tls-cert", "doc.go", "--tls-key", "doc.go"},
		"a turn lasts":               {"--turn", "30"},
		"not a host name":            {"--host", "http://casino.local"},
	} {
		out, err := serveCommand(t, t.TempDir(), "127.0.0.1:0", flags...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), want) || !strings.Contains(string(out), "hint: ") {
			t.Errorf("%v: %v, %s", flags, err, out)
		}
	}
}
