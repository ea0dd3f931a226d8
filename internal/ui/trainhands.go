package ui

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// hands sets up the strategy drill, or that of the indices.
func (t *training) hands(ctx context.Context) (*train.Drill, error) {
	o := train.Options{Rules: t.Rules, Counter: t.Counter, Only: t.Only, Seed: t.Seed, Progress: t.progress, Test: t.Test}
	if t.Drill == DrillIndices {
		return train.NewIndices(ctx, o)
	}
	if t.Pupil != uuid.Nil {
		o.Missed, _ = coach.MistakesByCell(t.Store, t.Pupil) // without them, the drill only starts less well aimed
	}
	return train.NewStrategy(ctx, o)
}

// mark grades and scores an answer.
func (t *training) mark(drill *train.Drill, q train.Question, action blackjack.Action, took time.Duration) (train.Grade, error) {
	grade, err := drill.Answer(action, took)
	if err != nil {
		return grade, err
	}
	switch t.score(grade.Right); {
	case grade.Right:
	case t.Test:
		t.misses = append(t.misses, situationOf(q)+": "+grade.Text)
	default:
		t.misses = append(t.misses, fmt.Sprintf("%s: %s.", situationOf(q), train.Instead(action, grade.Best)))
	}
	return grade, nil
}

func situationOf(q train.Question) string {
	situation := words.Faces(q.Hand) + " against " + words.Face(q.Up)
	if q.Count != nil {
		situation += " at " + train.CountText(float64(*q.Count))
	}
	return situation
}

// offered returns what "yes" means for q, or 0 if q is an ordinary move.
func offered(q train.Question) blackjack.Action {
	if !slices.Contains(q.Legal, blackjack.Decline) {
		return 0
	}
	return q.Legal[slices.IndexFunc(q.Legal, func(a blackjack.Action) bool { return a != blackjack.Decline })]
}

func (s *screen) handDrill(t *training) error {
	drill, err := t.hands(context.Background())
	if err != nil {
		return err
	}
	tick := t.unsaved()
	for repeat := false; t.wantsMore(); {
		q, start := drill.Next(), time.Now()
		action, err := s.askHand(t, q, tick, repeat)
		if err != nil {
			return err
		}
		grade, err := t.mark(drill, q, action, time.Since(start))
		if err != nil {
			return err
		}
		tick, repeat = words.Line{}, grade.Right || t.Test
		switch {
		case t.Test:
		case grade.Right:
			tick = words.Say(words.Win, "%s %s: %s.", tickMark(), situationOf(q), action)
		default:
			err = s.pauseDrill(t, "Next", s.handPage(t, q, words.Say(words.Loss, "Wrong. %s", grade.Text)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func tickMark() string {
	if term.Unicode() {
		return "✓"
	}
	return "Right."
}

// arrowKeys are the drill's until the first arrow, and the menu's own from then on.
var arrowKeys = []term.Key{term.Up, term.Down, term.Home, term.End, term.Enter}

func notOpen(move blackjack.Action, rules blackjack.Rules) *fault.Error {
	if move == blackjack.Surrender && rules.Surrender == blackjack.SurrenderNone {
		return fault.Input("this table has no surrender")
	}
	return fault.Input("you cannot %s this hand now", move)
}

// askHand takes Enter only after an arrow: the Enter that dismisses a correction
// becomes a habit, and would answer a hand unseen.
func (s *screen) askHand(t *training, q train.Question, note words.Line, repeat bool) (chosen blackjack.Action, err error) {
	m := answerMenu(q, &chosen)
	arrow := func(step int) func() error {
		return func() error {
			m.cursor = max(0, min(m.cursor+step, len(m.entries)-1))
			maps.DeleteFunc(m.keys, func(key term.Key, _ func() error) bool { return slices.Contains(arrowKeys, key) })
			return nil
		}
	}
	m.keys = map[term.Key]func() error{
		'?':     func() error { return s.drillHelp(t) },
		term.Up: arrow(-1), term.Down: arrow(1), term.Home: arrow(-len(m.entries)), term.End: arrow(len(m.entries)),
		term.Enter: func() error {
			note = words.Say(words.Info, "Press a letter, or an arrow first.")
			return nil
		},
	}
	for _, move := range moves { // an entry's own key comes first
		m.keys[term.Key(words.Key(move))] = func() error {
			note = refusal(notOpen(move, t.Rules))
			return nil
		}
	}
	for m.repeat = repeat; err == nil && chosen == 0; m.repeat = true {
		m.layout = s.handPage(t, q, note, words.Say(words.Neutral, "%s", q.Prompt))
		err = s.ask(&m)
	}
	return chosen, err
}

// answerMenu starts the cursor in the same place whatever the hand, so that it gives nothing away.
func answerMenu(q train.Question, chosen *blackjack.Action) (m menu) {
	answer := func(label string, key term.Key, action blackjack.Action) entry {
		return item(label, key, func() error {
			*chosen = action
			return nil
		})
	}
	for _, move := range moves {
		if slices.Contains(q.Legal, move) {
			m.entries = append(m.entries, answer(title(move.String()), term.Key(words.Key(move)), move))
		}
	}
	if offer := offered(q); offer != 0 {
		m.entries, m.cursor = []entry{answer("Yes, "+offer.String(), 'y', offer), answer("No", 'n', blackjack.Decline)}, 1
	}
	return m
}

// heading shortens the soft 17 rule where it would not fit, as it changes answers.
func (t *training) heading(width int) string {
	phrases := append([]string{t.Drill.String()}, ruleset.Headline(t.Rules)...)
	if text.Width(strings.Join(phrases, " · ")) > width {
		const soft17 = 2
		if phrases[soft17] = "S17"; t.Rules.HitSoft17 {
			phrases[soft17] = "H17"
		}
	}
	return fit(phrases, width)
}

// handPage shows a question's cards, which give way to lines where room is short.
func (s *screen) handPage(t *training, q train.Question, lines ...words.Line) term.Layout {
	score := fmt.Sprintf("%d of %d right", t.correct, t.asked)
	if t.Test {
		score = fmt.Sprintf("%d answered", t.asked)
	}
	return func(size term.Size, rows int) term.Page {
		const headerAndFooter = 3
		f := newFrame(size)
		var speech []string
		for _, line := range lines {
			speech = append(speech, paint.Flow([]words.Line{line}, f.inner())...)
		}
		room := size.Height - headerAndFooter - max(rows+len(speech), menuRows+speechRows)
		rules := t.heading(f.inner() - 4)
		top := []string{felt.Spread(paint.Bold("Train"), score, f.inner()), ruleWith(paint.Dim(rules), f.inner())}
		top = append(top, felt.Scene{Round: q.Round}.Draw(f.inner(), room)...)
		spare := size.Height - 1 - len(top) - len(speech) - max(rows, menuRows)
		top = slices.Concat(top, make([]string, max(0, min(spare, speechRows-len(speech)))), speech)
		return term.Page{Top: f.indent(top), Bottom: f.indent([]string{footer("", drillKeys, f.inner())})}
	}
}

func (p *plain) handDrill(t *training, data *json.Encoder) error {
	drill, err := t.hands(p.ctx)
	if err != nil {
		return err
	}
	for t.wantsMore() && p.broken == nil {
		q, start := drill.Next(), time.Now()
		if t.JSON {
			if err := data.Encode(questionJSON{q.Hand, q.Up, q.Legal, q.Count}); err != nil {
				return fault.New("cannot write the question: %w", err)
			}
		}
		action, err := p.askHand(t, q)
		if err != nil {
			return err
		}
		switch grade, err := t.mark(drill, q, action, time.Since(start)); {
		case err != nil:
			return err
		case t.Test:
		case !grade.Right:
			p.say(words.Say(words.Loss, "Wrong. %s", grade.Text))
		case !t.JSON:
			p.say(words.Say(words.Win, "Right."))
		}
	}
	return nil
}

type questionJSON struct {
	Hand  []deck.Card        `json:"hand"`
	Up    deck.Card          `json:"up"`
	Legal []blackjack.Action `json:"legal"`
	Count *int               `json:"count,omitempty"`
}

// askHand reads lines until one answers q.
func (p *plain) askHand(t *training, q train.Question) (blackjack.Action, error) {
	for p.broken == nil {
		if !t.JSON {
			p.print(fmt.Sprintf("Your cards: %s. The dealer's: %s. %s Type: %s, quit",
				words.Cards(q.Hand...), words.Cards(q.Up), q.Prompt, strings.Join(words.Names(q.Legal), ", ")))
		}
		var action blackjack.Action
		line, err := p.lines.next(p.ctx)
		if err == nil && asksHelp(line) {
			p.drillHelp(t)
			continue
		}
		if err == nil {
			action, err = parseAnswer(q, t.Rules, line)
		}
		if !fault.IsInput(err) {
			return action, err
		}
		p.say(explain(err))
	}
	return 0, p.broken
}

func parseAnswer(q train.Question, rules blackjack.Rules, line string) (blackjack.Action, error) {
	action, _ := words.ParseAction(line) // what is no action is not legal either
	switch word := strings.ToLower(line); {
	case asksToLeave(word):
		return 0, errLeave
	case word == "yes" || word == "y":
		action = offered(q)
	case word == "no" || word == "n":
		action = blackjack.Decline
	}
	if slices.Contains(q.Legal, action) {
		return action, nil
	}
	err := fault.Input("%q is not an answer to this hand", text.Truncate(line, 40))
	if slices.Contains(moves, action) {
		err = notOpen(action, rules)
	}
	return 0, err.WithHint("type %s", text.List(append(words.Names(q.Legal), "quit"), "or"))
}
