package killtest

import (
	"os/exec"
	"strings"
	"testing"
)

func TestASecondCopyIsRefusedByNameWhileReadingWorks(t *testing.T) {
	f := withAda(t)
	first := f.play()
	if !first.output.Scan() || !strings.HasPrefix(first.output.Text(), "Ada sits") {
		t.Fatalf("the first copy said %q", first.output.Text())
	}
	// The first copy stays until these end, so one that waited for it would be killed.
	for _, args := range [][]string{{"play", "--plain", "--account", "ada"}, {"account", "topup", "ada", "5"}, {"account", "withdraw", "ada", "5"}} {
		second := f.command(args...)
		out, _ := second.CombinedOutput()
		if second.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), `"Ada" is already in use`) {
			t.Errorf("%v: %v\n%s", args, second.ProcessState, out)
		}
	}
	f.checkBooks()
	f.run("account", "list")
	f.run("history", "--account", "Ada")
	f.run("account", "check")
	if n := len(f.records()); n != 1 {
		t.Errorf("the refused copies left %d records", n)
	}
	f.must(first.Process.Kill())
	_ = first.Wait() // It reports the kill.
	f.run("account", "topup", "Ada", "5")
}

func TestAccountsMadeAtOnceNeverShareAName(t *testing.T) {
	f := folder{t, t.TempDir()}
	copies, messages := make([]*exec.Cmd, 16), make([]strings.Builder, 16)
	for i := range copies {
		copies[i] = f.command("account", "create", []string{"Ada", "ADA"}[i%2], "--deposit", "10")
		copies[i].Stderr = &messages[i]
		f.must(copies[i].Start())
	}
	made := 0
	for i, cmd := range copies {
		if err := cmd.Wait(); err == nil {
			made++
		} else if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(messages[i].String(), "already exists") {
			t.Errorf("%v: %s", err, &messages[i])
		}
	}
	if listed := len(report[[]struct{}](f, "account", "list")); made != 1 || listed != 1 {
		t.Errorf("%d copies made the account, and %d are listed", made, listed)
	}
}
