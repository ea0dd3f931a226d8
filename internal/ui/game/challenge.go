package game

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Poster is a page of the challenge that takes the table's place. One of its fields is set.
type Poster struct {
	Opening *challenge.Progress
	Result  *challenge.Result
}

const (
	posterKeys lang.Phrase = "Esc your table   q leave"
	// maxCodeTyped leaves room for the spaces in a code, which do not count.
	maxCodeTyped = 2 * challenge.MaxCodeLength
)

// showChallengeState notes how today's challenge stands. The item has a letter, as the menu's digits are taken.
func showChallengeState(g *game, item *prompt.Item) {
	item.Key = 'd'
	today := challenge.Today(g.Clock.Now())
	attempt, err := challenge.Peek(g.Store, g.sitting.member.id(), today)
	if err != nil {
		// The cause is told if the item is chosen.
		item.Note = lang.Text("cannot be read")
		return
	}
	switch p := attempt.Progress(); {
	case p.Finished:
		item.Note = MedalName(p.Medal)
	case p.Started:
		item.Note = roundOf(p)
	default:
		item.Note = lang.Text("{challenge}new")
	}
	noteWaiting(g, item, today)
}

func openChallenge(g *game, how call) error {
	code, err := challenge.ParseCode(how.rest, g.Clock.Now())
	if err != nil {
		return err
	}
	return visitChallenge(g, code, false)
}

// arriveAtChallenge goes to the challenge that the command line names. If that fails
// the game ends, so that no bet meant for the challenge is made with the balance.
func arriveAtChallenge(g *game) error {
	g.awaitsChallenge = false
	err := visitChallenge(g, *g.Challenge, true)
	if isRefusal(err) {
		return seatLostError{err}
	}
	return err
}

// visitChallenge shows a challenge's opening, or its result if it has one. Plain lines go
// straight to the table, and so does a screen with resume, if a round has been dealt.
func visitChallenge(g *game, code challenge.Code, resume bool) error {
	seat, err := challenge.Open(g.Store, g.sitting.member.account, code)
	if err != nil {
		return harmless(err)
	}
	p := seat.Progress()
	if !g.onScreen() || (resume && p.Started) {
		sitAtChallenge(g, seat)
		return nil
	}
	if err := seat.Close(); err != nil {
		return harmless(err)
	}
	if p.Replay && !p.Started {
		return reviewChallenge(g, code)
	}
	play := prompt.Item{Label: lang.Text("{challenge}Play"), Key: prompt.Enter}
	if p.Started {
		play.Label = lang.Sprintf("Go on with round %d of %d", p.Round, challenge.Rounds)
	}
	entries := []entry{{play, func() error { return playChallenge(g, code) }}, anotherCode(g)}
	return offerOnPoster(g, &Poster{Opening: &p}, append(entries, goOnWithOthers(g, code)...))
}

// offerOnPoster puts a poster in the table's place, until one of the entries has led away from it.
func offerOnPoster(g *game, poster *Poster, entries []entry) error {
	s := g.sitting
	before := s.poster
	s.poster = poster
	defer func() {
		s.poster = before
		g.front.Show(g.sitting.refresh())
	}()
	g.front.Say(Reply)
	return prompt.IgnoreBack(g.ask.browse(prompt.List{Footer: posterKeys.String()}, func() []entry { return entries }))
}

func anotherCode(g *game) entry {
	return entry{prompt.Item{Label: lang.Text("Another code"), Key: 'c'}, func() error {
		var code challenge.Code
		err := g.ask.fill(prompt.Field{
			Title: lang.Text("Another challenge"), Label: lang.Text("Code:"), Limit: maxCodeTyped, KeepRefused: true,
			Lines: sentence(words.Neutral, "Type a date, or any word: the same code deals a friend the same cards. Enter alone takes today's."),
			Accept: func(typed string) (err error) {
				code, err = challenge.ParseCode(typed, g.Clock.Now())
				return err
			},
		})
		if err != nil {
			return err
		}
		return visitChallenge(g, code, false)
	}}
}

func playChallenge(g *game, code challenge.Code) error {
	seat, err := challenge.Open(g.Store, g.sitting.member.account, code)
	if err != nil {
		return harmless(err)
	}
	sitAtChallenge(g, seat)
	return nil
}

func sitAtChallenge(g *game, seat *challenge.Seat) {
	p := seat.Progress()
	enterTrial(g, &challengeSeat{Seat: seat, last: p})
	if !g.onScreen() {
		g.recite(openingSentences(seat.View().Player, p)...)
		g.recite(waitingSentences(g, p.Code)...)
	}
	switch view := seat.View(); {
	case view.Open() && g.onScreen():
		welcomeOnScreen(g, view)
	case view.Open():
		g.recite(lang.Sprintf("Round %d goes on, with %s on the table.", p.Round, view.Staked().Short()))
		g.recite(g.sitting.describe(view)...)
	}
}

func openingSentences(player string, p challenge.Progress) []string {
	var stages, medals []string
	for stage := 1; stage <= challenge.Stages; stage++ {
		stages = append(stages, limitsInWords(challenge.StageLimits(stage)))
	}
	for medal := challenge.Bronze; medal <= challenge.Gold; medal++ {
		medals = append(medals, lang.Sprintf("{medal}%s for %s", medal.Chips().Short(), medal))
	}
	said := []string{
		lang.Sprintf("%s sits at challenge %s: %s.", player, p.Code, ruleset.Summary(p.Code.Rules())),
		lang.Sprintf("It is %d rounds on %s of its own chips, with no hints.", challenge.Rounds, challenge.StartingChips.Short()),
		lang.Sprintf("The bets rise every %d rounds: %s.", challenge.RoundsPerStage, strings.Join(stages, lang.Text(", then "))),
		lang.Sprintf("End with %s.", text.List(medals, "or")),
	}
	if p.Replay {
		said = append(said, lang.Sprintf("This is a replay, which does not count. For the result that does, type back, and then result %s.", p.Code))
	}
	return said
}

// StageBets writes a stage's limits, with a dash between them.
func StageBets(stage int, between string) string {
	limits := challenge.StageLimits(stage)
	return limits.Min.Short() + between + limits.Max.Short()
}

// MedalName is "gold", "silver", "bronze" or "no medal", in the player's language.
func MedalName(medal challenge.Medal) string {
	if medal == challenge.NoMedal {
		return lang.Text("no medal")
	}
	return medal.String()
}

func roundOf(p challenge.Progress) string {
	return lang.Sprintf("round %d of %d", p.Round, challenge.Rounds)
}

// cameOnlyForChallenge reports whether the command line named a challenge, and nothing has been done at the player's own table.
func cameOnlyForChallenge(g *game) bool {
	view := g.sitting.View()
	return g.Challenge != nil && view.Sitting == (table.Sitting{}) && !view.Open()
}
