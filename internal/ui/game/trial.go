package game

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// trial is a seat on chips of its own, played without help and to an end. A player
// steps to one from their own table with [enterTrial], and comes back when it is over.
type trial interface {
	table.Seat
	// standing says how it stands. It is asked only when no card is being dealt.
	standing() Standing
	finished() bool
	// conclude shows the end. The player is back at their own table by then, so it may enter another trial.
	conclude(*game) error
	// close gives up the seat, finished or not, and says what becomes of one that is not.
	close() ([]words.Line, error)
}

// Standing is how a table on chips of its own stands. Its lists of forms run from the fullest to the briefest.
type Standing struct {
	// Name is what a sentence calls it: "the challenge".
	Name string
	// Title has the forms of what stands in the place of the table's name.
	Title []string
	// Status has the forms of what stands beside the chips. It may be empty.
	Status []string
	// Corner has the forms of what stands in the felt's corner. It may be empty.
	Corner []string
	// Sentence says all that for the ear, before each bet.
	Sentence string
	// News, unless it is zero, is said on a screen with the next bet.
	News words.Line
	// Challenge is nil unless the table is a challenge's.
	Challenge *ChallengeStanding
}

// enterTrial moves a player from their own table, which waits for them, to a trial.
func enterTrial(g *game, t trial) {
	home := g.sitting
	s := newSitting(g.front.Medium())
	s.Seat, s.trial, s.home = t, t, home
	s.member, s.confirm = home.member, home.confirm
	s.tutor.tallies = false
	s.startNarrator()
	s.narrator.Story(t.Events())
	g.sitting = s
	s.notices = home.takeNotices()
	g.front.Say(Reply)
	g.front.Show(s.refresh())
}

// leaveTrial brings the player back to their own table, and returns what the trial says on parting.
func leaveTrial(g *game) ([]words.Line, error) {
	s := g.sitting
	s.tutor.drop()
	g.sitting = s.home
	g.sitting.confirm = s.confirm
	g.front.Say(Reply)
	g.front.Show(g.sitting.refresh())
	return s.trial.close()
}

func backToOwnTable(g *game, _ call) error {
	if err := confirmDroppingExam(g); err != nil {
		return err
	}
	said, err := leaveTrial(g)
	g.front.Say(Reply, said...)
	return err
}

func isTrialOver(g *game) bool { return placeOf(g) == atTrial && g.sitting.trial.finished() }

// endTrial leaves the last round on show until the player has seen it, and then shows the end.
func endTrial(g *game) error {
	t := g.sitting.trial
	var waited error
	if g.onScreen() && len(t.View().Round.Seats) > 0 {
		_, waited = g.ask.choose(&prompt.List{Items: []prompt.Item{{Label: lang.Text("See how you did"), Key: prompt.Enter}}, Footer: lang.Text("q leave")})
	}
	said, err := leaveTrial(g)
	if err != nil {
		return err
	}
	if err := prompt.IgnoreBack(waited); err != nil {
		g.front.Say(Farewell, said...)
		return err
	}
	return t.conclude(g)
}

// These say why a command of the player's own table is not at a trial. Each is a format for the trial's name.
const (
	noHints    lang.Phrase = "there are no hints in %s: it marks your own play"
	noTopUps   lang.Phrase = "there are no top-ups in %s: it is played on its own chips"
	fixedTable lang.Phrase = "the table is fixed in %s: one spot, no side bets and no change of players"
	notFromIt  lang.Phrase = "that is for your own table, and not for %s"
)

func (s *sitting) refuse(why lang.Phrase) *fault.Error {
	return fault.Input(string(why), s.standing.Name)
}

// refuseAtTrial says why a command of the player's own table cannot be used.
func refuseAtTrial(g *game, c *command) error {
	if c.bar == "" {
		return g.sitting.refuse(notFromIt).WithHint("type back to go there")
	}
	return g.sitting.refuse(c.bar)
}

// barredKeys are the keys of the player's own table that a trial answers with a refusal.
func barredKeys(g *game) []prompt.Key {
	if placeOf(g) != atTrial {
		return nil
	}
	var keys []prompt.Key
	for _, c := range commandsAt(g, atOwnTable) {
		if c.bar != "" {
			keys = append(keys, c.keys()...)
		}
	}
	return keys
}

// refuseBarredKey says why a key does nothing at a trial, or returns nil if it is not barred.
func refuseBarredKey(g *game, key prompt.Key) error {
	for _, c := range commandsAt(g, atOwnTable) {
		if c.bar != "" && slices.Contains(c.keys(), key) {
			return refuseAtTrial(g, c)
		}
	}
	return nil
}
