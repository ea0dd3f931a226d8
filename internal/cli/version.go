package cli

import (
	"cmp"
	"runtime/debug"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// release is the version that internal/dev/release sets with the linker's -X.
var release string

// pseudoVersion matches what Go makes up for a commit that has no tag.
var pseudoVersion = lazy.Regexp(`[-.]\d{14}-([0-9a-f]{12})$`)

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return describeBuild(release, info)
}

// describeBuild gives the version and the commit, as far as the build recorded them.
func describeBuild(release string, info *debug.BuildInfo) string {
	name := strings.TrimSuffix(info.Main.Version, "+dirty")
	commit := "unknown"
	modified := ""
	if match := pseudoVersion().FindStringSubmatch(name); match != nil {
		name = ""
		commit = match[1]
	}
	if name == "(devel)" {
		name = ""
	}
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = setting.Value[:min(len(setting.Value), 12)]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			modified = ", modified"
		}
	}
	return cmp.Or(release, strings.TrimPrefix(name, "v"), "unreleased") + " (commit " + commit + modified + ")"
}
