package config

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantBadInput(t *testing.T, err error, want string) {
	t.Helper()
	if !fault.IsInput(err) || fault.Hint(err) == "" || !strings.Contains(err.Error()+" / "+fault.Hint(err), want) {
		t.Errorf("got %v / %s, want bad input with a hint and %q", err, fault.Hint(err), want)
	}
}

func TestBuiltInTablesArePlayable(t *testing.T) {
	tables, problems := Tables(t.TempDir())
	if len(tables) != 8 || problems != nil || !reflect.DeepEqual(tables[0], ruleset.Classic()) {
		t.Fatalf("got %v, %v", tables, problems)
	}
	for _, table := range tables {
		if err := checkTable(file{}, table); err != nil || !slices.IsSorted(table.Chips) {
			t.Errorf("%v: %v", table, err)
		}
		for _, bet := range euros(10, 500) {
			if err := table.Limits.Check(bet, bet); err != nil {
				t.Errorf("%s: %v", table.Name, err)
			}
		}
	}
}

func TestTableFileAsPeopleSaveIt(t *testing.T) {
	const content = `# Friday nights
name = "Café"
decks = "6"
Max_Hands = 2
das = false
payout = '6:5'
penetration = "50%"
min-bet = 1.10
max_bet = 2_000
chips = [
  "€12,50", # the odd one
  4.1, 2000, 2000.00,
]
`
	want := ruleset.Table{
		Name: "Café", Rules: blackjack.Classic(),
		Limits: blackjack.Limits{Min: 110, Max: 200000}, Chips: []money.Cents{410, 1250, 200000},
	}
	want.Rules.Decks, want.Rules.MaxHands, want.Rules.DoubleAfterSplit = 6, 2, false
	want.Rules.Payout, want.Rules.Penetration = blackjack.Pays6to5, 50

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(content)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for form, saved := range map[string]string{
		"UTF-8": content, "BOM": "\ufeff" + content, "CRLF": strings.ReplaceAll(content, "\n", "\r\n"), "UTF-16": string(wide),
		"no-break spaces": strings.ReplaceAll(content, " = ", "\u00a0=\u00a0"),
	} {
		got, _, err := ResolveTable("", write(t, t.TempDir(), "t.toml", saved))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", form, got, err, want)
		}
	}
}

func TestDefaultChipsFitTheLimits(t *testing.T) {
	for content, want := range map[string][]money.Cents{
		"":                            ruleset.Classic().Chips,
		"min-bet = 15\nmax-bet = 100": euros(20, 50, 100),
		"max-bet = 5":                 euros(1, 5),
		"min-bet = 7\nmax-bet = 7":    euros(7),
	} {
		got, _, err := ResolveTable("", write(t, t.TempDir(), "home.toml", content))
		if err != nil || got.Name != "home" || !slices.Equal(got.Chips, want) {
			t.Errorf("%q: got %v, %v; want chips %v", content, got, err, want)
		}
	}
}

func TestBadTableFiles(t *testing.T) {
	for content, want := range map[string]string{
		"decks = 2\npayout = 3:2\ndas = true":       "t.toml, line 2: cannot read `payout = 3:2`",
		"\n\nsoft17 = stand\n\ndas = true":          "line 3: cannot read",
		"das = true\nname = \"open\ndecks = 2":      "line 2: cannot read",
		"das = true\ndecks =":                       "line 2: cannot read",
		"das = true\nchips = [1,\n":                 "line 2: cannot read",
		"das = true\ndecks":                         "line 2: cannot read",
		"\nsurender = 'late'":                       `line 2: unknown key "surender" / did you mean surrender?`,
		"xyzzy = 1":                                 "the keys are base, chips, das",
		"[rules]\ndecks = 2":                        "line 1: this file has no sections",
		"max-hands = 2\nmax_hands = 3":              "line 2: max-hands is already set on line 1",
		"decks = 9":                                 "line 1: decks must be",
		"decks = [1]":                               "decks takes one value",
		"surrender='late'\nhole-card='none'\ndas=1": "line 2: late surrender needs a hole card",
		"\nmin-bet = 600":                           "line 2: min-bet of €600 is above max-bet of €500",
		"min-bet = 0":                               "min-bet: the amount must be above zero",
		"min-bet = 1.05":                            "not a multiple of €0.10",
		"max-bet = 1.000":                           "ambiguous",
		"max-bet = 1e30":                            "line 1: max-bet",
		"chips = 5":                                 "chips takes a list",
		"\nchips = [5, 1000]\ndecks = 2":            "line 2: a chip of €1,000 is outside",
		"chips = [1,2,3,4,5,6,7,8,9,10]":            "at most 9 chips",
		`name = "a\u001b[2J"`:                       "control characters",
		`name = " "`:                                "1 to 24",
		"name = '" + strings.Repeat("x", 25) + "'":  "1 to 24",
		strings.Repeat("#", maxFileBytes+1):         "larger than the limit",
	} {
		_, _, err := ResolveTable("", write(t, t.TempDir(), "t.toml", content))
		wantBadInput(t, err, want)
	}
}

func TestUserTables(t *testing.T) {
	dir := t.TempDir()
	home := write(t, dir, "tables/home.toml", `name = "At Home"`)
	write(t, dir, "tables/bad.toml", "decks = 0")
	write(t, dir, "tables/classic.toml", "decks = 2")
	write(t, dir, "tables/._home.toml", "\x00")
	write(t, dir, "tables/notes.txt", "not a table")

	tables, problems := Tables(dir)
	if len(tables) != 9 || len(problems) != 2 {
		t.Fatalf("got %v, %v", tables, problems)
	}
	wantBadInput(t, problems[1], "already a table named classic")

	t.Chdir(dir)
	for typed, want := range map[string]string{"": "classic", "CLASSIC": "classic", "at home": "At Home", "Home": home, "tables/home.toml": home} {
		if _, ref, err := ResolveTable(dir, typed); err != nil || ref != want {
			t.Errorf("%q: got %q, %v; want %q", typed, ref, err, want)
		}
	}
	for typed, want := range map[string]string{"bad": "bad.toml, line 1", "vegas-stirp": "did you mean vegas-strip?", "xyzzy": "double-deck and At Home"} {
		_, _, err := ResolveTable(dir, typed)
		wantBadInput(t, err, want)
	}
}

func TestAUsersTableKeepsTheNameOfANewerBuiltIn(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "tables/mine.toml", "name = 'London'\ndecks = 3")
	write(t, dir, "tables/macau.toml", "name = 'Cotai'\ndecks = 4")
	write(t, dir, "double-deck", "decks = 5")
	t.Chdir(dir)

	tables, problems := Tables(dir)
	var names []string
	for _, table := range tables[len(reserved()):] {
		names = append(names, table.Name)
	}
	if !slices.Equal(names, []string{"double-deck", "Cotai", "London"}) || problems != nil {
		t.Errorf("got %v, %v", names, problems)
	}
	for typed, decks := range map[string]int{"london": 3, "MACAU": 4, "double-deck": 5} {
		if got, _, err := ResolveTable(dir, typed); err != nil || got.Rules.Decks != decks {
			t.Errorf("%s: got %+v, %v", typed, got, err)
		}
	}

	mine := ruleset.Classic()
	mine.Name = "london"
	if saved, err := ReplaceTable(dir, mine); err != nil || saved.Rules != mine.Rules {
		t.Errorf("replacing one's own london gave %+v, %v", saved, err)
	}
}

func TestASavedTableHidesNoBuiltIn(t *testing.T) {
	dir := t.TempDir()
	mine := ruleset.Classic()
	mine.Name = "Macau"
	_, err := SaveTable(dir, mine)
	wantBadInput(t, err, "macau is a built-in table")
	mine.Name = "Macau!"
	if _, err := SaveTable(dir, mine); err != nil {
		t.Fatal(err)
	}
	if got, _, err := ResolveTable(dir, "macau"); err != nil || !got.Rules.OriginalBetsOnly {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFileWithTheOldRulesHasNoNewKey(t *testing.T) {
	content, err := encodeTable(ruleset.Classic())
	if err != nil || strings.Contains(string(content), "double-any-cards") {
		t.Errorf("got %s, %v", content, err)
	}
}

func TestChipsFollowTheLimits(t *testing.T) {
	for _, c := range []struct {
		limits blackjack.Limits
		want   []money.Cents
	}{
		{limits(1, 500), euros(10, 20, 50, 100, 200, 500)},
		{limits(25, 500), euros(25, 50, 100, 200, 500)},
		{limits(1, 5), euros(1, 2, 5)},
		{limits(7, 7), euros(7)},
		{limits(1, 10_000), euros(10, 20, 100, 500, 2000, 10_000)},
		{limits(1000, 50_000), euros(1000, 2000, 5000, 10_000, 20_000, 50_000)},
	} {
		got := WithLimits(ruleset.Classic(), c.limits)
		if err := checkTable(file{}, got); err != nil || got.Limits != c.limits || !slices.Equal(got.Chips, c.want) {
			t.Errorf("%+v: got %v, %v", c.limits, got.Chips, err)
		}
	}
}

func FuzzTableFile(f *testing.F) {
	for _, seed := range []string{"decks = 2", "chips = [1, [2], {a=1}]", "a.'b' = \"\\u00e9", "[[", "\"\" = 1", "name = \"\"\"\n\n"} {
		f.Add(seed)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, content string) {
		table, _, err := ResolveTable("", write(t, dir, "t.toml", content))
		if err != nil {
			wantBadInput(t, err, "t.toml")
		} else if err := checkTable(file{}, table); err != nil || len(table.Chips) == 0 {
			t.Errorf("accepted %v: %v", table, err)
		}
	})
}
