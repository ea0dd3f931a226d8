package train

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// HandOptions set up a drill of hands. Only Rules are needed, and for indices a Counter.
type HandOptions struct {
	Rules    blackjack.Rules
	Counter  strategy.Counter
	Only     Only
	Seed     uint64
	Progress *Progress
	Missed   map[strategy.Cell][]coach.Mistake // in real play
	Clock    clockwork.Clock
	// Test keeps a missed hand from coming back soon, which would give the grade away.
	Test bool
}

// Miss is a wrong answer.
type Miss struct {
	Question HandQuestion
	Chosen   blackjack.Action
	Grade    Grade
}

// Summary is how this sitting has gone.
type Summary struct {
	Results
	Misses []Miss // in the order asked
}

// A topic is a cell or an index, as one table plays it.
type topic struct {
	fact        fact
	cell        strategy.Cell
	index       *strategy.Index
	short, long []holding // the hands of two cards, and of three, that ask it
	weight      float64   // 1 on average
	due, step   int       // in this sitting: its next turn, or 0 if unasked, and its place in gaps
}

// HandDrill asks about hands, one at a time. It is not safe for concurrent use.
type HandDrill struct {
	options  HandOptions
	values   strategy.Values
	player   strategy.Player
	trend    trend
	cells    map[strategy.Cell]*topic // of the whole chart
	random   *rand.Rand
	schedule schedule

	open     *topic // nil between an answer and the next question
	question HandQuestion
	totals   totals
	misses   []Miss
}

func newHandDrill(ctx context.Context, o HandOptions) (*HandDrill, error) {
	if err := o.Rules.Validate(); err != nil {
		return nil, err
	}
	if o.Progress == nil {
		o.Progress = NewProgress()
	}
	if o.Clock == nil {
		o.Clock = clockwork.NewRealClock()
	}
	values, err := strategy.Average(ctx, o.Rules, odds.Fresh(o.Rules.Decks))
	if err != nil {
		return nil, err
	}
	d := &HandDrill{options: o, values: values, random: rand.New(rand.NewChaCha8(deck.SeedFrom(o.Seed)))} //nolint:gosec // a seed must repeat a drill
	d.player = strategy.Player{Chart: values.Chart(), Counter: o.Counter}
	d.cells = chartTopics(o.Rules, d.player.Chart)
	d.schedule = schedule{progress: o.Progress, random: d.random}
	return d, nil
}

// teach takes those of topics that the options ask for, and evens out their weights.
func (d *HandDrill) teach(topics []*topic) error {
	topics = slices.DeleteFunc(topics, func(t *topic) bool { return !d.options.Only.has(t.cell) })
	if len(topics) == 0 {
		return fault.Input("this drill has nothing to ask about %q at this table", d.options.Only).WithHint("drill all hands, or choose other rules")
	}
	sum := 0.0
	for _, t := range topics {
		sum += t.weight
	}
	for _, t := range topics {
		t.weight *= float64(len(topics)) / sum
	}
	d.schedule.topics = topics
	return nil
}

// Next returns the question to answer: the same one, until it is answered.
func (d *HandDrill) Next() HandQuestion {
	if d.open == nil {
		t := d.schedule.next(d.options.Clock.Now())
		if t.index == nil {
			d.ask(t, d.pickHolding(t), nil)
		} else {
			d.ask(t, d.pickHolding(t), new(d.pickCount(*t.index)))
		}
	}
	return d.question
}

// Answer grades an answer to the open question, and adds it to the progress, unsaved.
func (d *HandDrill) Answer(action blackjack.Action, took time.Duration) (Grade, error) {
	if d.open == nil {
		return Grade{}, fault.New("no question waits for an answer")
	}
	if !slices.Contains(d.question.Legal, action) {
		var names []string
		for _, legal := range d.question.Legal {
			names = append(names, legal.String())
		}
		return Grade{}, fault.Input("%s is not open to this hand", action).WithHint("answer %s", text.List(names, "or"))
	}
	if d.open.index != nil {
		return d.record(action, d.gradeIndex(action), took), nil
	}
	grade, err := d.gradeHand(action)
	if err != nil {
		return Grade{}, err
	}
	return d.record(action, grade, took), nil
}

func (d *HandDrill) record(action blackjack.Action, grade Grade, took time.Duration) Grade {
	t, progress, answer := d.open, d.options.Progress, totalsOf(grade.Right, min(took, slowest))
	progress.recordFact(t.fact, action, answer, d.options.Clock.Now())
	if d.options.Test {
		d.schedule.retire(t)
	} else {
		d.schedule.rest(t, progress.facts[t.fact])
	}
	if !grade.Right {
		d.misses = append(d.misses, Miss{d.question, action, grade})
	}
	d.open, d.totals = nil, d.totals.plus(answer)
	return grade
}

// Summary returns how this sitting has gone.
func (d *HandDrill) Summary() Summary { return Summary{d.totals.results(), slices.Clone(d.misses)} }
