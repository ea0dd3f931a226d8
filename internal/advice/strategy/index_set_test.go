package strategy

import (
	"slices"
	"testing"
)

func TestIndexSetsAreReadAsTheyAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"I18": "i18", "Illustrious 18": "i18", "Fab-4": "fab4", "fab4, i18": "i18+fab4", "i18+fab4": "i18+fab4",
		"insurance+fab4": "fab4+insurance", "None": "none", "all": "all",
	} {
		if set, ok := ParseIndexSet(typed); !ok || set.String() != want {
			t.Errorf("%q is read as %v, %t", typed, set, ok)
		}
	}
	for _, typed := range []string{"", "i18+", "none+i18", "i18.csv", "./i18"} {
		if set, ok := ParseIndexSet(typed); ok {
			t.Errorf("%q is read as %v", typed, set)
		}
	}
}

func TestIndexSetsHoldTheirPlays(t *testing.T) {
	all := counting(t, shoeGame(), hiLo).Indices
	for set, want := range map[IndexSet]int{0: 0, InsuranceIndex: 1, Fab4: 4, Illustrious18: 18, Illustrious18 | Fab4: 22, AllIndices: len(all)} {
		kept := slices.DeleteFunc(slices.Clone(all), func(i Index) bool { return !set.includes(i) })
		if len(kept) != want {
			t.Errorf("%v has %d plays, want %d", set, len(kept), want)
		}
	}
}
