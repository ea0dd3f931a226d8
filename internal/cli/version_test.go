package cli

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestDescribeBuild(t *testing.T) {
	vcs := func(modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef0123"}, {Key: "vcs.modified", Value: modified}}
	}
	const pseudo = "v0.0.0-20260102030405-0123456789ab"
	for _, c := range []struct {
		release, module string
		settings        []debug.BuildSetting
		want            string
	}{
		{"1.2.0", pseudo, vcs("false"), "1.2.0 (commit 0123456789ab)"},
		{"", "v1.2.0", vcs("false"), "1.2.0 (commit 0123456789ab)"},
		{"", pseudo + "+dirty", vcs("true"), "unreleased (commit 0123456789ab, modified)"},
		{"", pseudo, nil, "unreleased (commit 0123456789ab)"},
		{"", "v1.2.0", nil, "1.2.0 (commit unknown)"},
		{"", "(devel)", nil, "unreleased (commit unknown)"},
		{"", "", nil, "unreleased (commit unknown)"},
	} {
		info := &debug.BuildInfo{Main: debug.Module{Version: c.module}, Settings: c.settings}
		if got := describeBuild(c.release, info); got != c.want {
			t.Errorf("%q, %q: got %q, want %q", c.release, c.module, got, c.want)
		}
	}
}

func TestVersionFlag(t *testing.T) {
	var out strings.Builder
	code := Main([]string{"--version"}, strings.NewReader(""), &out, &out)
	if want := "twentyone version " + version() + "\n"; code != 0 || out.String() != want {
		t.Errorf("got %q and exit %d, want %q", out.String(), code, want)
	}
}
