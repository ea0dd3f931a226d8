package game

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The count is asked for after so many rounds, and then again after as many.
const (
	fewestRoundsToQuiz = 2
	mostRoundsToQuiz   = 5
)

// tableCount keeps the count at the table, from nothing but cards that were shown.
type tableCount struct {
	strategy.Counter
	mode config.CountMode
	// past is nil at a shared table, where the past cannot be looked up.
	past *history.Past
	// earlier is the count that a past sitting left, once it has been looked up.
	earlier *pastCount
	// quizAfter is the sitting's round after which the count is next asked for.
	quizAfter int
	// followed says that the player has been shown every card since the shuffle, or since they were last told the count.
	followed bool
}

// pastCount is a running count, and how many cards were then unseen.
type pastCount struct{ running, unseen int }

// unknownCount fits no shoe.
var unknownCount = pastCount{unseen: -1}

func newTableCount(counter strategy.Counter, mode config.CountMode, past *history.Past) tableCount {
	if counter.System == (strategy.System{}) {
		counter.System = strategy.Systems()[0]
	}
	return tableCount{Counter: counter, mode: mode, past: past, quizAfter: fewestRoundsToQuiz}
}

// running returns the count of the shoe that v's gauge is about. It is not known
// if the journal has lost the last round dealt from that shoe.
func (c *tableCount) running(v table.View) (running int, known bool) {
	switch {
	case v.Shoe.Left == v.Shoe.Size:
		return c.Start(v.Rules.Decks), true
	case len(v.Round.Seats) > 0 && (v.Round.Phase != blackjack.PhaseOver || unseenAfter(v.Start, v.Round) == v.Shoe.Left):
		return train.RunningCount(c.System, v.Rules.Decks, v.Start, v.Round), true
	case c.earlier == nil || c.earlier.unseen != v.Shoe.Left:
		c.earlier = new(c.lookUp(v))
	}
	return c.earlier.running, c.earlier.unseen == v.Shoe.Left
}

// lookUp finds where the last round from v's kind of shoe left the count.
func (c *tableCount) lookUp(v table.View) pastCount {
	if c.past == nil {
		return unknownCount
	}
	var last *history.Round
	for round, err := range c.past.Last(roundsListed) {
		if err == nil && round.Practice == v.Practice {
			last = round
		}
	}
	if last == nil {
		return unknownCount
	}
	played, err := last.Replay(last.Cards(), func(*blackjack.Round, []blackjack.Event) {})
	if err != nil {
		return unknownCount
	}
	return pastCount{
		running: train.RunningCount(c.System, last.Rules.Decks, last.Shoe, played.View()),
		unseen:  unseenAfter(last.Shoe, played.View()),
	}
}

func unseenAfter(start odds.Shoe, round blackjack.View) int {
	unseen := int(start.Size()) - len(round.Dealer.Cards)
	for _, seat := range round.Seats {
		for _, hand := range seat.Hands {
			unseen -= len(hand.Cards)
		}
	}
	return unseen
}

// written returns the count of v's shoe, or nil if it is not known.
func (c *tableCount) written(v table.View) *Count {
	running, known := c.running(v)
	if !known {
		return nil
	}
	count := &Count{Running: train.RunningText(c.System, running)}
	if c.Balanced() {
		count.True = train.CountText(float64(c.Count(running, v.Unseen())))
	}
	return count
}

// shown is the count that stands beside the shoe, or nil. There is no shoe on show before the first deal.
func (c *tableCount) shown(v table.View) *Count {
	if c.mode != config.CountShow || len(v.Round.Seats) == 0 {
		return nil
	}
	return c.written(v)
}

func (c *tableCount) sentence(v table.View) words.Line {
	switch count := c.written(v); {
	case count == nil:
		return words.Say(words.Info, "The count of this shoe is not known. It starts again at the shuffle.")
	case count.True == "":
		return words.Say(words.Info, "The running count is %s.", count.Running)
	default:
		return words.Say(words.Info, "The running count is %s, and the true count %s.", count.Running, count.True)
	}
}

func sayCount(g *game, _ call) error {
	g.front.Say(Remark, g.sitting.count.sentence(g.sitting.View()))
	if g.Counter.Custom() {
		g.front.Say(Remark, words.Say(words.Info, "%s", train.AboutTags(g.Counter.System)))
	}
	return nil
}

// watch notes whether the player can still know the count of v's shoe. Hid says that a card was not shown.
func (c *tableCount) watch(v table.View, hid bool) {
	c.followed = v.Shoe.Left == v.Shoe.Size || (c.followed && !hid)
}

// tellMissedCount gives the count to a player who has not seen every card, and can then keep it again.
func tellMissedCount(g *game) {
	count := &g.sitting.count
	view := g.sitting.View()
	if _, known := count.running(view); !known {
		return
	}
	count.followed = true
	count.quizAfter = max(count.quizAfter, view.Sitting.Rounds+1)
	g.front.Say(Remark, words.Say(words.Info, "You have not seen every card. %s", count.sentence(view).Full))
}

// quizCount asks for the running count now and then, but never of a fresh shoe, or of cards that were not shown.
func quizCount(g *game) error {
	count := &g.sitting.count
	view := g.sitting.View()
	count.watch(view, g.front.HidCards())
	switch {
	case count.mode != config.CountAsk || view.Shoe.Left == view.Shoe.Size:
		return nil
	case !count.followed:
		tellMissedCount(g)
		return nil
	case view.Sitting.Rounds < count.quizAfter:
		return nil
	}
	count.quizAfter = view.Sitting.Rounds + fewestRoundsToQuiz + rand.IntN(mostRoundsToQuiz-fewestRoundsToQuiz+1)
	running, known := count.running(view)
	if !known {
		return nil
	}
	return prompt.IgnoreBack(g.ask.fill(prompt.Field{
		Label: lang.Text("{field}Count"), Limit: train.MaxCountTyped, Footer: lang.Text("Enter accept   Esc skip"),
		Lines: sentence(words.Info, "What is the running count?"),
		Accept: func(typed string) error {
			answer, err := train.ParseCount(typed)
			if err != nil {
				return err
			}
			if answer == count.Points(running) {
				g.front.Say(Remark, words.Say(words.Win, "Right. %s", count.sentence(view).Full))
			} else {
				g.front.Say(Remark, words.Say(words.Loss, "No. %s", count.sentence(view).Full))
			}
			return nil
		},
	}))
}
