package account

import (
	"errors"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestNamesInAnyScript(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"Zoë", "山田\u3000太郎", "محمد", "علی\u200cرضا", "क्षत्रिय", "👩\u200d👩\u200d👧", "❤\ufe0f", "O'Brien=1", "../x",
		strings.Repeat("x", 32), strings.Repeat("👩\u200d🚀", 32),
	} {
		if got, err := CheckName(" " + name + "\r\n"); got != name || err != nil {
			t.Errorf("%q: got %q, %v", name, got, err)
		}
	}
	if got, _ := CheckName("Zoe\u0308"); got != "Zoë" {
		t.Errorf("%+q is not composed", got)
	}
}

func TestNamesThatAreRefused(t *testing.T) {
	t.Parallel()
	for _, name := range []string{
		"", "  ", "a\tb", "a\nb", "\x1b[31mx", "a\u009bb", "a\u202eb", "a\u2066b", "a\u200bb", "a\u2028b", "\xff",
		"\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f", strings.Repeat("x", 33), "x" + strings.Repeat("\u0301", 300),
	} {
		if _, err := CheckName(name); !errors.Is(err, ErrName) || !fault.IsInput(err) || fault.Hint(err) == "" {
			t.Errorf("%+q: got %v", name, err)
		}
	}
}

func TestNamesThatAreAlikeAreTaken(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	_, err := s.Create("Dealer", 100)
	must(t, err)
	for _, name := range []string{
		"Dea\u200dler", "Dealer\u200c", "Dealer\ufe0f", "De\u034faler", "Dealer\u3164", "Dealer\uffa0", "Dealer \u2800", "Dealer\U000e0061",
		"Ｄｅａｌｅｒ", "𝐃𝐞𝐚𝐥𝐞𝐫", "Ⓓealer", "Deaℓer", "ᴰealer",
	} {
		if _, err := s.Create(name, 100); !errors.Is(err, ErrExists) || !NamesAlike(name, "dealer") {
			t.Errorf("%+q: got %v", name, err)
		}
	}
	for _, name := range []string{"Déaler", "Dealer2", "علی\u200cرضا", "क्\u200dष", "👩\u200d🚀"} {
		if info, err := s.Create(name, 100); info.Name != name || err != nil {
			t.Errorf("%+q: got %+v, %v", name, info, err)
		}
	}
}

func TestAccountsThatAreAlreadyAlikeStillOpen(t *testing.T) {
	t.Parallel()
	s := quickStore(t)
	plain, err := s.Create("Ada", 100)
	must(t, err)
	wide, err := s.create(Info{Name: "Ａda", Balance: 200}, "")
	must(t, err)
	for _, want := range []Info{plain, wide} {
		if got, err := s.Find(want.Name); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", want.Name, got, err)
		}
	}
}
