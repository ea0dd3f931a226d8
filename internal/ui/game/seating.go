package game

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// offerToMove gives up the seat that the account has at another table, if
// the player agrees. A pipe is not asked, as its next line is no answer.
func offerToMove(g *game) error {
	if g.Server.Watch {
		return nil
	}
	from, err := g.Server.Seated()
	if err != nil || from == "" {
		return err
	}
	shown := text.Safe(from)
	if g.front.Medium() == Pipe {
		return fault.Input("you have a seat at table %s", shown).WithHint("type sit %s, and then lobby to give it up", shown)
	}
	err = g.ask.confirm(prompt.Confirmation{
		Title: lang.Text("Move to another table?"), Footer: lang.Text("Esc stay"),
		Lines: sentence(words.Info, "You have a seat at table %s, which you would give up.", shown),
	})
	if err != nil {
		return err
	}
	return g.Server.Vacate(from)
}

func whenAway(g *game) error {
	if !g.sitting.View().Room.Away {
		return fault.Input("you are not away")
	}
	return nil
}

func comeBack(g *game, _ call) error {
	if err := g.sitting.shared.ComeBack(); err != nil {
		return harmless(err)
	}
	g.reply("Welcome back. The deal waits for your bet again.")
	return nil
}

// awayReminder tells a player who is away how to come back.
func awayReminder(g *game, room table.Room) []words.Line {
	switch {
	case !room.Away:
		return nil
	case g.onScreen():
		return sentence(words.Info, "You are away. Press i for I'm back.")
	}
	return sentence(words.Info, "You are away, so the deal does not wait for you. Type back, or bet.")
}

// changesReminder names the changes that wait for the next round, briefly enough to leave the cards their room.
func changesReminder(room table.Room) []words.Line {
	const longest = 72
	if len(room.Changes) == 0 {
		return nil
	}
	reminder := waitingChanges(room)
	for len(room.Changes) > 1 && text.Width(reminder) > longest {
		room.Changes = room.Changes[:len(room.Changes)-1]
		reminder = strings.TrimSuffix(waitingChanges(room), ".") + "… " + lang.Text("See More > This table.")
	}
	return sentence(words.Info, "%s", text.Truncate(reminder, longest))
}

func waitingChanges(room table.Room) string {
	return words.Notice{Code: words.NoticeTermsChanged, Changes: room.Changes}.Sentence()
}
