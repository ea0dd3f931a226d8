package game

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

func showRoom(g *game, _ call) error {
	facts := slices.Concat(roomFacts(g.sitting.View().Room), inviteFacts(g.Server, g.sitting.tableID))
	return g.ask.read(prompt.Page{Sentences: facts})
}

// inviteFacts says nothing if the server makes no links, as an older one does not.
// No full stop follows the link, since it would be copied too.
func inviteFacts(server *Server, id string) []string {
	switch invite, err := server.Invite(id); {
	case err != nil:
		return nil
	case invite.Local:
		return []string{lang.Sprintf("The link, for this computer only: %s", invite.Link)}
	default:
		return []string{lang.Sprintf("Invite friends with %s", invite.Link)}
	}
}

func roomFacts(room table.Room) []string {
	facts := []string{room.Name + ": " + room.Terms.Description + ".", whoIsHere(room)}
	if len(room.Changes) > 0 {
		facts = append(facts, waitingChanges(room))
	}
	if room.Code != "" {
		facts = append(facts, lang.Sprintf("Its code is %s.", room.Code))
	}
	return append(facts, lang.Sprintf("This shoe's commitment is %s.", room.Commitment))
}

func whoIsHere(room table.Room) string {
	if len(room.Present) == 0 {
		return lang.Text("Nobody is seated.")
	}
	return lang.Sprintf("At the table: %s.", strings.Join(room.Present, ", "))
}
