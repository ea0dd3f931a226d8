package plain_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestJoinTakesTheLinkThatTheHostSees(t *testing.T) {
	c := gametest.NewCasino(t)
	url := gametest.Serve(t).URL
	signUp := func(name string) string { return "new " + name + " 100\n" + gametest.Password + "\n" }
	out, _ := c.Pipe(signUp("Ada")+"lobby\nopen private\n", "join", url)
	found := regexp.MustCompile(`http\S+#invite/(\w+)`).FindStringSubmatch(out)
	if found == nil {
		t.Fatalf("the host sees no link:\n%s", out)
	}
	link, code := found[0], found[1]
	for input, args := range map[string][]string{
		signUp("Bo"): {"join", link},
		signUp("Cy"): {"join", url, "--code", "Code " + code},
		signUp("Di") + "lobby\ncode " + link + "\n": {"join", url},
	} {
		if out, exit := c.Pipe(input, args...); exit != 0 || !strings.Contains(out, "Friends join with the code "+code) {
			t.Errorf("%v: exit code %d, and not at the private table:\n%s", args, exit, out)
		}
	}
}
