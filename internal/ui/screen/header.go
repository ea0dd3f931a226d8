package screen

import (
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// header returns a page's first two rows. To keep the money in view, it gives up
// the rules, and then the end of the player's name.
func header(scene game.Scene, now time.Time, width int) []string {
	const longestName = 20
	labelWidth := width - 4
	label := roomStatus(scene.Room, now, labelWidth)
	if scene.Player == "" {
		return []string{menu.TitleBar(width), menu.Divider(label, width)}
	}
	if scene.Practice != 0 {
		label = paint.Info("practice: " + scene.Practice.String() + " shoe")
	}
	funds := paint.Bold(scene.Balance.String()) + "  " + paint.Net(scene.Sitting.Net)
	name := paint.Player(text.Truncate(scene.Player, min(longestName, width-text.Width(funds)-1)))
	title := append([]string{scene.Name}, ruleset.Headline(scene.Rules)...)
	if width < menu.NarrowWidth {
		if label == "" {
			const soft17 = 2
			label = paint.Dim(menu.Fit(slices.Delete(title, soft17, soft17+1), labelWidth))
		}
		return []string{felt.Spread(name, funds, width), menu.Divider(label, width)}
	}
	right := name + "  " + funds
	return []string{felt.Spread(menu.Fit(title, width-text.Width(right)-2), right, width), menu.Divider(label, width)}
}

// roomStatus says how the connection is, or whom a shared table waits on and for how long.
func roomStatus(room table.Room, now time.Time, width int) string {
	if !room.Retry.IsZero() {
		return paint.Loss(text.Truncate(fmt.Sprintf("Connection lost · next try in %ds", game.WholeSeconds(room.Retry.Sub(now))), width))
	}
	var clock string
	if !room.Deadline.IsZero() {
		clock = fmt.Sprintf(" · %ds", game.WholeSeconds(room.Deadline.Sub(now)))
	}
	status, tone := game.WaitsFor(room), words.Info
	switch {
	case room.Turn != "" && !room.Playing && clock != "":
		status, tone = "Your bet", words.Player
	case room.Turn != "" && room.Playing:
		status, tone = "Your turn", words.Player
	case status == "" && room.Name != "":
		status, tone = room.Name, words.Neutral
	}
	if room.Unfair {
		status, tone = "UNFAIR SHUFFLE · "+status, words.Loss
	}
	if status == "" {
		return ""
	}
	return paint.Tone(tone)(text.Truncate(status, max(width-text.Width(clock), 1)) + clock)
}
