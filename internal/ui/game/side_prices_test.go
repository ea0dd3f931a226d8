package game

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

func TestPayoutsKnownAtOnceAreThoseOfTheScript(t *testing.T) {
	t.Parallel()
	source, err := script.Read("21+3")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := paysAtOnce(source), priceSide(t.Context(), source, ruleset.Classic().Rules).pays; got != want {
		t.Errorf("known at once: %q, priced: %q", got, want)
	}
	source.Text += "# Edited."
	if got := paysAtOnce(source); got != "" {
		t.Errorf("an edited script is said to pay %q", got)
	}
}
