package strategy

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

const codesHint = "write H, S, Dh, Ds, Rh or Rs, or for a pair also P, Ph, Pd or Rp, or say what a code means in a line such as \"X = surrender\""

var (
	codeWords = strings.NewReplacer("donotsplit", "n", "dontsplit", "n", "nosplit", "n",
		"surrender", "r", "double", "d", "down", "", "split", "p", "stand", "s", "stay", "s", "stick", "s", "hit", "h",
		"ifnotallowed", "", "ifallowed", "", "ifpossible", "", "ifnot", "", "otherwise", "", "else", "", "then", "", "or", "", "yes", "y", "no", "n")
	// otherCodes has the spellings of a move that mean one thing wherever they are published.
	otherCodes = []struct {
		pattern lazy.Pattern
		ours    string
	}{
		{lazy.Regexp(`^(?:r|u|su|sr|sur|surr)(?:sp|p)$`), "rp"},
		{lazy.Regexp(`^(?:u|su|sur|surr)([hs]?)$`), "r$1"},
		{lazy.Regexp(`^sr([hs])$`), "r$1"},
		{lazy.Regexp(`^(?:dd|db|dbl)([hs]?)$`), "d$1"},
		{lazy.Regexp(`^(?:sp|spl)([hds]?)$`), "p$1"},
		{lazy.Regexp(`^([hs])d$`), "d$1"},
		{lazy.Regexp(`^([hp])r$`), "r$1"},
		{lazy.Regexp(`^std$`), "st"},
		{lazy.Regexp(`^y$`), "p"},
	}
	ourCodes   = strings.Fields("h s d dh ds r rh rs rp p ph pd ps yn n sr st")
	legendCode = lazy.Regexp(`(?:^|[\s,;|(*"])([\pL\d][\pL/]{0,3})[*"]*\s*(?:=|:|\s[-–—])`)
	moveWord   = lazy.Regexp(`(?i)hit|stand|stay|double|split|surrender`)
)

// codeOf returns a cell's code in one spelling.
func codeOf(typed string) string {
	code := squash(typed)
	if slices.Contains(ourCodes, code) {
		return code
	}
	if move, err := notation.ParseMove(typed); err == nil && letters[move] != "" {
		return strings.ToLower(letters[move])
	}
	if len(code) > 1 {
		code = codeWords.Replace(code)
	}
	if slices.Contains(ourCodes, code) {
		return code
	}
	for _, other := range otherCodes {
		if other.pattern().MatchString(code) {
			return other.pattern().ReplaceAllString(code, other.ours)
		}
	}
	return code
}

// isCode reports whether a cell holds a published code.
func isCode(typed string) bool { return slices.Contains(ourCodes, codeOf(typed)) }

// legendIn returns the codes that a line explains, as in "X = surrender" or "X,surrender".
func legendIn(line string) map[string]string {
	if !moveWord().MatchString(line) {
		return nil
	}
	legend := map[string]string{}
	explain := func(code, meaning string) {
		const longestCode = 4
		code = squash(code)
		_, isKind := kindNamed(code)
		if code == "" || len(code) > longestCode || moveWord().MatchString(code) || (isKind && len(code) > 1) || (len(code) > 1 && isHand(code)) {
			return
		}
		if moveWord().MatchString(meaning) && isCode(meaning) {
			legend[code] = codeOf(meaning)
		}
	}
	marks := legendCode().FindAllStringSubmatchIndex(line, -1)
	for i, mark := range marks {
		end := len(line)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		explain(line[mark[2]:mark[3]], line[mark[1]:end])
	}
	for _, separator := range separators {
		if record := filled(fields(line, separator)); len(record) == 2 {
			explain(record[0], record[1])
		}
	}
	return legend
}

// A dialect is what one file means by its codes.
type dialect struct {
	*sheet
	rules blackjack.Rules
	// written has each code in the file, squashed, and onTotals those of hands that are no pair.
	written, onTotals map[string]bool
}

// settle returns our code for a cell. A code with two published meanings gets the one
// that the file shows, or else none.
func (d dialect) settle(typed string) string {
	written := squash(typed)
	code := codeOf(typed)
	// A legend's "D = double" says no more than the code does.
	if meaning, ok := d.legend[written]; ok && (!isCode(typed) || code == "sr" || (meaning[0] != code[0] && code != "yn")) {
		d.assume("%s is read as the file's legend says", quote(typed))
		return meaning
	}
	switch {
	case code == "st":
		return "s"
	case written == "s" && (d.written["st"] || d.written["std"]):
		if d.onTotals["s"] || d.written["p"] || d.written["sp"] {
			return ""
		}
		d.assume("%s is read as split, since the file has another code for stand", quote(typed))
		return "p"
	case code == "sr" && d.written["hr"]:
		d.assume("%s is read as surrender, else stand, since the file also has Hr", quote(typed))
		return "rs"
	case code == "sr":
		d.assume("%s is read as surrender, else the hand's usual play", quote(typed))
		return "r"
	case strings.HasPrefix(written, "u") && isCode(typed):
		d.assume("U is read as surrender")
	}
	return code
}

// playOf reads a cell. The zero Play is for a pair that is played as its total.
func (d dialect) playOf(typed string, row Row) (Play, bool) {
	code := spelledOut(d.settle(typed), row, d.rules)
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
	case "d":
		return "d" + fallback
	case "r":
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
