package strategy

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	maxTag   = 10   // in points, either way
	maxTyped = 1000 // bytes of a system or a ramp
	tagsHint = "give ten tags in the order A,2,3,4,5,6,7,8,9,10: hi-lo is -1,1,1,1,1,1,0,0,0,-1"
)

// Systems lists the named systems, hi-lo first.
func Systems() []System {
	return []System{
		{Name: "hi-lo", Tags: [11]int{1: -1, 1, 1, 1, 1, 1, 0, 0, 0, -1}},
		{Name: "ko", Tags: [11]int{1: -1, 1, 1, 1, 1, 1, 1, 0, 0, -1}},
		{Name: "hi-opt-2", Tags: [11]int{1: 0, 1, 1, 2, 2, 1, 1, 0, 0, -2}},
		{Name: "omega-2", Tags: [11]int{1: 0, 1, 1, 2, 2, 2, 1, 0, -1, -2}},
		{Name: "zen", Tags: [11]int{1: -1, 1, 1, 2, 2, 2, 1, 0, 0, -2}},
	}
}

// SystemNames lists the names of [Systems].
func SystemNames() (names []string) {
	for _, system := range Systems() {
		names = append(names, system.Name)
	}
	return names
}

// ParseSystem reads a system's name, or ten tags for the ace, then 2 to 10. A
// system of tags is named by them, so any system's Name reads back as itself.
func ParseSystem(nameOrTags string) (System, error) {
	if len(nameOrTags) > maxTyped {
		return System{}, fault.Input("the count is longer than %s", text.Count(maxTyped, "byte")).WithHint(tagsHint)
	}
	for _, system := range Systems() {
		if squash(system.Name) == strings.Replace(squash(nameOrTags), "ii", "2", 1) {
			return system, nil
		}
	}
	fields := items(nameOrTags)
	if len(fields) > 2 || (len(fields) > 0 && !strings.ContainsFunc(nameOrTags, unicode.IsLetter)) {
		return parseTags(fields)
	}
	err := fault.Input("there is no count called %s", quote(nameOrTags))
	if name, ok := text.Nearest(nameOrTags, SystemNames()); ok {
		return System{}, err.WithHint("did you mean %s?", name)
	}
	return System{}, err.WithHint("choose %s, or %s", strings.Join(SystemNames(), ", "), tagsHint)
}

func parseTags(fields []string) (System, error) {
	if len(fields) != len(Ups) {
		return System{}, fault.Input("the tags are not ten numbers: found %d", len(fields)).WithHint(tagsHint)
	}
	var system System
	var points []float64
	var names []string
	for i, field := range fields {
		tag, err := strconv.ParseFloat(field, 64)
		card := ValueName(i + 1)
		switch {
		case err != nil || math.IsNaN(tag):
			return System{}, fault.Input("the tags are not ten numbers: the tag for %s is %s", card, quote(field)).WithHint(tagsHint)
		case math.Abs(tag) > maxTag || math.Mod(2*tag, 1) != 0:
			return System{}, fault.Input("the tag for %s cannot be %s", card, quote(field)).
				WithHint("use whole or half points from -%d to %[1]d", maxTag)
		}
		system.Halves = system.Halves || math.Mod(tag, 1) != 0
		points, names = append(points, tag), append(names, strconv.FormatFloat(tag, 'f', -1, 64))
	}
	if slices.Min(points) == slices.Max(points) {
		return System{}, fault.Input("the tags are all %s, so they tell no card from another", names[0]).WithHint(tagsHint)
	}
	for i, tag := range points {
		system.Tags[i+1] = int(tag / system.Points(1))
	}
	system.Name = strings.Join(names, ",")
	return system, nil
}

// dashes undoes what word processors make of a minus sign.
var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-")

// items splits a typed list at commas, semicolons and spaces.
func items(list string) []string {
	return strings.FieldsFunc(dashes.Replace(list), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// squash keeps a name's letters and digits, in lower case.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func quote(typed string) string { return strconv.Quote(text.Truncate(text.Safe(typed), 40)) }
