package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

// converse runs a command, and answers each line of its output that reply has an answer to.
func converse(t *testing.T, reply func(line string) string, args ...string) string {
	t.Helper()
	in, typing := io.Pipe()
	reading, out := io.Pipe()
	go func() {
		code := Main(args, in, out, out)
		_ = out.CloseWithError(fmt.Errorf("exit %d", code))
	}()
	defer func() { _ = typing.Close() }()
	var transcript strings.Builder
	lines := bufio.NewScanner(reading)
	for lines.Scan() && transcript.Len() < 200_000 {
		fmt.Fprintln(&transcript, lines.Text())
		if answer := reply(lines.Text()); answer != "" {
			fmt.Fprintln(&transcript, ">", answer)
			fmt.Fprintln(typing, answer)
		}
	}
	if fmt.Sprint(lines.Err()) != "exit 0" {
		t.Fatalf("ended in %v:\n%s", lines.Err(), transcript.String()[:min(transcript.Len(), 60_000)])
	}
	return transcript.String()
}

// school is a data folder with Ada's account.
type school struct {
	t    *testing.T
	data string
}

func newSchool(t *testing.T) school {
	t.Helper()
	s := school{t, t.TempDir()}
	s.run("account", "create", "Ada", "--deposit", "100")
	return s
}

func (s school) run(args ...string) string {
	s.t.Helper()
	var out bytes.Buffer
	if code := Main(append(args, "--data", s.data), strings.NewReader(""), &out, &out); code != 0 {
		s.t.Fatalf("%v: exit %d, %s", args, code, &out)
	}
	return out.String()
}

type courseState struct {
	Next   string
	Passed int
	Steps  []struct {
		Name   string
		Passed bool
		Tries  int
		Best   []struct {
			Part                   string
			Asked, Correct, Needed int
		}
	}
}

func (s school) course() courseState {
	s.t.Helper()
	var progress struct{ Course courseState }
	if err := json.Unmarshal([]byte(s.run("train", "progress", "--json")), &progress); err != nil {
		s.t.Fatal(err)
	}
	return progress.Course
}

// onceThrough takes each step once, whatever its result, and has the given answers changed by slip.
func onceThrough(slip func(line, answer string) string) func(string) string {
	p := newPupil()
	step := 0
	return func(line string) string {
		answer := p.read(line)
		switch {
		case !strings.HasPrefix(line, "Which step?"):
			return slip(line, answer)
		case step == 9:
			return "quit"
		}
		step++
		return fmt.Sprint(step)
	}
}

func TestAPerfectPupilPassesTheWholeCourse(t *testing.T) {
	t.Parallel()
	for seed := range longtest.Size(1, 8) {
		s := newSchool(t)
		money := func() string { return s.run("account", "list") + s.run("stats", "--json") + s.run("history", "--json") }
		before := money()
		transcript := converse(t, newPupil().read, "train", "course", "--account", "Ada", "--seed", fmt.Sprint(100*seed), "--data", s.data)
		course := s.course()
		if course.Passed != 9 || course.Next != "" || !strings.Contains(transcript, "You have passed the whole course.") {
			t.Fatalf("seed %d: %+v\n%s", seed, course, transcript)
		}
		for _, step := range course.Steps {
			for _, mark := range step.Best {
				if step.Tries != 1 || mark.Correct != mark.Asked || mark.Asked < 4 {
					t.Fatalf("seed %d: %+v\n%s", seed, step, transcript)
				}
			}
		}
		if after := money(); after != before {
			t.Errorf("the course changed the account from\n%s\nto\n%s", before, after)
		}
	}
}

func TestACarelessPupilPassesNothing(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	transcript := converse(t, onceThrough(func(line, answer string) string {
		_, choices, _ := strings.Cut(line, "Type: ")
		switch first, _, _ := strings.Cut(choices, ","); {
		case first == "bet AMOUNT":
			return "bet 10"
		case first == "a number" || first == "your answer":
			return "2"
		case strings.Contains(choices, "stand"):
			return "stand"
		case answer != "":
			return first
		}
		return ""
	}), "train", "course", "--account", "Ada", "--seed", "1", "--data", s.data)
	course := s.course()
	if course.Passed != 0 || course.Next != "rules" || strings.Count(transcript, "Not yet. Next: ") != 9 {
		t.Errorf("%+v\n%s", course, transcript)
	}
}

func TestEachPartOfTheFinalTestCanFailAlone(t *testing.T) {
	t.Parallel()
	for part, careless := range map[string]struct{ question, answer string }{
		"bets": {"Type: bet AMOUNT", "bet 10"}, "count": {"Type: your answer", "99"}, "play": {"Type: hit, stand", "stand"},
	} {
		s := newSchool(t)
		converse(t, onceThrough(func(line, answer string) string {
			if strings.Contains(line, careless.question) && !strings.HasPrefix(line, "Your cards:") {
				return careless.answer
			}
			return answer
		}), "train", "course", "--account", "Ada", "--seed", "1", "--data", s.data)
		course := s.course()
		if course.Passed != 8 || course.Next != "test" {
			t.Fatalf("careless %s: %+v", part, course)
		}
		for _, mark := range course.Steps[8].Best {
			if failed := mark.Correct < mark.Needed; failed != (mark.Part == part) {
				t.Errorf("careless %s: %+v", part, mark)
			}
		}
	}
}

func TestTheCourseFromTheGameLeavesTheTableAsItWas(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	p := newPupil()
	atOwnTable := []string{"train course", "quit"}
	transcript := converse(t, func(line string) (answer string) {
		if strings.HasPrefix(line, "Balance €100.00. Your bet") {
			answer, atOwnTable = atOwnTable[0], atOwnTable[1:]
			return answer
		}
		return p.read(line)
	}, "play", "--account", "Ada", "--data", s.data)
	if course := s.course(); course.Passed != 9 || !strings.Contains(transcript, "Rounds      0\n") {
		t.Errorf("%+v\n%s", course, transcript)
	}
}

func TestPlainLessonsTeachEachWordFirstAndDescribeNoPicture(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	transcript := converse(t, newPupil().read, "train", "course", "--account", "Ada", "--seed", "1", "--data", s.data)
	_, lessons, _ := strings.Cut(transcript, "Step 1 of 9")
	for word, teaching := range map[string]string{
		"blackjack": "is a blackjack", "shoe": "a box, the shoe", "picture": "a picture (jack", "plit": "Split: ",
		"peek": "face-down card (a peek)", "unit": "one unit, your smallest bet",
	} {
		if taught := strings.Index(lessons, teaching); taught < 0 || strings.Index(lessons, word) < taught {
			t.Errorf("%q is used before it is taught", word)
		}
	}
	for _, unwanted := range []string{"hole card", "ten-value", "until you count", "H is hit", "Ds", "P is split", " (the ", "lose -€", "bust -€"} {
		if strings.Contains(lessons, unwanted) {
			t.Errorf("the course says %q", unwanted)
		}
	}
	if !strings.Contains(lessons, "is settled: lose €") {
		t.Error("no other player lost in the final test")
	}
}
