// Package longtest lets a long seeded test run a quick share of its cases, unless
// TWENTYONE_LONG_TESTS is set. .ci/run sets it.
package longtest

import "os"

// Variable is the one in the environment that asks for the long tests.
const Variable = "TWENTYONE_LONG_TESTS"

// Size returns full if the long tests are asked for, and otherwise quick.
func Size[N int | int64 | uint64](quick, full N) N {
	if os.Getenv(Variable) != "" {
		return full
	}
	return quick
}
