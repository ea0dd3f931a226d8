//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestATerminalFollowsTheLocaleAndThenSettings(t *testing.T) {
	t.Parallel()
	data := "TWENTYONE_DATA=" + t.TempDir()
	start := func(env string, args ...string) *termtest.Session {
		return termtest.Start(t, termtest.Size{Width: 80, Height: 24}, []string{data, env}, termtest.Build(t, "../../.."), args...)
	}
	says := func(env, args, want string) {
		t.Helper()
		s := start(env, strings.Fields(args)...)
		s.WaitFor(want)
		s.Wait()
	}
	says("LC_ALL=it_IT.UTF-8", "account create Ada", "Conto creato.")
	says("LC_ALL=fr_FR.UTF-8", "account show Ada", "Balance")

	s := start("LC_ALL=en_GB.UTF-8", "--account", "Ada")
	for _, label := range []string{"More", "Settings", "Language: English", "Italiano", "Altro", "Impostazioni"} {
		s.Send(termtest.CtrlL + s.ClickOn(label))
	}
	s.WaitFor("Lingua: Italiano")
	s.Send("q")
	s.Wait()
	says("LC_ALL=en_GB.UTF-8", "account show Ada", "Saldo")
	says("TWENTYONE_LANG=en", "account show Ada", "Balance")

	s = start("A=", "account", "delete", "Ada")
	s.WaitFor("[s/N]")
	s.Send("s" + termtest.Enter)
	s.WaitFor("Il conto Ada è nel cestino.")
	s.Wait()
}
