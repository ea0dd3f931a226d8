package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// countingBar returns a bar that counts to total. It shows only where stderr is a
// terminal that can redraw a line.
func (c *console) countingBar(doing lang.Phrase, total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetVisibility(terminal(c.stderr) != nil && !dumbTerminal()),
		progressbar.OptionSetDescription(doing.String()), progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionSetWidth(20), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
}
