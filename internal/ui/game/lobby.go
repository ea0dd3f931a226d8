package game

import (
	"errors"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// pastedLinkLimit leaves room for a link, and the words of a message around it.
const pastedLinkLimit = 1000

// listSharedTables tells plain mode the server's tables. On a screen they are the lobby's menu.
func listSharedTables(g *game, _ call) error {
	if g.onScreen() {
		return nil
	}
	tables, err := g.Server.Tables()
	for _, t := range tables {
		g.recite(lang.Sprintf("ID %s, %s: %s.", t.ID, t.Name, aboutSharedTable(t)))
	}
	return err
}

func sharedTableEntries(g *game, watch bool) ([]entry, error) {
	tables, err := g.Server.Tables()
	if err != nil {
		// The cause is not wrapped, so that the game ends instead of asking again for ever.
		return nil, fault.New("cannot list the tables: %s", err.Error()).WithHint("%s", fault.Hint(err))
	}
	var entries []entry
	for _, t := range tables {
		item := prompt.Item{Label: text.Truncate(t.Name, 24), Note: aboutSharedTable(t)}
		entries = append(entries, entry{item, func() error { return joinTable(g, t.ID, watch) }})
	}
	return entries, nil
}

func aboutSharedTable(t wire.Summary) string {
	about := lang.Plural(t.Free, "%d playing, %d free, %s", "%d playing, %d free, %s", t.People, t.Free, limitsInWords(blackjack.Limits{Min: t.Terms.MinBet, Max: t.Terms.MaxBet}))
	if t.Private {
		about += ", " + lang.Text("{table}private")
	}
	return about
}

func sitAt(g *game, how call) error {
	if err := joinTable(g, how.rest, g.Server.Watch); err != nil {
		return err
	}
	if g.Server.Watch {
		g.sitting.note("A guest only watches. For a seat, quit and join again without --watch.")
	}
	return nil
}

func watchTable(g *game, how call) error {
	if how.typed {
		return joinTable(g, how.rest, true)
	}
	entries, err := sharedTableEntries(g, true)
	if err != nil {
		return err
	}
	return g.ask.pick(&prompt.List{Title: lang.Text("Watch")}, numbered(entries))
}

func enterCode(g *game, how call) error {
	enter := func(code string) error {
		id, err := g.Server.Enter(code)
		if err != nil {
			return err
		}
		return joinTable(g, id, g.Server.Watch)
	}
	if how.typed {
		return enter(how.rest)
	}
	return g.ask.fill(prompt.Field{
		Title: lang.Text("Private table"), Label: lang.Text("Code:"), Limit: pastedLinkLimit, KeepRefused: true, Accept: enter,
		Lines: sentence(words.Player, "What is its code, or its link?"),
	})
}

func openTable(g *game, how call) error {
	kind := strings.ToLower(how.rest)
	if how.typed && kind != "public" && kind != "private" {
		return misspelt("open", "public|private")
	}
	return openAndJoin(g, kind == "private")
}

func openPrivateTable(g *game, _ call) error { return openAndJoin(g, true) }

func openAndJoin(g *game, private bool) error {
	if err := offerToMove(g); err != nil {
		return err
	}
	id, err := g.Server.Open(private)
	if err != nil {
		return err
	}
	return joinTable(g, id, g.Server.Watch)
}

// joinTable takes a seat at a shared table, or a place to watch it from.
func joinTable(g *game, id string, watch bool) error {
	aces := valueOr(g.Aces, blackjack.AcesAuto)
	seat, err := g.Server.Join(id, watch, aces)
	if errors.Is(err, table.ErrSeatedElsewhere) {
		if err := offerToMove(g); err != nil {
			return err
		}
		seat, err = g.Server.Join(id, watch, aces)
	}
	if err != nil {
		return err
	}
	s := newSitting(g.front.Medium())
	s.Seat = seat
	s.shared = seat
	s.tableID = id
	s.aces = aces
	s.tutor.mode = valueOr(g.Coach, config.CoachOff)
	s.count = newTableCount(g.Counter, valueOr(g.CountMode, config.CountOff), nil)
	s.skipToView()
	s.refresh()
	if code := s.View().Room.Code; code != "" {
		s.note("This table is private. Friends join with the code %s.", code)
		for _, line := range inviteFacts(g.Server, id) {
			s.note("%s", line)
		}
	}
	g.sitting = s
	welcome(g)
	return nil
}

func backToLobby(g *game, _ call) error {
	if err := g.standUp(byChoice); err != nil {
		return err
	}
	g.front.Say(Remark, words.Line{Brief: lang.Text("You have left the table. Choose one, or press q to leave the game.")})
	return listSharedTables(g, call{})
}

func refuseSwitching(*game, call) error {
	return fault.Input("to play as someone else, leave and join again")
}

const leavingHand = "Your bet stays on the table, your hand stands, and what it wins goes to your account."

// leaveSharedTable gives up the seat, unless the player was cut off with a bet down.
func leaveSharedTable(s *sitting, why parting) []words.Line {
	defer s.shared.Close()
	var lines []words.Line
	room := s.View().Room
	if room.Unfair {
		lines = sentence(words.Loss, "WARNING: a shuffle at this table failed its check.")
	}
	if !room.Seated {
		return lines
	}
	lines = append(lines, s.summary()...)
	if s.hasStakeInRoom() && why == byFailure {
		// The seat may be gone with the account, and the error that follows says what to do.
		return lines
	}
	if s.hasStakeInRoom() && why == byInterruption {
		return append(lines, words.Say(words.Info, "Your seat is kept: join again to play on. When the clock runs out, your hand stands."))
	}
	if err := s.shared.Leave(); err != nil {
		return append(lines, words.Say(words.Info, "The server could not be told, so it keeps your seat for a while."))
	}
	if s.hasStakeInRoom() {
		lines = append(lines, words.Say(words.Info, leavingHand))
	}
	return lines
}
