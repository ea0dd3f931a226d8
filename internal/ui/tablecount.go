package ui

import (
	"fmt"
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// tableCount keeps the count at the table, from nothing but cards that were shown.
type tableCount struct {
	strategy.Counter
	mode    config.CountMode
	records history.Records
	// earlier is the count that a past sitting left, once it has been looked up.
	earlier *pastCount
	askAt   int // the sitting's round after which to ask
}

// pastCount is a running count, and how many cards were then unseen.
type pastCount struct{ running, unseen int }

func newTableCount(o Options, saved config.CountMode, records history.Records) tableCount {
	c := tableCount{Counter: o.Counter, mode: saved, records: records, askAt: 2}
	if c.System == (strategy.System{}) {
		c.System = strategy.Systems()[0]
	}
	if o.CountMode != nil {
		c.mode = *o.CountMode
	}
	return c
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
		c.earlier = c.lookUp(v)
	}
	return c.earlier.running, c.earlier.unseen == v.Shoe.Left
}

// lookUp finds where the last round from v's kind of shoe left the count.
func (c *tableCount) lookUp(v table.View) *pastCount {
	if c.records == nil {
		return &pastCount{unseen: -1}
	}
	var last *history.Round
	for round, err := range history.Last(c.records, roundsListed) {
		if err == nil && round.Practice == v.Practice {
			last = round
		}
	}
	if last == nil {
		return &pastCount{unseen: -1}
	}
	played, err := last.Replay(last.Cards(), func(*blackjack.Round, []blackjack.Event) {})
	if err != nil {
		return &pastCount{unseen: -1}
	}
	return &pastCount{train.RunningCount(c.System, last.Rules.Decks, last.Shoe, played.View()), unseenAfter(last.Shoe, played.View())}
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

// label is the count as it stands beside the shoe, if it is to be shown.
func (c *tableCount) label(v table.View, narrow bool) string {
	if c.mode != config.CountShow || v.Shoe.Size == 0 {
		return ""
	}
	running, known := c.running(v)
	format := "running %s · true %s"
	if narrow {
		format = "RC %s TC %s"
	}
	switch {
	case !known:
		return ""
	case !c.Balanced():
		return paint.Info("count " + train.RunningText(c.System, running))
	}
	return paint.Info(fmt.Sprintf(format, train.RunningText(c.System, running), c.trueCount(running, v)))
}

func (c *tableCount) trueCount(running int, v table.View) string {
	return train.CountText(float64(c.Count(running, v.Shoe.Left)))
}

func (c *tableCount) sentence(v table.View) words.Line {
	switch running, known := c.running(v); {
	case !known:
		return words.Say(words.Info, "The count of this shoe is not known. It starts again at the shuffle.")
	case !c.Balanced():
		return words.Say(words.Info, "The running count is %s.", train.RunningText(c.System, running))
	default:
		return words.Say(words.Info, "The running count is %s, and the true count %s.", train.RunningText(c.System, running), c.trueCount(running, v))
	}
}

// countAtPlacard says the count of a shoe that is resumed, where no gauge shows it yet.
func (s *screen) countAtPlacard() {
	if v := s.seat.View(); s.seat.count.mode == config.CountShow && !v.Open() && v.Shoe.Left < v.Shoe.Size {
		s.say(s.seat.count.sentence(v))
	}
}

// withCount puts the count before the shoe's gauge, or in its place where it is narrow.
func (s *screen) withCount(gauge string, width int) string {
	if s.seat == nil {
		return gauge
	}
	switch label := s.seat.count.label(s.shown, width < narrowWidth); {
	case label == "":
		return gauge
	case width < narrowWidth:
		return label + paint.Dim(fmt.Sprintf(" · %d", s.shown.Shoe.Left))
	default:
		return label + "   " + gauge
	}
}

// quizCount asks for the running count every two to five rounds, but not of a fresh shoe.
func (s *screen) quizCount() error {
	c, v := &s.seat.count, s.shown
	if c.mode != config.CountAsk || v.Sitting.Rounds < c.askAt || v.Shoe.Left == v.Shoe.Size {
		return nil
	}
	running, known := c.running(v)
	if c.askAt = v.Sitting.Rounds + 2 + rand.IntN(4); !known {
		return nil
	}
	return back(s.fill(form{
		page: s.atTable("Enter accept   Esc skip"), label: "Count", limit: train.MaxCountTyped,
		about: words.Say(words.Info, "What is the running count?"),
		accept: func(typed string) error {
			answer, err := train.ParseCount(typed)
			switch {
			case err != nil:
			case answer == c.Points(running):
				s.say(words.Say(words.Win, "Right. %s", c.sentence(v).Full))
			default:
				s.say(words.Say(words.Loss, "No. %s", c.sentence(v).Full))
			}
			return err
		},
	}))
}

func (s *screen) chooseCountMode() error {
	return choose(s, "Count mode", s.seat.count.mode, s.seat.setCountMode,
		choice[config.CountMode]{config.CountOff, "keep it yourself"},
		choice[config.CountMode]{config.CountShow, "beside the shoe"},
		choice[config.CountMode]{config.CountAsk, "now and then"})
}

func (s *sitting) setCountMode(mode config.CountMode) {
	s.count.mode, s.player.CountMode = mode, mode
	s.savePlayer()
}

func (p *plain) sayCount() error {
	p.say(p.seat.count.sentence(p.seat.View()))
	return nil
}

func (p *plain) countPrompt() {
	if view := p.seat.View(); p.seat.count.mode == config.CountShow && !view.Open() {
		p.say(p.seat.count.sentence(view))
	}
}
