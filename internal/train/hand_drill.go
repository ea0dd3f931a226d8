package train

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// slowestAnswer is the most that an answer is timed at. One that took longer was interrupted.
const slowestAnswer = time.Minute

// HandOptions set up a drill of hands. It needs only Rules, and for indices a Counter.
type HandOptions struct {
	Rules    blackjack.Rules
	Counter  strategy.Counter
	Only     Only
	Seed     uint64
	Progress *Progress
	Clock    clockwork.Clock
	// Missed has the pupil's mistakes in real play, which the strategy drill asks early.
	Missed map[strategy.Cell][]coach.Mistake
	// Test keeps a missed hand from coming back soon, which would give the grade away.
	Test bool
	// Indices, if not nil, are drilled in place of those computed for the rules.
	Indices []strategy.Index
}

// grader judges a legal answer to a question about a topic.
type grader interface {
	grade(t *topic, q HandQuestion, answer blackjack.Action) (Grade, error)
}

// HandDrill asks about hands, one at a time. It is not safe for concurrent use.
type HandDrill struct {
	options  HandOptions
	basic    *basicStrategy
	grader   grader
	random   *rand.Rand
	schedule schedule

	// open is the topic of question. It is nil between an answer and the next question.
	open     *topic
	question HandQuestion
}

// newHandDrill returns a drill of those topics that the options ask for.
func newHandDrill(o HandOptions, basic *basicStrategy, g grader, topics []*topic) (*HandDrill, error) {
	topics = slices.DeleteFunc(topics, func(t *topic) bool { return !o.Only.has(t.cell) })
	if len(topics) == 0 {
		return nil, fault.Input("this drill has nothing to ask about %q at this table", onlyWords[o.Only]).WithHint("drill all hands, or choose other rules")
	}
	normalizeWeights(topics)
	if o.Progress == nil {
		o.Progress = NewProgress()
	}
	if o.Clock == nil {
		o.Clock = clockwork.NewRealClock()
	}
	random := rand.New(rand.NewChaCha8(deck.SeedFrom(o.Seed))) //nolint:gosec // a seed must repeat a drill
	return &HandDrill{
		options: o, basic: basic, grader: g, random: random,
		schedule: schedule{topics: topics, progress: o.Progress, random: random},
	}, nil
}

// Next returns the question to answer, which stays the same until it is answered.
func (d *HandDrill) Next() HandQuestion {
	if d.open != nil {
		return d.question
	}
	t := d.schedule.next(d.options.Clock.Now())
	cards := d.pickHolding(t)
	var count *int
	if t.index != nil {
		count = new(countNear(*t.index, d.random))
	}
	d.ask(t, cards, count)
	return d.question
}

// pickHolding keeps to two cards until the topic's last answer was right, and
// then takes three cards one time in three.
func (d *HandDrill) pickHolding(t *topic) holding {
	lastWasRight := d.options.Progress.facts[t.fact].Streak > 0
	from := t.twoCards
	if len(from) == 0 || (len(t.threeCards) > 0 && lastWasRight && d.random.IntN(3) == 0) {
		from = t.threeCards
	}
	return from[d.random.IntN(len(from))]
}

// ask opens a question about a topic, with these cards and at this count, which may be nil.
func (d *HandDrill) ask(t *topic, cards holding, count *int) {
	round, legal, err := dealTopic(d.options.Rules, t, cards, d.random)
	if err != nil {
		// One deck holds any of these hands, and the rules were checked.
		panic(fmt.Sprintf("train: dealing %v for %v: %v", cards, t.fact, err))
	}
	hand, up := round.Turn()
	d.open = t
	d.question = HandQuestion{
		Round: round.View(), Hand: hand.Cards, Up: up, Legal: legal, Count: count,
		Prompt: handPrompt(t, d.options.Counter, count),
	}
}

// Answer grades an answer to the open question, and adds it to the progress without saving that.
func (d *HandDrill) Answer(action blackjack.Action, took time.Duration) (Grade, error) {
	if d.open == nil {
		return Grade{}, fault.New("no question waits for an answer")
	}
	if !slices.Contains(d.question.Legal, action) {
		return Grade{}, fault.Input("%s is not open to this hand", words.Move(action)).WithHint("answer %s", text.List(words.Moves(d.question.Legal), "or"))
	}
	grade, err := d.grader.grade(d.open, d.question, action)
	if err != nil {
		return Grade{}, err
	}
	d.record(action, grade, took)
	return grade, nil
}

// record closes the open question, and schedules its topic again.
func (d *HandDrill) record(action blackjack.Action, grade Grade, took time.Duration) {
	progress := d.options.Progress
	progress.recordFact(d.open.fact, action, totalsOf(grade.Right, min(took, slowestAnswer)), d.options.Clock.Now())
	if d.options.Test {
		d.schedule.retire(d.open)
	} else {
		d.schedule.rest(d.open, progress.facts[d.open.fact])
	}
	d.open = nil
}
