package drill

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// handScreen is the [train.HandPresenter] of the full screen.
type handScreen struct {
	screen
	// praise for the last answer stays up with the next hand, so that a right answer costs no key.
	praise words.Line
	// justAnswered says that no correction has come since the last answer, so the same key may answer again at once.
	justAnswered bool
}

// Ask takes Enter only after an arrow, because the Enter that dismisses a
// correction becomes a habit, and would answer a hand unseen.
func (h *handScreen) Ask(q train.HandQuestion) (blackjack.Action, error) {
	list, answers := answerList(q)
	list.Repeat = h.justAnswered
	otherKeys := []prompt.Key{helpKey}
	for _, move := range moves {
		otherKeys = append(otherKeys, keyOf(move))
	}
	cursorSteps := map[prompt.Key]int{term.Up: -1, term.Left: -1, term.Down: 1, term.Right: 1, term.Home: -len(answers), term.End: len(answers)}
	list.Keys = append([]prompt.Key{term.Up, term.Down, term.Left, term.Right, term.Home, term.End, term.Enter}, otherKeys...)
	note := h.praise
	if h.session.Score.Asked == 0 {
		note = unsavedNotice(h.session)
	}
	for {
		choice, err := h.window.ChooseOn(h.page(q, note, words.Say(words.Neutral, "%s", q.Prompt)), list)
		switch {
		case err != nil:
			return 0, err
		case choice.Item >= 0:
			h.praise = words.Line{}
			h.justAnswered = true
			return answers[choice.Item], nil
		case choice.Key == helpKey:
			if err := h.showHelp(); err != nil {
				return 0, err
			}
		case choice.Key == term.Enter:
			note = words.Say(words.Info, "Press a letter, or an arrow first.")
		case cursorSteps[choice.Key] != 0:
			// From now on the arrows and Enter are the menu's own.
			list.Cursor += cursorSteps[choice.Key]
			list.Keys = otherKeys
		default:
			move := moves[slices.IndexFunc(moves, func(move blackjack.Action) bool { return keyOf(move) == choice.Key })]
			note = prompt.Reason(refuseMove(move, q, h.session.Rules))
		}
		list.Repeat = true
	}
}

func keyOf(move blackjack.Action) prompt.Key { return prompt.Key(words.Key(move)) }

// answerList returns a question's menu, and the action of each item. The cursor
// starts in the same place whatever the hand, so that it gives nothing away.
func answerList(q train.HandQuestion) (*prompt.List, []blackjack.Action) {
	if offer := q.Offer(); offer != 0 {
		items := []prompt.Item{{Label: lang.Sprintf("Yes, %s", words.Move(offer)), Key: 'y'}, {Label: lang.Text("No"), Key: 'n'}}
		return &prompt.List{Items: items, Cursor: 1}, []blackjack.Action{offer, blackjack.Decline}
	}
	var list prompt.List
	var answers []blackjack.Action
	for _, move := range moves {
		if slices.Contains(q.Legal, move) {
			list.Items = append(list.Items, prompt.Item{Label: prompt.Label(words.Move(move)), Key: keyOf(move)})
			answers = append(answers, move)
		}
	}
	return &list, answers
}

func (h *handScreen) ShowGrade(q train.HandQuestion, answer blackjack.Action, grade train.Grade) error {
	if !grade.Right {
		h.justAnswered = false
		return h.pause("{drill}Next", h.page(q, correction(grade)))
	}
	tick := lang.Text("Right.")
	if h.window.Term.Charset() == term.Unicode {
		tick = "✓"
	}
	h.praise = words.Say(words.Win, "%s %s: %s.", tick, q.Situation(), words.Move(answer))
	return nil
}

// page shows a question's cards above lines.
func (h *handScreen) page(q train.HandQuestion, lines ...words.Line) term.Layout {
	scene := felt.Scene{Round: q.Round, Own: []int{0}, Rules: h.session.Rules}
	return tablePage{
		heading: h.heading, game: ruleset.GameOffTheTop(h.session.Rules), title: h.title(), lines: lines, status: h.score(), keys: lang.Text(drillKeys),
		table: func(f *term.Frame, area canvas.Rect) { scene.Draw(f.Canvas, f.Theme, area) },
	}.draw
}

func (h *handScreen) title() string {
	return cmp.Or(h.step.Title(), drillTitles[h.session.Drill].String())
}

// heading names the drill and its chief rules, in a window too small for them all.
// The soft 17 rule changes answers, so it is shortened, and not dropped, where it would not fit.
func (h *handScreen) heading(width int) string {
	const soft17Phrase = 2
	phrases := append([]string{h.title()}, ruleset.Headline(h.session.Rules)...)
	if text.Width(strings.Join(phrases, " · ")) > width {
		phrases[soft17Phrase] = "S17"
		if h.session.Rules.HitSoft17 {
			phrases[soft17Phrase] = "H17"
		}
	}
	return menu.Fit(phrases, width)
}
