package lines

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// askNew asks for a new password, of which only "right" is accepted, and returns what was printed.
func askNew(t *testing.T, device term.Device, typed string) string {
	t.Helper()
	var out strings.Builder
	console := New(t.Context(), strings.NewReader(typed), &out, false)
	console.device = device
	err := console.Password(prompt.Password{Name: "Ada", New: true, Accept: func(password string) error {
		if password != "right" {
			return account.ErrPassword
		}
		return nil
	}})
	if err != nil {
		t.Fatalf("%v, after %q", err, out.String())
	}
	return out.String()
}

func TestAPasswordThatWillShowIsAnnouncedEachTime(t *testing.T) {
	out := askNew(t, term.PipedTerminal, "wrong\nwrong\nright\nright\n")
	for _, question := range []string{"Password for Ada:", "Once more:"} {
		if strings.Count(out, echoWarning+"\n"+echoWayOut+"\n"+question) != 2 {
			t.Errorf("want a warning before each of two %q, got:\n%s", question, out)
		}
	}
}

func TestAScriptIsAskedForAPasswordOnceWithNoWarning(t *testing.T) {
	if out := askNew(t, term.NoTerminal, "right\n"); out != "Password for Ada:\n" {
		t.Errorf("got %q", out)
	}
}
