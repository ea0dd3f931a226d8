package strategy

import (
	"context"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// An IndexSet says which plays follow the count. Sets are joined with |, and the zero one is empty.
type IndexSet uint8

// These are the sets that have a name.
const (
	InsuranceIndex IndexSet = 1 << iota
	Illustrious18
	Fab4
	AllIndices
)

// A namedSet is one of the sets that a user can name.
type namedSet struct {
	set IndexSet
	// names begins with the one that is printed.
	names    []string
	includes func(Index) bool
}

var namedSets = []namedSet{
	{AllIndices, []string{"all"}, func(Index) bool { return true }},
	{Illustrious18, []string{"i18", "illustrious18"}, Index.Illustrious},
	{Fab4, []string{"fab4", "fabfour"}, Index.Fab4},
	{InsuranceIndex, []string{"insurance"}, func(i Index) bool { return i.Action == blackjack.Insure }},
}

const noIndices = "none"

// IndexSetNames lists the usual sets, as they are typed.
func IndexSetNames() (names []string) {
	for _, set := range []IndexSet{AllIndices, Illustrious18, Fab4, Illustrious18 | Fab4, InsuranceIndex, 0} {
		names = append(names, set.String())
	}
	return names
}

// ParseIndexSet reads a set's name, or several that are joined by + or commas.
func ParseIndexSet(typed string) (set IndexSet, ok bool) {
	plain := strings.NewReplacer(" ", "", "-", "", "_", "", ",", "+").Replace(strings.ToLower(typed))
	if plain == noIndices {
		return 0, true
	}
	for name := range strings.SplitSeq(plain, "+") {
		i := slices.IndexFunc(namedSets, func(n namedSet) bool { return slices.Contains(n.names, name) })
		if i < 0 {
			return 0, false
		}
		set |= namedSets[i].set
	}
	return set, true
}

// Names reports whether part is one of the named sets that s was joined from.
func (s IndexSet) Names(part IndexSet) bool { return s&part != 0 }

func (s IndexSet) String() string {
	if s == 0 {
		return noIndices
	}
	var names []string
	for _, n := range namedSets {
		if s.Names(n.set) {
			names = append(names, n.names[0])
		}
	}
	return strings.Join(names, "+")
}

// Indices returns those of a counter's [Indices] that are in the set.
func (s IndexSet) Indices(ctx context.Context, rules blackjack.Rules, counter Counter) ([]Index, error) {
	if s == 0 {
		return nil, nil
	}
	indices, err := Indices(ctx, rules, counter)
	return slices.DeleteFunc(indices, func(index Index) bool { return !s.includes(index) }), err
}

func (s IndexSet) includes(index Index) bool {
	return slices.ContainsFunc(namedSets, func(n namedSet) bool { return s.Names(n.set) && n.includes(index) })
}
