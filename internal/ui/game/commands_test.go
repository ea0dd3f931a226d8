package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

func TestEveryCommandIsComplete(t *testing.T) {
	for i, c := range commandTable() {
		for flaw, found := range map[string]bool{
			"has no place":                      c.place&anywhere == 0,
			"has no word, key or menu":          c.word == "" && c.key == 0 && c.menu == 0,
			"does nothing":                      c.do == nil,
			"has a word, but no help":           c.word != "" && c.help == "",
			"is under More, but has no help":    c.menu == moreMenu && c.help == "",
			"is in a menu, but has no label":    c.menu != 0 && c.label == "" && c.detail == nil,
			"has synonyms, but no word":         c.word == "" && len(c.synonyms) > 0,
			"has other keys, but no first key":  c.key == 0 && len(c.otherKeys) > 0,
			"has a word that cannot be matched": string(c.word) != strings.ToLower(string(c.word)) || strings.Contains(string(c.word), " "),
		} {
			if found {
				t.Errorf("command %d (word %q, label %q) %s", i, c.word, c.label, flaw)
			}
		}
	}
}

func TestAWordMeansOneThingInOnePlace(t *testing.T) {
	taken := map[string]place{}
	for _, c := range commandTable() {
		if c.word == "" {
			continue
		}
		for _, word := range append([]string{string(c.word)}, c.synonyms...) {
			if taken[word]&c.place != 0 {
				t.Errorf("two commands in one place answer to %q", word)
			}
			taken[word] |= c.place
			if move, err := notation.ParseMove(word); err == nil && c.place&atTable != 0 && c.move == nil {
				t.Errorf("the command %q hides the move %v", word, move)
			}
		}
	}
}

func TestNoLanguageHidesACommandOrAMove(t *testing.T) {
	g := &game{commands: commandTable()}
	for _, l := range lang.All()[1:] {
		for _, c := range g.commands {
			if c.word == "" {
				continue
			}
			for _, word := range c.word.In(l) {
				if meant := inEnglish(g, word, word); meant != string(c.word) {
					t.Errorf("%s: %q is for %q, but is taken as %q", l.Code(), word, c.word, meant)
				}
				if move, err := notation.ParsePlayersMove(word); err == nil && c.move == nil {
					t.Errorf("%s: the command %q hides the move %v", l.Code(), word, move)
				}
			}
		}
	}
}

func TestTheKeywordsThatHelpShowsAreUnderstood(t *testing.T) {
	for _, l := range lang.All() {
		for _, c := range commandTable() {
			english := strings.Split(strings.Trim(c.takes.English(), "[]"), "|")
			shown := strings.Split(strings.Trim(l.Text(string(c.takes)), "[]"), "|")
			if len(shown) != len(english) {
				t.Fatalf("%s: %q is shown as %q", l.Code(), english, shown)
			}
			for i, keyword := range english {
				meant, _ := lang.Meant(shown[i], c.keywords...)
				if slices.Contains(c.keywords, lang.Word(keyword)) && string(meant) != keyword {
					t.Errorf("%s: after %s, %q is taken as %q, not %q", l.Code(), c.word, shown[i], meant, keyword)
				}
			}
		}
	}
}
