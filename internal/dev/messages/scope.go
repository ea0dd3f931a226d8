package main

import (
	"slices"
	"strings"
)

// englishOnly has the starts of the paths whose words no player meets in the game: the
// analysis commands, the server, tools for scripts and backups, and the command line's help.
var englishOnly = []string{
	"internal/dev/",
	"internal/lang/",
	"internal/ruleset/rulesettest/",
	"internal/advice/analysis/",
	"internal/advice/odds/",
	"internal/advice/sim/",
	"internal/advice/strategy/",
	"internal/online/client/verify.go",
	"internal/online/page/",
	"internal/online/server/",
	"internal/table/shared/",
	"internal/script/",
	"internal/backup/",
	"internal/cli/advise",
	"internal/cli/backup",
	"internal/cli/chart",
	"internal/cli/deal",
	"internal/cli/edge",
	"internal/cli/help",
	"internal/cli/script",
	"internal/cli/serve",
	"internal/cli/sim",
	"internal/cli/verify",
}

// translated has the starts of the paths that a player meets, though they lie among those.
var translated = []string{
	"internal/table/shared/finding.go",
	"internal/advice/strategy/level.go",
	"internal/advice/strategy/ramp.go",
	"internal/advice/strategy/system.go",
	"internal/advice/strategy/tags.go",
	"internal/script/read.go",
	"internal/script/wrong_kind.go",
	"internal/script/house.go",
	"internal/advice/sim/trip_text.go",
	"internal/advice/sim/trip.go",
}

// mixed has the starts of the paths where English help stands beside translated
// messages, so that a bare English string there is no fault.
var mixed = []string{"internal/cli/"}

// englishDirective marks a line, or the declaration below it, as rightly English. A reason follows it.
const englishDirective = "//lang:english"

func isTranslated(file string) bool {
	return startsWithAny(file, translated) || !startsWithAny(file, englishOnly)
}

func startsWithAny(file string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(file, start) })
}
