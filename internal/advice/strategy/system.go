package strategy

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// System is a counting system. The zero System counts nothing.
type System struct {
	Name string
	// Tags is what each card seen adds to the running count, by value from 1 to 10.
	Tags [11]int
	// Halves means that Tags, and so running counts, are in half points.
	Halves bool
}

// Counts reports whether the system has any tags. The zero System has none.
func (s System) Counts() bool { return s.Tags != System{}.Tags }

// Imbalance is the sum of one deck's tags.
func (s System) Imbalance() (sum int) {
	for _, tag := range s.Tags {
		sum += 4 * tag
	}
	return sum + 12*s.Tags[10]
}

// Balanced systems are played by the true count, and others by the running count.
func (s System) Balanced() bool { return s.Imbalance() == 0 }

// Start is the running count of a fresh shoe. An unbalanced system starts so that
// a whole shoe ends on one deck's imbalance, as KO does on +4.
func (s System) Start(decks int) int { return -s.Imbalance() * (decks - 1) }

// Points turns a tag or a running count into points.
func (s System) Points(running int) float64 {
	if s.Halves {
		return float64(running) / 2
	}
	return float64(running)
}

const (
	// maxTag is the most points that a tag may add or take away.
	maxTag   = 10
	tagsHint = "give ten tags in the order A,2,3,4,5,6,7,8,9,10: hi-lo is -1,1,1,1,1,1,0,0,0,-1, or by rank 2-6=1,T=-1,A=-1"
)

// Systems lists the named systems, hi-lo first.
func Systems() []System {
	return []System{
		{Name: "hi-lo", Tags: [11]int{1: -1, 1, 1, 1, 1, 1, 0, 0, 0, -1}},
		{Name: "ko", Tags: [11]int{1: -1, 1, 1, 1, 1, 1, 1, 0, 0, -1}},
		{Name: "hi-opt-1", Tags: [11]int{1: 0, 0, 1, 1, 1, 1, 0, 0, 0, -1}},
		{Name: "hi-opt-2", Tags: [11]int{1: 0, 1, 1, 2, 2, 1, 1, 0, 0, -2}},
		{Name: "omega-2", Tags: [11]int{1: 0, 1, 1, 2, 2, 2, 1, 0, -1, -2}},
		{Name: "zen", Tags: [11]int{1: -1, 1, 1, 2, 2, 2, 1, 0, 0, -2}},
		{Name: "halves", Tags: [11]int{1: -2, 1, 2, 2, 3, 2, 1, 0, -1, -2}, Halves: true},
	}
}

// SystemNames lists the names of [Systems].
func SystemNames() (names []string) {
	for _, system := range Systems() {
		names = append(names, system.Name)
	}
	return names
}

// otherSpellings turns names as books print them, such as Hi-Opt I and Wong Halves, into ours.
var otherSpellings = strings.NewReplacer("optii", "opt2", "opti", "opt1", "ii", "2", "wong", "")

// ParseSystem reads a system's name, ten tags for the ace and then 2 to 10, or tags by
// rank. A system of tags is named by all ten, so any system's Name reads back as itself.
func ParseSystem(nameOrTags string) (System, error) {
	if len(nameOrTags) > maxTyped {
		return System{}, fault.Input("the count is longer than %s", text.Count(maxTyped, "byte")).WithHint(tagsHint)
	}
	for _, system := range Systems() {
		if squash(system.Name) == otherSpellings.Replace(squash(nameOrTags)) {
			return system, nil
		}
	}
	if ByRank(nameOrTags) {
		return parseTagsByRank(nameOrTags)
	}
	fields := items(nameOrTags)
	if len(fields) > 2 || (len(fields) > 0 && !strings.ContainsFunc(nameOrTags, unicode.IsLetter)) {
		return parseTags(fields, lang.Text(tagsHint))
	}
	err := fault.Input("there is no count called %s", quote(nameOrTags))
	if name, ok := text.Nearest(nameOrTags, SystemNames()); ok {
		return System{}, err.WithHint("did you mean %s?", name)
	}
	return System{}, err.WithHint("choose %s, or %s", strings.Join(SystemNames(), ", "), lang.Text(tagsHint))
}

func parseTags(fields []string, hint string) (System, error) {
	if len(fields) != len(Ups) {
		return System{}, fault.Input("the tags are not ten numbers: found %d", len(fields)).WithHint("%s", hint)
	}
	var system System
	var points []float64
	var names []string
	for i, field := range fields {
		tag, err := strconv.ParseFloat(field, 64)
		card := ValueName(i + 1)
		switch {
		case err != nil || math.IsNaN(tag):
			return System{}, fault.Input("the tags are not ten numbers: the tag for %s is %s", card, quote(field)).WithHint("%s", hint)
		case math.Abs(tag) > maxTag || math.Mod(2*tag, 1) != 0:
			return System{}, fault.Input("the tag for %s cannot be %s", card, quote(field)).
				WithHint("use whole or half points from -%d to %[1]d", maxTag)
		}
		system.Halves = system.Halves || math.Mod(tag, 1) != 0
		points = append(points, tag)
		names = append(names, strconv.FormatFloat(tag, 'f', -1, 64))
	}
	if slices.Min(points) == slices.Max(points) {
		return System{}, fault.Input("the tags are all %s, so they tell no card from another", names[0]).WithHint("%s", hint)
	}
	for i, tag := range points {
		system.Tags[i+1] = int(tag / system.Points(1))
	}
	system.Name = strings.Join(names, ",")
	return system, nil
}
