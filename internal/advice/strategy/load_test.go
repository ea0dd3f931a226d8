package strategy

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const typedChart = `My chart: dealer stands on soft 17

Hard totals;2;3;4;5;6;7;8;9;T;11
5-8;H;H;H;H;H;H;H;H;H;H
9;h;D;D;D;D;H;H;H;H;H
10;Double;D;D;D;D;D;D;D;Hit;H
11;D/H;D;D;D;D;D;D;D;D;H
12;H;H;Stand;S;S;H;H;H;H;H
13 to 14;S;S;S;S;S;H;H;H;H;H
15;S;S;S;S;S;H;H;H;R;H
16;S;S;S;S;S;H;H;Surrender;Rh;R/H
17+;S;S;S;S;S;S;S;S;S;S
;;;;;;;;;;
SOFT
A2-A3;H;H;H;D;D;H;H;H;H;H
15-16;H;H;D;D;D;H;H;H;H;H
A-6;H;D;D;D;D;H;H;H;H;H
"A,7";S;Double, else stand;Ds;D;D;S;S;H;H;H
A,8+;S;S;S;S;S;S;S;S;S;S
Pairs
2,2-3,3;Ph;Ph;P;P;P;P;H;H;H;H
44;H;H;H;Ph;Y/N;H;H;H;H;H
5s;N;N;N;N;N;N;N;N;N;N
6;Ph;SP;Split;Y;P;H;H;H;H;H
7/7;P;P;P;P;P;P;H;H;H;H
8-8;P;P;P;P;P;P;P;P;P;P
9,9;P;P;P;P;P;S;P;P;S;S
T,T;S;S;S;S;S;S;S;S;S;S
AA;P;P;P;P;P;P;P;P;P;P
soft 12;H;H;H;H;Dh;H;H;H;H;H
H;hit
`

func TestChartFiles(t *testing.T) {
	basic, _, err := Load(t.Context(), shoeGame(), "Basic")
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range map[string]string{
		"export": "\ufeff" + strings.Join(basic.CSV(), "\r\n"), "semicolons": typedChart,
		"tabs":   strings.ReplaceAll(typedChart, ";", "\t"),
		"commas": strings.NewReplacer(";", ",", "2,2-3,3", "22-33", "Double, else", "Double or").Replace(typedChart),
	} {
		path := filepath.Join(t.TempDir(), "chart.csv")
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, _, err := Load(t.Context(), shoeGame(), path); err != nil || !slices.Equal(got.CSV(), basic.CSV()) {
			t.Errorf("%s: not the basic chart (%v)", name, err)
		}
	}
}

func TestFaultsInAChartAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"9;h;", "9;;", "line 5: the play for hard 9 v 2 is missing"},
		{"9;h;", "9;Q;", `line 5: "Q" is not a play for hard 9 v 2`},
		{"9;h;", "9;P;", `"P" is not a play for hard 9 v 2`},
		{"5-8;", "8-May;", `line 4: "8-May" is not a hand`},
		{"17+", "20", "missing hard 17, hard 18 and hard 19"},
		{"SOFT", "", "line 16: hard 15 v 2 has another play on line 10"},
		{";T;", ";", "line 3: the dealer's cards lack 10"},
	} {
		_, _, err := chartIn(strings.Replace(typedChart, c[0], c[1], 1), shoeGame())
		refused(t, err, c[2])
	}
	_, _, err := Load(t.Context(), shoeGame(), "never-burst")
	refused(t, err, "did you mean never-bust")
}

func TestNamedStrategies(t *testing.T) {
	for _, c := range []struct {
		name string
		h17  bool
		row  Row
		want string
	}{
		{"mimic-dealer", false, Row{Soft, 17}, "S"}, {"mimic-dealer", true, Row{Soft, 17}, "H"},
		{"mimic-dealer", true, Row{Hard, 17}, "S"}, {"mimic-dealer", false, Row{Pair, 8}, "H"},
		{"never-bust", false, Row{Hard, 11}, "H"}, {"never-bust", false, Row{Pair, 6}, "S"},
	} {
		rules := shoeGame()
		rules.HitSoft17 = c.h17
		chart, _, err := Load(t.Context(), rules, c.name)
		if err != nil || strings.Join(chart.Codes(c.row), "") != strings.Repeat(c.want, len(Ups)) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
