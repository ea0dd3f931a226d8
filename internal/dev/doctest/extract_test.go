package doctest

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var (
	// shown is the part of the shell's grammar that pages may use: input from
	// printf, the program, its arguments, output to a file, and a comment.
	shown    = regexp.MustCompile(`^(?:printf '([^']*)' \| )?(?:twentyone|go run \.)((?: +(?:"[^"$]*"|[^\s"'$|&;<>#\\]+))*)(?: > (\S+))?(?: +#.*)?$`)
	mentions = regexp.MustCompile(`(?:^|[|;&] |=\S* )(?:twentyone|go run \.)(?: |$)`)
	word     = regexp.MustCompile(`"[^"]*"|\S+`)
	tableRow = regexp.MustCompile(`(?m)^\|.*`)
	code     = regexp.MustCompile("`([^`]+)`")
)

type command struct {
	input  string
	args   []string
	output string // a file, or ""
}

// commandLines returns the lines of a page's sh blocks, and the code in the
// README's tables, that call the program.
func commandLines(t *testing.T, page string) (lines []string) {
	t.Helper()
	for _, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
		for line := range strings.SplitSeq(block[2], "\n") {
			if !mentions.MatchString(line) {
				continue
			}
			if block[1] != "sh" {
				t.Errorf("%q is in a block that is not marked sh", line)
			}
			lines = append(lines, line)
		}
	}
	if page == "README.md" {
		for _, row := range tableRow.FindAllString(prose(t, page), -1) {
			for _, m := range code.FindAllStringSubmatch(row, -1) {
				if mentions.MatchString(m[1]) {
					lines = append(lines, m[1])
				}
			}
		}
	}
	return lines
}

func parse(line string) (command, bool) {
	m := shown.FindStringSubmatch(line)
	if m == nil {
		return command{}, false
	}
	c := command{input: strings.ReplaceAll(m[1], `\n`, "\n"), output: m[3]}
	for _, arg := range word.FindAllString(m[2], -1) {
		c.args = append(c.args, strings.Trim(arg, `"`))
	}
	return c, true
}

func TestParse(t *testing.T) {
	got, ok := parse(`printf 'bet 10\n' | go run . --cards "A 9" > out.txt   # why`)
	if want := (command{"bet 10\n", []string{"--cards", "A 9"}, "out.txt"}); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for _, line := range []string{"twentyone sim $rules", "twentyone tables | less", "A=1 twentyone"} {
		if _, ok := parse(line); ok || !mentions.MatchString(line) {
			t.Errorf("%q should be noticed and refused", line)
		}
	}
}
