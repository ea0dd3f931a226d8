package strategy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func TestTagsAreTakenByRank(t *testing.T) {
	const hiLo = "-1,1,1,1,1,1,0,0,0,-1"
	for typed, want := range map[string]string{
		"2=1,3=1,4=1,5=1,6=1,T=-1,A=-1":      hiLo,
		"2-6 = +1; 7-9 = 0; 10-A = −1":       hiLo,
		"a=-1 k=-1 q=-1 j=-1 10=-1 2–6=1":    hiLo,
		"2-6:+1,7-9:0,10-A:-1":               hiLo,
		"2-6: +1; T: -1; A = -1":             hiLo,
		"A-5=0.5,T=-1":                       "0.5,0.5,0.5,0.5,0.5,0,0,0,0,-1",
		"5=1,A=-1":                           "-1,0,0,0,1,0,0,0,0,0",
		"2-6=1,5=2":                          "5 has two tags",
		"T=-1,K=-2":                          "10 has two tags",
		"6-2=1":                              "not a rank and its tag",
		"2,3=1":                              "not a rank and its tag",
		"1=1":                                "not a rank and its tag",
		"2=":                                 "not a rank and its tag",
		"2=x":                                "the tag for 2",
		"2=0":                                "tell no card from another",
		strings.Repeat("2=1,", 300) + "A=-1": "longer than",
	} {
		system, err := strategy.ParseSystem(typed)
		if (err == nil && system.Name != want) || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%.40q is %q, %v; want %s", typed, system.Name, err, want)
		}
	}
}

func TestTagsInTheOrderOfBooksAreDoubted(t *testing.T) {
	for _, ours := range []string{
		"-1,1,1,1,1,1,0,0,0,-1", "-1,1,1,1,1,1,1,0,0,-1", "0,0,1,1,1,1,0,0,0,-1", "0,1,1,2,2,1,1,0,0,-2",
		"0,1,1,2,2,2,1,0,-1,-2", "-1,1,1,2,2,2,1,0,0,-2", "-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1",
	} {
		tags := strings.Split(ours, ",")
		right, _ := strategy.ParseSystem(ours)
		if doubt := right.DoubtOrder(t.Context()); doubt != nil {
			t.Errorf("%s: %v", ours, doubt)
		}
		printed, _ := strategy.ParseSystem(strings.Join(slices.Concat(tags[1:], tags[:1]), ","))
		if doubt := printed.DoubtOrder(t.Context()); !strings.Contains(fault.Hint(doubt), "--count="+ours+",") {
			t.Errorf("%s: got %v", printed.Name, doubt)
		}
	}
}

func FuzzTags(f *testing.F) {
	for _, seed := range []string{"2-6=1,T-A=-1", "a = .5; 10=-1", "1,1,1,1,1,0,0,0,-1,-1", "zen"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		system, err := strategy.ParseSystem(typed)
		if err != nil {
			return
		}
		if again, err := strategy.ParseSystem(system.Name); err != nil || again != system {
			t.Fatalf("%+v came back as %+v, %v", system, again, err)
		}
		if ranks, tags := system.TagRows(); len(ranks) != len(tags) {
			t.Fatalf("the rows do not line up:\n%s\n%s", ranks, tags)
		}
	})
}
