package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

type advice struct {
	Best string
	EV   map[string]float64
}

func TestScriptedPupils(t *testing.T) {
	const questions = 60
	if got := pupilScore(t, questions, func(a advice, _ []string) string { return a.Best }); got != questions {
		t.Errorf("following advise scores %d of %d", got, questions)
	}
	worst := func(a advice, legal []string) string {
		return slices.MinFunc(legal, func(x, y string) int { return int(1e9 * (a.EV[x] - a.EV[y])) })
	}
	if got := pupilScore(t, questions, worst); got > questions/20 {
		t.Errorf("doing the opposite scores %d of %d", got, questions)
	}
}

// pupilScore answers each question only once it has read it, over real pipes.
func pupilScore(t *testing.T, questions int, answer func(advice, []string) string) int {
	t.Helper()
	common := []string{"--json", "--decks", "6", "--data", t.TempDir()}
	cmd := exec.CommandContext(t.Context(), "twentyone", append([]string{"train", "strategy", "--plain", "--seed", "7", "--questions", fmt.Sprint(questions)}, common...)...)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	in, err := cmd.StdinPipe()
	must(err)
	out, err := cmd.StdoutPipe()
	must(err)
	must(cmd.Start())
	for lines := json.NewDecoder(out); ; {
		var line struct {
			Hand, Legal    []string
			Up             string
			Asked, Correct int
		}
		must(lines.Decode(&line))
		if line.Hand == nil {
			must(cmd.Wait())
			if line.Asked != questions {
				t.Errorf("asked %d, want %d", line.Asked, questions)
			}
			return line.Correct
		}
		var printed bytes.Buffer
		Main(append([]string{"advise", "--hand", strings.Join(line.Hand, " "), "--up", line.Up}, common...), nil, &printed, io.Discard)
		var a advice
		must(json.Unmarshal(printed.Bytes(), &a))
		fmt.Fprintln(in, answer(a, line.Legal))
	}
}

func TestDrillsRefuseFlagsThatTheyWouldIgnore(t *testing.T) {
	for line, flag := range map[string]string{
		"strategy --ramp 1:2": "--ramp", "count --only soft": "--only", "--deal pairs": "--deal",
		"count --deal countdown --card-time 1s": "--card-time",
	} {
		var said bytes.Buffer
		code := Main(append(strings.Fields("train "+line), "--data", t.TempDir()), strings.NewReader(""), io.Discard, &said)
		if code != 2 || !strings.Contains(said.String(), flag+" does not apply") {
			t.Errorf("%s: exit %d, %s", line, code, &said)
		}
	}
}
