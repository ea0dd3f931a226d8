package train

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

func TestTheBetOfARampThatSpreadsIsForEachSpot(t *testing.T) {
	ramp, err := strategy.ParseRamp("2:4,3:2x4")
	if err != nil {
		t.Fatal(err)
	}
	question := betQuestion(ramp, 3)
	const prompt = "The ramp is 1 unit, 4 from +2, 4 on each of 2 spots from +3. How many units do you bet on each spot at a true count of +3?"
	if question.Prompt != prompt {
		t.Errorf("it asks %q", question.Prompt)
	}
	const miss = "At +3 the ramp bets 4 units on each of 2 spots, not 8."
	if total := question.grade(8); !question.grade(4).right || total.right || total.miss != miss {
		t.Errorf("8 is graded %+v", total)
	}
}
