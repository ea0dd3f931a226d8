// Package enum gives the values of a small integer type their names.
package enum

import (
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Names lists the name of each value of T, by value. A zero value that means
// "none" has the name "".
type Names[T ~uint8] []string

// Name returns v's name, or its number if it has none.
func (n Names[T]) Name(v T) string {
	if !n.Has(v) {
		return strconv.Itoa(int(v))
	}
	return n[v]
}

// Has reports whether v is one of the listed values.
func (n Names[T]) Has(v T) bool { return int(v) < len(n) }

// All returns the names that a user can type.
func (n Names[T]) All() []string {
	return slices.DeleteFunc(slices.Clone(n), func(name string) bool { return name == "" })
}

// Set stores in v the value with that name, in any letter case.
func (n Names[T]) Set(v *T, name string) error {
	name = strings.TrimSpace(name)
	i := slices.IndexFunc(n, func(known string) bool { return known != "" && strings.EqualFold(known, name) })
	if i < 0 {
		return fault.Input("%q is not %s", text.Truncate(name, 40), text.List(n.All(), "or"))
	}
	*v = T(i)
	return nil
}
