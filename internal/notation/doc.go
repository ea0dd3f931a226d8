// Package notation reads cards, hands and moves as people write them. Whatever
// [deck.ParseList] reads as a hand, it reads the same.
package notation

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxBytes is the longest card or hand that is read, and maxListBytes the longest move or list.
const (
	maxBytes     = 200
	maxListBytes = 1 << 16
)

// tidy puts text in lower case, with one space between its words.
func tidy(typed string) string { return strings.Join(strings.Fields(strings.ToLower(typed)), " ") }

// quote makes what was typed safe and short enough for a message.
func quote(typed string) string { return strconv.Quote(text.Truncate(typed, 40)) }
