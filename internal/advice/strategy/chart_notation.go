package strategy

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

const codesHint = "write H, S, Dh, Ds, Rh or Rs, or for a pair also P, Ph, Pd or Rp"

const cardPattern = `(10|[2-9at])`

var (
	sectionWord = regexp.MustCompile(`hard|soft|pair|split`)
	kindPrefix  = regexp.MustCompile(`^(hard|soft|pairs?(?:of)?|[hsp])(.+)$`)
	twoCards    = regexp.MustCompile(`^` + cardPattern + `[-,/+&]?` + cardPattern + `$`)
	andAbove    = regexp.MustCompile(`^(?:(?:>=|≥)(.+)|(.+?)(?:\+|(?:or|and|&)(?:more|up|higher|above|over)))$`)
	andBelow    = regexp.MustCompile(`^(?:(?:<=|≤)(.+)|(.+?)(?:-|(?:or|and|&)(?:less|lower|below|under)))$`)
	codeWords   = strings.NewReplacer("surrender", "r", "double", "d", "down", "", "split", "p", "stand", "s", "stay", "s", "hit", "h",
		"ifallowed", "", "otherwise", "", "else", "", "or", "", "yes", "y", "no", "n")
)

// cardValue reads a card in lower case, or returns 0.
func cardValue(name string) int {
	switch name {
	case "a", "ace", "aces", "1", "11", "a/11":
		return 1
	case "t", "ten", "tens", "x", "t/10", "10/t":
		return 10
	}
	if value, err := strconv.ParseUint(name, 10, 8); err == nil && value <= 10 {
		return int(value)
	}
	return 0
}

// kindOf reads a section's name, or its first letter.
func kindOf(word string) Kind {
	switch {
	case word[0] == 'h':
		return Hard
	case word == "s" || word == "soft":
		return Soft
	}
	return Pair
}

// sectionOf returns the section that a line starts, or else the current one. A
// title that speaks of the table's rules starts none.
func sectionOf(line string, current Kind) Kind {
	words := sectionWord.FindAllString(strings.ToLower(line), -1)
	aboutRules := slices.ContainsFunc([]string{"soft17", "aftersplit", "resplit"}, func(s string) bool { return strings.Contains(squash(line), s) })
	if aboutRules || len(words) == 0 || slices.ContainsFunc(words, func(w string) bool { return kindOf(w) != kindOf(words[0]) }) {
		return current
	}
	return kindOf(words[0])
}

// rowsOf returns the rows that the fields left of the plays name: the last is
// the hand, and those before may give its section.
func rowsOf(label []string, section Kind) []Row {
	if len(label) == 0 {
		return nil
	}
	last := len(label) - 1
	section = sectionOf(strings.Join(label[:last], " "), section)
	name := strings.Join(strings.Fields(dashes.Replace(strings.ToLower(label[last]))), "")
	if m := kindPrefix.FindStringSubmatch(name); m != nil {
		section, name = kindOf(m[1]), m[2]
	}
	from, to, ok := spanOf(strings.Replace(name, "to", "-", 1), section)
	if !ok {
		return nil
	}
	var rows []Row
	for total := from.Total; total <= to.Total; total++ {
		rows = append(rows, Row{from.Kind, total})
	}
	return rows
}

// These are the least and the greatest Total of each kind of row.
var least, greatest = [...]int{Hard: 4, Soft: 12, Pair: 1}, [...]int{Hard: 21, Soft: 21, Pair: 10}

// spanOf reads one row, or a range such as "5-8" or "17+".
func spanOf(name string, section Kind) (from, to Row, ok bool) {
	if from, ok = rowOf(name, section); ok {
		return from, from, true
	}
	if m := andAbove.FindStringSubmatch(name); m != nil {
		from, ok = rowOf(m[1]+m[2], section)
		return from, Row{from.Kind, greatest[from.Kind]}, ok
	}
	if m := andBelow.FindStringSubmatch(name); m != nil {
		to, ok = rowOf(m[1]+m[2], section)
		return Row{to.Kind, least[to.Kind]}, to, ok
	}
	left, right, _ := strings.Cut(name, "-")
	from, fromOK := rowOf(left, section)
	to, toOK := rowOf(right, section)
	return from, to, fromOK && toOK && from.Kind == to.Kind
}

// rowOf reads a total, two cards such as "a,7", or a pair such as "8s".
func rowOf(name string, section Kind) (Row, bool) {
	if m := twoCards.FindStringSubmatch(name); m != nil {
		switch a, b := cardValue(m[1]), cardValue(m[2]); {
		case a == b:
			return Row{Pair, a}, true
		case a == 1 || b == 1:
			return Row{Soft, a + b + 10}, true
		}
	}
	if one, plural := strings.CutSuffix(name, "s"); plural || section == Pair {
		value := cardValue(strings.TrimSuffix(one, "'"))
		return Row{Pair, value}, value > 0
	}
	total, err := strconv.ParseUint(name, 10, 8)
	return Row{section, int(total)}, err == nil && int(total) >= least[section] && int(total) <= greatest[section]
}

// playOf reads a cell. The zero Play is for a pair that is played as its total.
func playOf(typed string, row Row, rules blackjack.Rules) (Play, bool) {
	code := spelledOut(codeWords.Replace(squash(typed)), row, rules)
	for _, play := range Plays {
		if strings.EqualFold(play.Code(), code) {
			return play, row.Kind == Pair || (play.First != blackjack.Split && play.Else != blackjack.Split)
		}
	}
	return Play{}, code == "n" && row.Kind == Pair
}

// spelledOut settles a code that leans on its row or on the rules.
func spelledOut(code string, row Row, rules blackjack.Rules) string {
	fallback := "h"
	if total := row.asTotal(); total.Total > 17 || total == (Row{Hard, 17}) {
		fallback = "s"
	}
	switch code {
	case "sp", "y":
		return "p"
	case "d", "dd":
		return "d" + fallback
	case "r", "su", "sur":
		if row == (Row{Pair, 8}) {
			return "rp"
		}
		return "r" + fallback
	case "ph", "pd", "ps", "yn":
		if rules.DoubleAfterSplit || row.Kind != Pair {
			return "p"
		}
		return spelledOut(code[1:], row, rules)
	}
	return code
}
