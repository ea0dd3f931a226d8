package money

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// MaxTyped is the longest amount that Parse reads, in bytes.
const MaxTyped = 64

const howToWrite = "write an amount in euros, such as 50, 12.50 or 1,000"

// Parse reads an amount above zero as people type it: "50", "€12,50",
// "1 000 eur", "1.000,50", "1.5k", "2M". Of "1,000" and "1.000", which are one euro
// to some and a thousand to others, it takes the one that the program itself writes
// for a thousand, and refuses the other. It refuses "1,500k" in every language.
func Parse(typed string) (Cents, error) { return ParseIn(lang.Current(), typed) }

// ParseIn is [Parse] for text whose meaning must not depend on who reads it, such as a file's.
func ParseIn(language *lang.Language, typed string) (Cents, error) {
	if len(typed) > MaxTyped {
		return 0, fault.Input("an amount has at most %d characters", MaxTyped).WithHint(howToWrite)
	}
	typed = strings.TrimSpace(typed)
	number, negative := bareNumber(typed)
	switch {
	case typed == "":
		return 0, fault.Input("no amount given").WithHint(howToWrite)
	case strings.ContainsFunc(number, func(r rune) bool { return r != '€' && unicode.Is(unicode.Sc, r) }):
		return 0, fault.Input("%q is in another currency: this table plays in euros", typed).WithHint(howToWrite)
	}
	amount, err := parseNumber(number, typed, language.ThousandsMark())
	switch {
	case err != nil:
		return 0, err
	case negative || amount == 0:
		return 0, fault.Input("the amount must be above zero, not %q", typed).WithHint(howToWrite)
	}
	return amount, nil
}

// bareNumber strips the sign and the currency, which come in either order, and
// turns every kind of space and apostrophe into a plain space.
func bareNumber(typed string) (number string, negative bool) {
	number = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '\'', r == '’':
			return ' '
		case r == '−':
			return '-'
		case r >= '０' && r <= '９':
			return r - '０' + '0'
		}
		return unicode.ToLower(r)
	}, typed)
	number, sign := cutSign(number)
	number = cutCurrency(number)
	if sign == 0 {
		number, sign = cutSign(number)
	}
	return number, sign == '-'
}

func cutSign(s string) (rest string, sign byte) {
	if s != "" && (s[0] == '+' || s[0] == '-') {
		return strings.TrimSpace(s[1:]), s[0]
	}
	return s, 0
}

func cutCurrency(s string) string {
	for _, name := range []string{"€", "euros", "euro", "eur"} {
		if rest, ok := strings.CutPrefix(s, name); ok {
			return strings.TrimSpace(rest)
		}
		if rest, ok := strings.CutSuffix(s, name); ok {
			return strings.TrimSpace(rest)
		}
	}
	return s
}

// A scale is what a letter after a number multiplies it by.
type scale struct {
	letter string
	zeros  int
}

var scales = []scale{{"k", 3}, {"M", 6}}

// cutScale takes the letter off the end of a number in lower case, if it has one.
func cutScale(number string) (string, scale) {
	for _, s := range scales {
		if rest, ok := strings.CutSuffix(number, strings.ToLower(s.letter)); ok {
			return strings.TrimSpace(rest), s
		}
	}
	return number, scale{}
}

func parseNumber(number, typed, thousandsMark string) (Cents, error) {
	number, by := cutScale(number)
	whole, fraction := splitDecimal(number, thousandsMark)
	euros, ok := ungroup(whole)
	decimals := 2 + by.zeros
	switch {
	case !ok || !allDigits(fraction) || euros+fraction == "":
		return 0, fault.Input("%q is not an amount", typed).WithHint(howToWrite)
	case by.zeros > 0 && markIsInDoubt(number):
		return 0, ambiguousScaled(typed, number, by)
	case markIsInDoubt(number) && fraction != "":
		return 0, ambiguous(typed, whole, fraction)
	case len(fraction) > decimals && by.zeros > 0:
		return 0, fault.Input("%q has more than %d decimals: money is whole cents", typed, decimals).WithHint(howToWrite)
	case len(fraction) > decimals:
		return 0, fault.Input("%q has more than two decimals: money is whole cents", typed).WithHint(howToWrite)
	}
	cents, err := strconv.ParseInt(euros+fraction+strings.Repeat("0", decimals-len(fraction)), 10, 64)
	if err != nil || Cents(cents) > MaxAmount {
		return 0, fault.Input("%q is too much: an amount is at most %s", typed, MaxAmount.Short()).
			WithHint("use a smaller amount")
	}
	return Cents(cents), nil
}

// markIsInDoubt reports whether a number's only mark could either begin its decimals or group thousands.
func markIsInDoubt(number string) bool {
	mark := len(number) - len(".000")
	return mark > 0 && strings.IndexAny(number, ".,") == mark && isLeadingGroup(number[:mark]) && allDigits(number[mark+1:])
}

func ambiguousScaled(typed, number string, by scale) error {
	mark := strings.IndexAny(number, ".,")
	small := number[:mark] + number[mark+1:] + strings.Repeat("0", by.zeros-3)
	return fault.Input("%q is ambiguous: its %q could mark decimals or thousands", typed, number[mark:mark+1]).
		WithHint("write it in full, as %s or %[1]s000", small)
}

func ambiguous(typed, whole, fraction string) error {
	small := whole
	if fraction[:2] != "00" {
		small += "." + fraction[:2]
	}
	return fault.Input("%q is ambiguous: its point could mark cents or thousands", typed).
		WithHint("write %s for %s, or %s for %s", lang.Number(small), lang.Euros(small), whole+fraction, lang.Euros(whole+","+fraction))
}

// splitDecimal cuts number at its decimal mark: the last point or comma, unless
// that mark is repeated, or is the language's own mark where it would group thousands.
func splitDecimal(number, thousandsMark string) (whole, fraction string) {
	i := strings.LastIndexAny(number, ".,")
	if i < 0 || strings.IndexByte(number, number[i]) != i {
		return number, ""
	}
	whole, fraction = number[:i], number[i+1:]
	if number[i:i+1] == thousandsMark && len(fraction) == 3 && isLeadingGroup(whole) {
		return number, ""
	}
	return whole, fraction
}

// ungroup removes the marks between thousands, which must be of one kind and in
// the right places.
func ungroup(whole string) (digits string, ok bool) {
	i := strings.IndexAny(whole, "., ")
	if i < 0 {
		return whole, allDigits(whole)
	}
	groups := strings.Split(whole, whole[i:i+1])
	misplaced := slices.ContainsFunc(groups[1:], func(g string) bool { return len(g) != 3 || !allDigits(g) })
	return strings.Join(groups, ""), isLeadingGroup(groups[0]) && !misplaced
}

func isLeadingGroup(s string) bool {
	return len(s) >= 1 && len(s) <= 3 && s[0] != '0' && allDigits(s)
}

func allDigits(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}
