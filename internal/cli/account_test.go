package cli

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
)

func TestAmbiguousAccountIsBadInput(t *testing.T) {
	store, err := account.NewStore(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	// Among 17 IDs, two start with the same digit.
	starts, start := map[string]int{}, ""
	for starts[start] < 2 {
		info, err := store.Create(fmt.Sprint("Player ", len(starts)), defaultFunds)
		if err != nil {
			t.Fatal(err)
		}
		start = info.ID.String()[:1]
		starts[start]++
	}
	var stderr strings.Builder
	code := Main([]string{"account", "topup", start, "5", "--data", store.Dir()}, nil, io.Discard, &stderr)
	if got := stderr.String(); code != 2 || !oneError.MatchString(got) || !strings.Contains(got, "more than one account") {
		t.Errorf("got %d %q", code, got)
	}
}
