package killtest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// patience only keeps a program that hangs from hanging the tests.
const patience = time.Minute

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "twentyone")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "twentyone.exe") // Windows needs the suffix.
	if out, err := exec.CommandContext(context.Background(), "go", "build", "-o", binary, "../../..").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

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
	ctx, cancel := context.WithTimeout(f.Context(), patience)
	f.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary, append(args, "--data", f.dir)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "TWENTYONE_") })
	return cmd
}

func (f folder) run(args ...string) []byte {
	f.Helper()
	cmd, messages := f.command(args...), &strings.Builder{}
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

func (f folder) play() game {
	cmd := f.command("play", "--plain", "--account", "Ada")
	input, err := cmd.StdinPipe()
	f.must(err)
	output, err := cmd.StdoutPipe()
	f.must(err)
	cmd.Stderr = cmd.Stdout
	f.must(cmd.Start())
	return game{cmd, input, bufio.NewScanner(output)}
}
