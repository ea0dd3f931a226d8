package game

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// ChallengeStanding is what a challenge adds to a [Standing].
type ChallengeStanding struct {
	challenge.Progress
	// Nets has the result of each finished round.
	Nets []money.Cents
}

// challengeSeat is the challenge as a [trial].
type challengeSeat struct {
	*challenge.Seat
	// last is the progress that was last shown, and trend says how its round moved the chance of gold.
	last  challenge.Progress
	trend string
}

func (c *challengeSeat) standing() Standing {
	p := c.Progress()
	if p.Played != c.last.Played {
		c.trend = trendOf(c.last.GoldChance, p.GoldChance)
	}
	c.last = p
	chance := Chance(p.GoldChance)
	stage := lang.Sprintf("Stage %d of %d", p.Stage, challenge.Stages)
	bets := StageBets(p.Stage, "–")
	s := Standing{
		Name: lang.Text("the challenge"), Title: challengeTitles(p), Challenge: &ChallengeStanding{p, c.Nets()},
		Corner:   []string{stage + " · " + bets, lang.Sprintf("Stage %d · %s", p.Stage, bets), bets},
		Sentence: lang.Sprintf("Round %d of %d, stage %d. Chips %s, chance of gold %s.", p.Round, challenge.Rounds, p.Stage, p.Chips, chance),
	}
	for _, label := range []lang.Phrase{"chance of gold", "{shorter}chance of gold", "{medal}gold"} {
		s.Status = append(s.Status, paint.Dim(label.String()+" ")+paint.Bold(chance)+c.trend)
	}
	if p.Stage > 1 && p.Played%challenge.RoundsPerStage == 0 {
		s.News = words.Say(words.Info, "Stage %d: the bets are now %s.", p.Stage, limitsInWords(challenge.StageLimits(p.Stage)))
	}
	return s
}

func challengeTitles(p challenge.Progress) []string {
	name, brief := lang.Text("Challenge"), fmt.Sprintf("%d/%d", p.Round, challenge.Rounds)
	shortest := lang.Sprintf("Round %s", brief)
	if p.Replay {
		name = paint.Info(lang.Text("{challenge}Replay"))
		shortest = name + " " + brief
	}
	dot := paint.Dim(" · ")
	return []string{name + " " + p.Code.String() + dot + paint.Bold(roundOf(p)), name + dot + paint.Bold(roundOf(p)), shortest}
}

func trendOf(before, now float64) string {
	switch {
	case Chance(before) == Chance(now):
		return ""
	case now > before:
		return paint.Green(" ▲")
	}
	return paint.Red(" ▼")
}

// Chance writes a chance from 0 to 1 as a whole percentage. Only what is certain is 0% or 100%.
func Chance(chance float64) string {
	switch percent := math.Round(100 * chance); {
	case percent == 0 && chance > 0:
		return "<1%"
	case percent == 100 && chance < 1:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

func (c *challengeSeat) finished() bool { return c.Progress().Finished }

func (c *challengeSeat) conclude(g *game) error {
	result, err := c.Result(g.ctx)
	if err == nil {
		err = showResult(g, result)
	}
	// The lines that were meant for the challenge must not go on to bet the balance.
	if prompt.IgnoreBack(err) == nil && !g.onScreen() && cameOnlyForChallenge(g) {
		return prompt.ErrLeave
	}
	return err
}

func (c *challengeSeat) close() ([]words.Line, error) {
	p := c.Progress()
	if err := c.Close(); err != nil || !p.Started {
		return nil, err
	}
	if p.Finished {
		return sentence(words.Info, "Challenge %s is over: %s, %s.", p.Code, p.Chips.Short(), MedalName(p.Medal)), nil
	}
	return sentence(words.Info, "Challenge %s waits for you at %s, with %s.", p.Code, roundOf(p), p.Chips.Short()), nil
}
