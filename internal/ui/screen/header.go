package screen

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// header returns a page's first row: the table at the left, and the player at the right.
// To keep the balance in view, it gives up the table's details, and then the player's.
func header(scene game.Scene, now time.Time, width int) string {
	if scene.Poster != nil {
		return posterHeader(scene, width)
	}
	if scene.Standing != nil {
		return trialHeader(scene, width)
	}
	places, players := aboutTable(scene, now), aboutPlayer(scene)
	order := [][2]int{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {3, 1}, {3, 2}, {2, 3}, {3, 3}, {4, 3}}
	if scene.Shared() {
		// A shared table's clock matters more than its name or the player's.
		order = [][2]int{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {3, 3}}
	}
	for _, forms := range order {
		left, right := places[forms[0]], players[forms[1]]
		if text.Width(left)+2+text.Width(right) <= width {
			return left + text.PadLeft(right, width-text.Width(left))
		}
	}
	right := players[len(players)-1]
	left := text.Truncate(places[3], width-text.Width(right)-1)
	return left + text.PadLeft(right, width-text.Width(left))
}

// aboutTable returns five ways to name the table, from the fullest. Only a shared table's name gives way to an alert.
func aboutTable(scene game.Scene, now time.Time) [5]string {
	name := words.Title(scene.Name)
	if scene.Shared() {
		name = scene.Room.Name
	}
	if name == "" {
		return [5]string{paint.Bold("twentyone"), paint.Bold("twentyone"), paint.Bold("twentyone")}
	}
	var limits string
	// The limits are those of the next round, which after a resumed one may be at another table.
	if scene.Next.Limits.Max > 0 && scene.Next.Name == scene.Name {
		limits = game.Limits(scene.Next)
	}
	alert := roomStatus(scene.Room, now)
	if scene.Practice != 0 {
		alert = paint.Info(lang.Text("known cards"))
	}
	phrases := func(all ...string) string {
		var kept []string
		for _, phrase := range all {
			if phrase != "" {
				kept = append(kept, phrase)
			}
		}
		return strings.Join(kept, paint.Dim(" · "))
	}
	decks := ruleset.Headline(scene.Rules)[0]
	var mark, briefMark string
	if scene.Changed {
		mark, briefMark = " "+paint.Info(lang.Text("(changed)")), paint.Info("*")
	}
	const shortName = 10
	brief := phrases(name+briefMark, alert)
	if scene.Shared() {
		brief = cmp.Or(alert, name)
	}
	return [5]string{
		phrases(name+mark, paint.Dim(decks), paint.Dim(limits), alert), phrases(name+mark, paint.Dim(limits), alert), phrases(name+mark, alert),
		brief, phrases(text.Truncate(name, shortName)+briefMark, alert),
	}
}

// aboutPlayer returns four ways to name the player and their money, from the fullest.
func aboutPlayer(scene game.Scene) [4]string {
	const longestName, shortName = 20, 8
	if scene.Player == "" {
		return [4]string{}
	}
	balance := paint.Info(paint.Bold(scene.Balance.String()))
	name := func(width int) string {
		return paint.Player(text.Truncate(text.Safe(scene.Player), width)) + "  " + balance
	}
	if scene.Sitting.Net == 0 {
		return [4]string{name(longestName), name(longestName), name(shortName), balance}
	}
	period := lang.Text("this sitting")
	if isReplay(scene) {
		period = lang.Text("this round")
	}
	net := "  " + paint.Tone(words.ToneOf(scene.Sitting.Net))(words.Net(scene.Sitting.Net))
	return [4]string{name(longestName) + net + paint.Dim(" "+period), name(longestName) + net, name(shortName), balance}
}

// roomStatus says how the connection is, or whom a shared table waits on and for how long.
func roomStatus(room table.Room, now time.Time) string {
	const longest = 28
	if !room.Retry.IsZero() {
		return paint.Loss(lang.Sprintf("Connection lost · retry in %ds", game.WholeSeconds(room.Retry.Sub(now))))
	}
	var clock string
	if !room.Deadline.IsZero() {
		clock = fmt.Sprintf(" · %ds", game.WholeSeconds(room.Deadline.Sub(now)))
	}
	status, tone := text.Truncate(game.WaitsFor(room), longest), words.Info
	switch {
	case room.Turn != "" && !room.Playing && clock != "":
		status, tone = lang.Text("Your bet"), words.Player
	case room.Turn != "" && room.Playing:
		status, tone = lang.Text("Your turn"), words.Player
	}
	if room.Unfair {
		status, tone = strings.TrimSuffix(lang.Text("UNFAIR SHUFFLE")+" · "+status, " · "), words.Loss
	}
	if status == "" {
		return ""
	}
	return paint.Tone(tone)(status + clock)
}
