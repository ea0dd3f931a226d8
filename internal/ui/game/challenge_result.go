package game

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func openResult(g *game, how call) error {
	code, err := challenge.ParseCode(how.rest, g.Clock.Now())
	if err != nil {
		return err
	}
	return reviewChallenge(g, code)
}

// reviewChallenge shows the result that counts for a code.
func reviewChallenge(g *game, code challenge.Code) error {
	attempt, err := challenge.Peek(g.Store, g.sitting.member.id(), code)
	if err != nil {
		return harmless(err)
	}
	if !attempt.Progress().Finished {
		return fault.Input("you have not finished challenge %s", code).WithHint("type challenge %s to play it", code)
	}
	result, err := attempt.Result(g.ctx)
	if err != nil {
		return harmless(err)
	}
	return showResult(g, result)
}

func showResult(g *game, r challenge.Result) error {
	if !g.onScreen() {
		g.recite(resultSentences(r)...)
		g.recite(lang.Text("To share:"))
		g.recite(r.ShareASCII()...)
		if len(r.Mistakes) == 0 {
			return nil
		}
		return browseMistakes(g, r)
	}
	var entries []entry
	if len(r.Mistakes) > 0 {
		entries = append(entries, entry{prompt.Item{Label: lang.Text("Mistakes"), Key: 'm'}, func() error { return browseMistakes(g, r) }})
	}
	entries = append(entries,
		entry{prompt.Item{Label: lang.Text("Leave"), Key: 'q'}, func() error { return prompt.ErrLeave }},
		entry{prompt.Item{Label: lang.Text("Play again"), Key: 'a'}, func() error { return playChallenge(g, r.Code) }},
		anotherCode(g),
	)
	return offerOnPoster(g, &Poster{Result: &r}, append(entries, goOnWithOthers(g, r.Code)...))
}

func resultSentences(r challenge.Result) []string {
	over := lang.Sprintf("Challenge %s is over after %s.", r.Code, text.Count(r.Played, "round"))
	if r.Replay {
		over = lang.Sprintf("The replay of challenge %s is over after %s.", r.Code, text.Count(r.Played, "round"))
	}
	said := []string{
		over + " " + lang.Sprintf("You end with %s: %s.", r.Chips, MedalName(r.Medal)),
		lang.Sprintf("Right decisions: %d of %d, or %d%%.", r.Right(), r.Decisions, r.RightPercent()),
	}
	if len(r.Mistakes) == 0 {
		return append(said, lang.Sprintf("You made no mistake, so your %s is what perfect play makes of these bets and cards.", r.Net.Signed()))
	}
	return append(said,
		lang.Plural(len(r.Mistakes), "Your %d mistake cost %s on average.", "Your %d mistakes cost %s on average.", len(r.Mistakes), r.MistakesCost),
		lang.Sprintf("You made %s. Perfect play of the same bets on the same cards would have made %s.", r.Net.Signed(), r.PerfectNet.Signed()),
	)
}

// browseMistakes lists a result's mistakes, and replays the round of each that is chosen.
func browseMistakes(g *game, r challenge.Result) error {
	var entries []entry
	for _, m := range r.Mistakes {
		item := prompt.Item{Label: lang.Sprintf("Round %d: %s", m.Round.Number, m.Verdict())}
		if g.onScreen() {
			item = prompt.Item{Label: fmt.Sprintf("%2d  %s", m.Round.Number, m.Doing()), Note: (-m.Cost).Signed(), About: m.Verdict()}
		}
		entries = append(entries, entry{item, func() error {
			err := g.front.Replay(PastRound{Player: g.sitting.View().Player, Round: m.Round, Decision: m.Decision})
			if err == nil {
				return prompt.ErrBack
			}
			return harmless(err)
		}})
	}
	list := prompt.List{Title: lang.Text("Mistakes, by round"), Footer: lang.Text("Enter replay   Esc back   q leave")}
	if !g.onScreen() {
		list.Lines = sentence(words.Neutral, "Choose a mistake to go through its round.")
	}
	return g.ask.browse(list, func() []entry { return entries })
}
