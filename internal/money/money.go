// Package money holds amounts of play euros, and reads and writes them as
// people do.
package money

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Cents is an amount of money in whole cents. The public packages export it by
// an alias, so each of its methods is part of their API.
type Cents int64

const (
	// Euro is one euro.
	Euro Cents = 100
	// MaxAmount is the most that can be typed as one amount.
	MaxAmount = 1_000_000_000 * Euro
)

// String writes c in full: "€1,210.00", "-€0.50". Only the twentyone command ever
// has it written in another language's way.
func (c Cents) String() string { return inEuros(c.Decimal()) }

// Short is String without the cents when there are none: "€20", "€12.50".
func (c Cents) Short() string { return inEuros(strings.TrimSuffix(c.Decimal(), ".00")) }

// inEuros gives a plain decimal number its marks and the euro's sign.
func inEuros(number string) string {
	sign := ""
	if number[0] == '-' {
		sign, number = "-", number[1:]
	}
	whole, _, _ := strings.Cut(number, ".")
	for i := len(whole) - len("000"); i > 0; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return sign + lang.Euros(number)
}

// Signed is String with a plus sign on a gain: "+€15.00".
func (c Cents) Signed() string {
	if c > 0 {
		return "+" + c.String()
	}
	return c.String()
}

// Decimal writes c in euros for a file or a spreadsheet: "-1210.00".
func (c Cents) Decimal() string {
	sign, size := "", uint64(c)
	if c < 0 {
		sign, size = "-", -size
	}
	return sign + strconv.FormatUint(size/100, 10) + "." + string([]byte{'0' + byte(size/10%10), '0' + byte(size%10)})
}

// ParseDecimal reads what [Cents.Decimal] writes, with or without a plus sign.
func ParseDecimal(s string) (Cents, error) {
	point := len(s) - len(".00")
	if point < 1 || s[point] != '.' || !allDigits(s[point+1:]) {
		return 0, strconv.ErrSyntax
	}
	cents, err := strconv.ParseInt(s[:point]+s[point+1:], 10, 64)
	return Cents(cents), err
}
