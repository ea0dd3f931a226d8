package strategy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// These are the most faults and hints that are shown for one file.
const (
	maxFaults = 20
	maxHints  = 3
)

// findings gathers what is wrong with a file, and what was assumed in reading it.
type findings struct {
	faults  []fileFault
	assumed []string
}

// A fileFault is one thing wrong. Its line is 0 if it is the whole file's.
type fileFault struct {
	line  int
	cause string
	hint  string
}

func (f fileFault) String() string {
	if f.line == 0 {
		return f.cause
	}
	return fmt.Sprintf("line %d: %s", f.line, f.cause)
}

// refuse records a fault, unless it repeats the last one.
func (f *findings) refuse(line int, hint, format string, args ...any) {
	found := fileFault{line, fmt.Sprintf(format, args...), hint}
	if len(f.faults) == 0 || f.faults[len(f.faults)-1] != found {
		f.faults = append(f.faults, found)
	}
}

// assume records an assumption once.
func (f *findings) assume(format string, args ...any) {
	said := fmt.Sprintf(format, args...)
	if len(f.assumed) < maxFaults && !slices.Contains(f.assumed, said) {
		f.assumed = append(f.assumed, said)
	}
}

// assumeFirst records an assumption ahead of the rest, however many they are.
func (f *findings) assumeFirst(format string, args ...any) {
	f.assumed = slices.Insert(f.assumed, 0, fmt.Sprintf(format, args...))
}

// report returns a note for each assumption, or else one error with every fault.
func (f *findings) report(file string) (notes []error, err error) {
	file = text.Safe(file)
	switch len(f.faults) {
	case 0:
		for _, said := range f.assumed {
			notes = append(notes, fault.New("%s: %s", file, said))
		}
		return notes, nil
	case 1:
		return nil, fault.Input("%s: %s", file, f.faults[0]).WithHint("%s", f.faults[0].hint)
	}
	order.Sort(f.faults, func(a, b fileFault) int { return a.line - b.line })
	list := &fault.List{Heading: fmt.Sprintf("%s has %s", file, text.Count(len(f.faults), "fault"))}
	var hints []string
	for _, found := range f.faults[:min(len(f.faults), maxFaults)] {
		list.Items = append(list.Items, found.String())
		if len(hints) < maxHints && !slices.Contains(hints, found.hint) {
			hints = append(hints, found.hint)
		}
	}
	if more := len(f.faults) - maxFaults; more > 0 {
		list.Items = append(list.Items, fmt.Sprintf("and %s more", text.Number(more)))
	}
	return nil, fault.Input("%w", list).WithHint("%s", strings.Join(hints, "; "))
}

// namesOf lists the first few of some things in a sentence.
func namesOf(names []string) string {
	const most = 12
	if len(names) > most {
		names = append(slices.Clone(names[:most]), text.Number(len(names)-most)+" more")
	}
	return text.List(names, "and")
}
