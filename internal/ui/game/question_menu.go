package game

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The parts of the footers of the loop's questions.
const (
	lobbyKeys   lang.Phrase = "Enter choose   q leave"
	tableKeys   lang.Phrase = "? help   q leave"
	handKeys    lang.Phrase = "c hint   g chart"
	moreKeys    lang.Phrase = "m more"
	chipsKeys   lang.Phrase = "+ - chips"
	sidesKeys   lang.Phrase = "x sides"
	spotsKeys   lang.Phrase = "* spots"
	oneSpotKeys lang.Phrase = "Tab one spot"
)

// tableFooter names some keys, and then those that always work at a table.
func tableFooter(keys ...lang.Phrase) string {
	const gap = "   "
	var footer strings.Builder
	for _, key := range keys {
		footer.WriteString(key.String() + gap)
	}
	return footer.String() + tableKeys.String()
}

// askUnprompted asks what comes before the loop's question without a command:
// the very first account's name, and now and then the count.
func askUnprompted(g *game) error {
	switch {
	case g.onScreen() && placeOf(g) == atLogin:
		return createFirstAccount(g)
	case g.front.Medium() != Pipe && placeOf(g) != atTrial && mayBet(g):
		return quizCount(g)
	}
	return nil
}

// menuQuestion returns the screen's question: the main menu of wherever the player is.
func menuQuestion(g *game) (*Question, error) {
	question := new(Question)
	var entries []entry
	var err error
	switch placeOf(g) {
	case atLogin:
		question.List, entries, err = accountList(g)
		question.Footer = lobbyKeys.String()
	case atServerLogin:
		question.List = prompt.List{Title: lang.Text("Who is playing?"), Welcome: true, Footer: lobbyKeys.String(), Lines: sentence(words.Neutral, "Server: %s", g.Server.Address())}
		entries = numbered(entriesOf(g, mainMenu))
	case inLobby:
		question.List = prompt.List{Title: lang.Text("Which table?"), Footer: lobbyKeys.String()}
		entries, err = sharedTableEntries(g, g.Server.Watch)
		entries = numbered(append(entries, entriesOf(g, mainMenu)...))
	default:
		return tableQuestion(g), nil
	}
	question.offer(entries)
	return question, err
}

func (q *Question) offer(entries []entry) {
	q.Items = itemsOf(entries)
	for _, e := range entries {
		q.actions = append(q.actions, e.do)
	}
}

// tableQuestion is the menu under the cards. While the table has no question for
// the player it has no items, so that a stray Enter does nothing.
func tableQuestion(g *game) *Question {
	question := new(Question)
	var entries []entry
	var moves []blackjack.Action
	for _, c := range commandsIn(g, mainMenu) {
		entries = append(entries, c.entry(g))
		var move blackjack.Action
		if c.move != nil {
			move = c.move(g.sitting)
		}
		moves = append(moves, move)
	}
	question.offer(entries)
	for _, c := range commandsHere(g) {
		// Enter takes whichever item is under the cursor.
		if c.key != prompt.Enter {
			question.Keys = append(question.Keys, c.keys()...)
		}
	}
	question.Keys = append(question.Keys, barredKeys(g)...)

	view := g.sitting.View()
	if view.Open() {
		askMove(g, question, moves)
	} else {
		askBet(g, question)
	}
	if last := g.interrupted; last != nil && len(last.Items) == len(question.Items) {
		question.Cursor = last.Cursor
		question.Repeat = last.Repeat
	}
	if view.Open() && placeOf(g) != atTrial {
		coachQuestion(g.sitting, question, moves)
	}
	question.Lines = slices.Concat(changesReminder(view.Room), awayReminder(g, view.Room), question.Lines)
	return question
}

// askMove words the open round's question. Moves holds the move that each item makes, or 0.
func askMove(g *game, question *Question, moves []blackjack.Action) {
	s := g.sitting
	tipAces(g)
	question.Footer = tableFooter(handKeys)
	if s.trial != nil {
		question.Footer = tableFooter()
	}
	question.Lines = append(s.whyNot(s.worthATopUp()), words.Say(words.Neutral, "%s", s.offerQuestion()))
	safest := safestMove(s.View())
	question.Cursor = max(slices.Index(moves, safest), 0)
	// A key meant for Hit must not land on Stand.
	question.Repeat = safest == blackjack.Hit && justHit(s.Events())
}

// askBet words the question between rounds, and says the last round's review once it is ready.
func askBet(g *game, question *Question) {
	s := g.sitting
	view := s.View()
	question.Footer = tableFooter()
	question.Repeat = g.repeat
	switch {
	case !view.MayBet():
		question.Footer = tableFooter(moreKeys)
		if view.Room.Placed > 0 && !view.Room.Playing {
			question.Lines = sentence(words.Player, "You bet %s on the next round.", view.Room.Placed.Short())
		}
	case isBroke(g):
		question.Lines = sentence(words.Info, "You have %s, and the smallest bet here is %s.", view.Balance.Short(), view.Next.Limits.Min.Short())
	case isShort(g):
		question.Lines = sentence(words.Info, "%s", s.wager().shortfall())
	default:
		_, why := s.wager().offered()
		question.Lines = []words.Line{why}
		if s.trial != nil && s.standing.News != (words.Line{}) {
			question.Lines = []words.Line{s.standing.News}
		}
		keys := []lang.Phrase{chipsKeys}
		if len(view.SideBets) > 0 {
			keys = append(keys, sidesKeys)
		}
		switch {
		case s.betting.spots > 1:
			keys = append(keys, spotsKeys, oneSpotKeys)
		case placeOf(g) == atOwnTable && view.Sitting.Rounds == 0:
			// From the first result on, the strip of results needs the room.
			keys = append([]lang.Phrase{spotsKeys}, keys...)
		}
		question.Footer = tableFooter(keys...)
	}
	question.Wake = s.tutor.busy()
	if question.Wake == nil {
		g.front.Say(Review, review(s))
		g.front.Show(s.refresh())
	}
}
