package killtest

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// patience only keeps a program that hangs from hanging the tests.
const patience = time.Minute

// folder is a data folder to run the program in.
type folder struct {
	*testing.T
	dir string
}

func withAda(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	f.run("account", "create", "Ada", "--deposit", "1000000")
	return f
}

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) command(args ...string) *exec.Cmd {
	binary := termtest.Build(f, "../../..")
	ctx, cancel := context.WithTimeout(f.Context(), patience)
	f.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary, append(args, "--data", f.dir)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TWENTYONE_") })
	return cmd
}

func (f folder) run(args ...string) []byte {
	f.Helper()
	cmd := f.command(args...)
	messages := &strings.Builder{}
	cmd.Stderr = messages
	out, err := cmd.Output()
	if err != nil {
		f.Fatalf("%v: %v\n%s%s", args, err, out, messages)
	}
	return out
}

func report[T any](f folder, args ...string) (value T) {
	f.Helper()
	f.must(json.Unmarshal(f.run(append(args, "--json")...), &value))
	return value
}

// game is a running copy that plays as Ada.
type game struct {
	*exec.Cmd
	input  io.WriteCloser
	output *bufio.Scanner // messages too
}

func (f folder) play(flags ...string) game {
	cmd := f.command(append([]string{"play", "--plain", "--account", "Ada"}, flags...)...)
	input, err := cmd.StdinPipe()
	f.must(err)
	output, err := cmd.StdoutPipe()
	f.must(err)
	cmd.Stderr = cmd.Stdout
	f.must(cmd.Start())
	return game{cmd, input, bufio.NewScanner(output)}
}
