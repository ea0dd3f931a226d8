package analysis

import (
	"regexp"
	"testing"
)

func TestPageEscapesEveryValue(t *testing.T) {
	safe := regexp.MustCompile(`^\{\{(- )?(html |range |with |end\}\})`)
	actions := regexp.MustCompile(`\{\{.*?\}\}`).FindAllString(pageSource, -1)
	if len(actions) == 0 {
		t.Fatal("the page has no values")
	}
	for _, action := range actions {
		if !safe.MatchString(action) {
			t.Errorf("%s is written without escaping", action)
		}
	}
}
