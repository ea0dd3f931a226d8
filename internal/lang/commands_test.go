package lang

import (
	"regexp"
	"strings"
	"testing"
)

func TestNoLanguageChangesACommandOrAFlag(t *testing.T) {
	typed := regexp.MustCompile(`--[a-z][a-z0-9-]+|twentyone (account( [a-z]+)?|backup|challenge|chart|edge|history|join|play|replay|script|serve|sim|tables|train)\b`)
	file, err := ReadFile("it")
	if err != nil {
		t.Fatal(err)
	}
	for english, translation := range file.Messages {
		for _, command := range typed.FindAllString(english, -1) {
			if !strings.Contains(translation, command) {
				t.Errorf("%q lacks %q", translation, command)
			}
		}
	}
}
