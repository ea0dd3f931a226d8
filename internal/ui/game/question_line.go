package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// questionID sums up what a table asks. A menu made for another is out of date.
type questionID struct {
	turn            string
	seated          bool
	legal, sideBets string
	limits          blackjack.Limits
}

func questionOf(v table.View) questionID {
	return questionID{
		turn: v.Room.Turn, seated: v.Room.Seated, limits: v.Next.Limits,
		legal: strings.Join(words.Names(v.Legal), ","), sideBets: strings.Join(v.SideBets, ","),
	}
}

// linePromptID sums up a prompt of plain mode. The zero linePromptID is no prompt.
type linePromptID struct {
	question     questionID
	waitsFor     string
	clockStopped bool
	away         bool
}

// lineQuestion returns plain mode's prompt, which ends with the words that answer it.
func lineQuestion(g *game) *Question {
	question := new(Question)
	switch placeOf(g) {
	case atLogin:
		question.Lines = []words.Line{linePrompt(lang.Text("Who is playing?"), usages(g, "new", "login", "quit"))}
	case atServerLogin:
		question.Lines = []words.Line{linePrompt(lang.Text("Who is playing?"), usagesHere(g))}
	case inLobby:
		question.Lines = []words.Line{linePrompt(lang.Text("Which table?"), usagesHere(g))}
	default:
		view := g.sitting.View()
		question.Idle = g.front.Medium() == Pipe && !view.Open() && !view.MayBet()
		question.Lines = tablePrompt(g, view)
	}
	return question
}

func linePrompt(question string, answers []string) words.Line {
	return words.Line{Full: lang.Sprintf("%s Type: %s", question, strings.Join(answers, ", "))}
}

// usages returns how the commands with these English words are written.
func usages(g *game, commandWords ...string) []string {
	var all []string
	for _, word := range commandWords {
		all = append(all, findWord(g, placeOf(g), word).usage())
	}
	return all
}

// usagesHere returns how every command of the player's place is written.
func usagesHere(g *game) []string {
	var all []string
	for _, c := range commandsHere(g) {
		if c.word != "" {
			all = append(all, c.usage())
		}
	}
	return all
}

// tablePrompt is empty if a change at a shared table has left the last prompt true.
func tablePrompt(g *game, view table.View) []words.Line {
	live := g.front.Medium() == Terminal
	id := linePromptID{question: questionOf(view), waitsFor: WaitsFor(view.Room), clockStopped: live && view.Room.Deadline.IsZero(), away: view.Room.Away}
	if id == g.prompted || view.Room.Answered {
		return nil
	}
	g.prompted = id

	lines := awayReminder(g, view.Room)
	if id.waitsFor != "" {
		lines = append(lines, words.Line{Full: id.waitsFor + "."})
	}
	if !view.Open() && !view.MayBet() {
		return lines
	}
	if live && !view.Room.Deadline.IsZero() {
		seconds := WholeSeconds(g.Clock.Until(view.Room.Deadline))
		lines = append(lines, words.Line{Full: lang.Sprintf("{time}You have %s.", text.Count(seconds, "second"))})
	}
	lines = append(lines, changesReminder(view.Room)...)
	lines = append(lines, coachLines(g.sitting)...)
	if view.Open() {
		// A script is told of every move that lacks the money, which it may be looking out for.
		// On several spots, or where any hand may double, that would be said at nearly every move.
		short := g.sitting.unfunded()
		if live || len(view.Own()) > 1 || view.Rules.DoubleAnyCards {
			short = g.sitting.worthATopUp()
		}
		lines = append(lines, g.sitting.whyNot(short)...)
		return append(lines, movePrompt(g.sitting))
	}
	if g.sitting.count.mode == config.CountShow {
		lines = append(lines, g.sitting.count.sentence(view))
	}
	return append(lines, betPrompt(g, view))
}

func betPrompt(g *game, view table.View) words.Line {
	if s := g.sitting; s.trial != nil {
		return trialBetPrompt(g, s.wager())
	}
	limits := view.Next.Limits
	answers := usages(g, "topup", "quit")
	if isBroke(g) {
		return linePrompt(lang.Sprintf("You have %s, and the smallest bet is %s.", view.Balance, limits.Min.Short()), answers)
	}
	if len(view.Sides) > 0 {
		answers = slices.Insert(answers, 0, written("side", "NAME off"))
	}
	w := g.sitting.wager()
	if mayWantFewerSpots(g) {
		answers = slices.Insert(answers, 0, fmt.Sprint(lang.Word("spots"), " ", w.spotsCovered()))
	}
	if isShort(g) {
		return linePrompt(w.shortfall(), answers)
	}
	if w.check(w.last()) == nil {
		answers = append(usages(g, "again"), answers...)
	}
	question := lang.Sprintf("Balance %s. Your bet, %s%s?", view.Balance, w.betRange(), w.withSides())
	return linePrompt(question, append(usages(g, "bet"), answers...))
}

func trialBetPrompt(g *game, w wager) words.Line {
	answers := usages(g, "bet", "again", "back", "quit")
	if w.check(w.last()) != nil {
		answers = usages(g, "bet", "back", "quit")
	}
	return linePrompt(lang.Sprintf("%s Your bet, %s?", g.sitting.standing.Sentence, w.betRange()), answers)
}

func movePrompt(s *sitting) words.Line {
	view := s.View()
	answers := notation.MoveWords(view.Legal...)
	if offer := s.offer(); offer != 0 {
		answers = slices.Insert(answers, 0, lang.Word("no").String())
		if s.mayTakeOffer() {
			answers = slices.Insert(answers, 0, lang.Word("yes").String())
		}
	}
	if question := s.offerQuestion(); question != "" {
		if view.Cover().Spots() > 1 {
			question += " " + lang.Sprintf("Yes and no answer for all, and the other words for %s alone.", strings.ToLower(handName(view)))
		}
		return linePrompt(question, answers)
	}
	total := words.Total(view.Hand())
	up := words.Cards(view.Round.Dealer.Cards...)
	if name := handName(view); name != "" {
		return linePrompt(lang.Sprintf("%s has %s against %s.", name, total, up), answers)
	}
	return linePrompt(lang.Sprintf("You have %s against %s.", total, up), answers)
}

// WaitsFor says whom a shared table waits on, if that is not the player.
func WaitsFor(room table.Room) string {
	switch {
	case room.Turn != "" || len(room.Waiting) == 0:
		return ""
	case room.Playing:
		return lang.Sprintf("Waiting for %s", text.List(room.Waiting, "and"))
	}
	return lang.Sprintf("Waiting for %s to bet", text.List(room.Waiting, "and"))
}

// WholeSeconds rounds the time left on a clock up, as a player is told it.
func WholeSeconds(left time.Duration) int { return int(max(math.Ceil(left.Seconds()), 0)) }
