// Package order sorts slices where speed does not matter.
//
// The compiler copies all of [slices.SortFunc] for each type that it is used on, at
// about 20 KB of the binary each. [Sort] shares one copy among all types.
package order

import "sort"

// Sort puts items in the order that compare gives, as [slices.SortStableFunc] does.
// Equal items keep their order.
func Sort[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}
