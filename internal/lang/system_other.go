//go:build !windows

package lang

// displayLanguages returns none, as only the environment tells the language here.
func displayLanguages() []string { return nil }
