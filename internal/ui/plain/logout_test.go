package plain_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/plain"
)

func TestJoinLogsOutUnlessItIsCutOffInMidHand(t *testing.T) {
	signUp := "new Ada 500\n" + gametest.Password + "\n"
	cutOff := iotest.ErrReader(errors.New("the line is cut"))
	for name, c := range map[string]struct {
		input io.Reader
		kept  bool
	}{
		"quit":              {strings.NewReader(signUp + "quit\n"), false},
		"ended in mid-hand": {strings.NewReader(signUp + "bet 10\n"), false},
		"cut off at rest":   {io.MultiReader(strings.NewReader(signUp), cutOff), false},
		"cut off in a hand": {io.MultiReader(strings.NewReader(signUp+"bet 10\n"), cutOff), true},
	} {
		t.Run(name, func(t *testing.T) {
			options := gametest.Serve(t).Options()
			var out strings.Builder
			ended := plain.Play(t.Context(), c.input, &out, &out, options)
			if !strings.Contains(out.String(), "€500") {
				t.Fatalf("Ada never sat down: %v\n%s", ended, &out)
			}
			id, err := options.Server.Seated()
			if (err == nil) != c.kept || (id != "") != c.kept {
				t.Errorf("the login has a seat at %q, %v; want it kept: %t\n%s", id, err, c.kept, &out)
			}
		})
	}
}
