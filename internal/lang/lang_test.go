package lang

import (
	"errors"
	"io"
	"sync"
	"testing"

	"golang.org/x/text/language"
)

// speak has the program speak a small Italian until the test ends.
func speak(t *testing.T) {
	file := File{
		Conventions: Conventions{Name: "Italiano", DecimalMark: ",", ThousandsMark: ".", Euros: "%s €"},
		Messages: map[string]string{
			"{verb}Split": "Dividi", "Split": "Divisa", "%s wins %.1f%%": "%.1[2]f%% a %[1]s",
			"cannot save: %w": "impossibile salvare: %w", "too late": "troppo tardi",
		},
		Plurals: map[string]map[string]string{"%s has %d card": {"one": "%s ha una carta", "other": "%s ha %d carte"}},
	}
	compiled, err := compile(language.Italian, file)
	if err != nil {
		t.Fatal(err)
	}
	Use(&Language{code: "it", catalog: sync.OnceValue(func() *messages { return compiled })})
	t.Cleanup(func() { Use(English) })
}

func TestMessages(t *testing.T) {
	late := NewError("too late")
	cards := func(n int) func() string {
		return func() string { return Plural(n, "%s has %d card", "%s has %d cards", "Ada", n) }
	}
	cases := []struct {
		say              func() string
		english, italian string
	}{
		{func() string { return Text("{verb}Split") }, "Split", "Dividi"},
		{func() string { return Sprintf("{verb}Split") }, "Split", "Dividi"},
		{Phrase("Split").String, "Split", "Divisa"},
		{Phrase("{verb}Split").English, "Split", "Split"},
		{func() string { return Text("{noun}Unknown") }, "Unknown", "Unknown"},
		{func() string { return Sprintf("%s wins %.1f%%", "A.B", 2.5) }, "A.B wins 2.5%", "2,5% a A.B"},
		{func() string { return Errorf("cannot save: %w", late).Error() }, "cannot save: too late", "impossibile salvare: troppo tardi"},
		{cards(0), "Ada has 0 cards", "Ada ha 0 carte"},
		{cards(1), "Ada has 1 card", "Ada ha una carta"},
		{cards(2), "Ada has 2 cards", "Ada ha 2 carte"},
		{func() string { return Euros("1,234,210.50") }, "€1,234,210.50", "1.234.210,50 €"},
	}
	for _, c := range cases {
		if got := c.say(); got != c.english {
			t.Errorf("got %q, want %q", got, c.english)
		}
	}
	speak(t)
	for _, c := range cases {
		if got := c.say(); got != c.italian {
			t.Errorf("got %q, want %q", got, c.italian)
		}
	}
	if !errors.Is(Errorf("cannot save: %w", io.EOF), io.EOF) {
		t.Error("a translated error does not wrap its cause")
	}
}

func TestFind(t *testing.T) {
	for locale, want := range map[string]string{
		"it": "Italiano", "IT": "Italiano", "it-CH": "Italiano", "it_IT.UTF-8": "Italiano", "it_IT@euro": "Italiano",
		"en_GB": "English", "C": "", "fr_FR": "", "italy": "", "": "",
	} {
		l, found := Find(locale)
		if found != (want != "") || found && l.Name() != want {
			t.Errorf("%q is %s, %t, want %q", locale, l.Name(), found, want)
		}
	}
}

func TestReadMessages(t *testing.T) {
	got, err := readMessages("\r\n# A comment.\r\n\"a \\\"b\\\"\" = 'è'\r\n")
	if err != nil || len(got) != 1 || got[`a "b"`] != "è" {
		t.Errorf("got %q, %v", got, err)
	}
	for _, section := range []string{"a = 'b'\na = 'c'", "a = 1", "[other]", "a = 'b"} {
		if _, err := readMessages(section); err == nil {
			t.Errorf("%q was read", section)
		}
	}
}
