package game

import (
	"strings"
	"testing"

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
