package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
)

func TestMain(m *testing.M) {
	testscript.Main(inEnglish{m}, map[string]func(){
		"twentyone": func() { os.Exit(Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// inEnglish clears the language for the tests, and leaves it alone for the commands that their scripts run.
type inEnglish struct{ m *testing.M }

func (e inEnglish) Run() int { return langtest.Main(e.m) }

// TestScripts runs the transcripts. With UPDATE=1 it rewrites what they compare with.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: os.Getenv("UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TWENTYONE_DATA", filepath.Join(env.WorkDir, "store"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails, "damage": damage, "tear": tear},
	})
}

var oneError = regexp.MustCompile(`^error: \PC+\n(hint: \PC+\n)?$`)

// fails CODE PATTERN ARG... runs twentyone, which must exit with CODE and write
// nothing but one error that matches PATTERN.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	exit, ok := errors.AsType[*exec.ExitError](ts.Exec("twentyone", args[2:]...))
	if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", exit, args[0])
	}
	stderr := ts.ReadFile("stderr")
	if ts.ReadFile("stdout") != "" || !oneError.MatchString(stderr) || !regexp.MustCompile("(?s)"+args[1]).MatchString(stderr) {
		ts.Fatalf("want only an error that matches %s", args[1])
	}
}

// damage spoils the start of every journal.
func damage(ts *testscript.TestScript, _ bool, _ []string) { wrapJournals(ts, "7", "") }

// tear ends every journal with part of a record.
func tear(ts *testscript.TestScript, _ bool, _ []string) { wrapJournals(ts, "", "#") }

func wrapJournals(ts *testscript.TestScript, before, after string) {
	paths, err := filepath.Glob(ts.MkAbs("store/accounts/*.journal"))
	ts.Check(err)
	for _, path := range paths {
		ts.Check(os.WriteFile(path, []byte(before+ts.ReadFile(path)+after), 0o600))
	}
}
