package e2e

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/windows"

	"github.com/twentyone-cli/twentyone/internal/cli"
)

// gitBash returns the standard input that Git Bash without ConPTY gives a program:
// a pipe whose name says so. The pipe holds what was typed.
func gitBash(t *testing.T, typed string) *os.File {
	t.Helper()
	const name = `\\.\pipe\msys-0000000000000021-pty0-from-master`
	const bufferSize = 4096
	handle, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(name), windows.PIPE_ACCESS_INBOUND, windows.PIPE_TYPE_BYTE,
		windows.PIPE_UNLIMITED_INSTANCES, bufferSize, bufferSize, 0, nil)
	if err != nil {
		t.Fatal(err)
	}
	in := os.NewFile(uintptr(handle), name)
	t.Cleanup(func() { _ = in.Close() })
	keyboard, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = keyboard.Close() })
	if _, err := keyboard.WriteString(typed); err != nil {
		t.Fatal(err)
	}
	return in
}

func TestGitBashIsAPerson(t *testing.T) {
	// Wine 8 lacks the call that empties a folder, for which t.TempDir would fail the test.
	data, err := os.MkdirTemp("", "data")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(data) })
	t.Setenv("TWENTYONE_DATA", data)
	t.Setenv("LC_ALL", "C")
	const warning = "the password will show"
	for _, step := range []struct {
		args, typed string
		want        []string
	}{
		{"account create Ada --deposit 100", "", []string{"Ada"}},
		{"account password Ada", "secret\nsecret\n", []string{warning, "Type the new password:", "again:", "Set the password"}},
		{"--account Ada", "wrong\nsecret\nquit\n", []string{"in plain mode", warning, "Password for Ada:", "An empty line goes back", "€100"}},
		{"account password Ada --remove", "secret\n", []string{warning, "Type the password for Ada:", "no password now"}},
		{"account delete Ada", "y\n", []string{"[y/N]", "Moved Ada"}},
	} {
		t.Run(step.args, func(t *testing.T) {
			var out strings.Builder
			code := cli.Main(strings.Fields(step.args), gitBash(t, step.typed), &out, &out)
			rest := out.String()
			for _, want := range step.want {
				var found bool
				_, rest, found = strings.Cut(rest, want)
				if !found || code != 0 {
					t.Fatalf("exit code %d; want %q in its turn in:\n%s", code, want, &out)
				}
			}
		})
	}
}
