package term

import (
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// These terminals have true colour, though COLORTERM may not have come through, as over SSH.
var (
	trueColorTerms    = []string{"alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm", "direct", "truecolor"}
	trueColorPrograms = []string{"iTerm.app", "WezTerm", "ghostty", "vscode", "Hyper", "mintty"} //lang:english These are names of programs.
)

// AnnouncedDepth returns how many colours the environment says that the terminal has.
//
//lang:english These are names of variables.
func AnnouncedDepth() theme.Depth {
	name := os.Getenv("TERM")
	parts := strings.Split(name, "-")
	switch {
	case inGNUScreen(), name == "linux":
		// These inherit the variables below from a terminal whose colours they do not have.
	case slices.Contains([]string{"truecolor", "24bit"}, strings.ToLower(os.Getenv("COLORTERM"))),
		slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(trueColorTerms, part) }),
		slices.Contains(trueColorPrograms, os.Getenv("TERM_PROGRAM")),
		os.Getenv("WT_SESSION") != "",
		// Every Windows console that takes escape sequences takes true colour.
		runtime.GOOS == "windows" && name == "":
		return theme.TrueColor
	}
	if slices.Contains(parts, "256color") {
		return theme.Colors256
	}
	return theme.Outline
}

// inGNUScreen tells that program from tmux, which may go by the same TERM.
//
//lang:english These are names of variables.
func inGNUScreen() bool {
	return strings.HasPrefix(os.Getenv("TERM"), "screen") && os.Getenv("TMUX") == ""
}

// inMultiplexer reports whether the terminal is GNU screen or tmux. The first may erase
// to its own background, and the second leaves erased cells out of a copy of its pane.
//
//lang:english These are names of variables.
func inMultiplexer() bool { return inGNUScreen() || os.Getenv("TMUX") != "" }
