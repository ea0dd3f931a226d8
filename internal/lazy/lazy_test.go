package lazy

import "testing"

func TestAMistakeShowsAtOnceOnlyUnderTest(t *testing.T) {
	panics := func() (did bool) {
		defer func() { did = recover() != nil }()
		Regexp("(")
		return false
	}
	if !panics() {
		t.Error("a bad expression went unnoticed under test")
	}
	inTest = false
	defer func() { inTest = true }()
	if panics() {
		t.Error("an expression was compiled before it was needed")
	}
	if !Regexp(`^\d+$`)().MatchString("21") {
		t.Error("the expression does not match")
	}
}
