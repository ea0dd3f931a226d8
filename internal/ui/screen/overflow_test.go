//go:build unix

package screen_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The tests of this file draw the same moments in every language in the smallest window, and
// fail where a language loses what English shows. They change the language, so none is parallel.

var looks = []*theme.Theme{colors256, outline}

// sight is one drawing of a moment, and what did not fit in it.
type sight struct {
	screen string
	// cuts has the texts that lost their ends.
	cuts []string
	// missing has the texts that are not on the screen whole, by what they are.
	missing map[string]string
	// figures has the digits of each number on the felt.
	figures []string
}

// sightOf draws something, and notes the texts that are cut meanwhile.
func sightOf(draw func() string) sight {
	s := sight{missing: map[string]string{}}
	var lock sync.Mutex
	stop := text.WatchCuts(func(whole string) {
		lock.Lock()
		defer lock.Unlock()
		s.cuts = append(s.cuts, whole)
	})
	defer stop()
	s.screen = draw()
	return s
}

// filler is what comes between the words of a text that is wrapped in a panel.
var filler = strings.NewReplacer(" ", "", "\n", "", "│", "", "┃", "", "↑", "", "↓", "")

func (s sight) shows(wanted string) bool {
	return strings.Contains(filler.Replace(s.screen), filler.Replace(text.Plain(wanted)))
}

func (s sight) expect(part, wanted string) {
	if !s.shows(wanted) {
		s.missing[part] = text.Plain(wanted)
	}
}

func (s sight) expectLines(part string, lines []words.Line) {
	for i, line := range lines {
		s.expect(fmt.Sprint(part, " ", i), line.Brief)
	}
}

func (s sight) expectHints(footer string) {
	for i, hint := range strings.Split(footer, "   ") {
		s.expect(fmt.Sprint("hint ", i), hint)
	}
}

// lossesBeside names what is lost here, and not in the same moment in English.
func (s sight) lossesBeside(english sight) (losses []string) {
	if len(s.cuts) > len(english.cuts) {
		losses = append(losses, fmt.Sprintf("these are cut: %q", s.cuts))
	}
	for part, wanted := range s.missing {
		if _, inEnglish := english.missing[part]; !inEnglish {
			losses = append(losses, fmt.Sprintf("%s is not shown whole: %q", part, wanted))
		}
	}
	for _, figure := range english.figures {
		if !slices.Contains(s.figures, figure) {
			losses = append(losses, "the felt lacks the number "+figure)
		}
	}
	slices.Sort(losses)
	return losses
}

// sightsOf draws a moment in each look, and a list with the cursor on each of its items.
func sightsOf(m moment, said ...words.Line) (sights []sight) {
	cursors := []int{m.question.Cursor}
	if m.question.Title != "" && len(m.question.Items) > 0 {
		cursors = nil
		for i := range m.question.Items {
			cursors = append(cursors, i)
		}
	}
	for _, look := range looks {
		for _, cursor := range cursors {
			m.question.Cursor = cursor
			sights = append(sights, sightOfQuestion(m, look, said))
		}
	}
	return sights
}

func sightOfQuestion(m moment, look *theme.Theme, said []words.Line) sight {
	s := sightOf(func() string { return m.draw(gametest.Smallest, look).String() })
	q := m.question
	s.expectLines("line", q.Lines)
	s.expectLines("remark", said)
	s.expectHints(q.Footer)
	for i, item := range q.Items {
		// A note that is cut in its row is written out below the list.
		s.cuts = slices.DeleteFunc(s.cuts, func(cut string) bool { return cut == text.Plain(item.Note) })
		if item.Chip == 0 && (q.Title == "" || i == q.Cursor) {
			s.expect(fmt.Sprint("label ", i), item.Label)
		}
		if q.Title != "" && i == q.Cursor {
			s.expect("the word on the item", item.About)
			if item.ShortNote == "" || !s.shows(item.ShortNote) {
				s.expect("the note", item.Note)
			}
		}
	}
	if q.Title == "" && len(m.scene.Round.Seats) > 0 {
		s.figures = figuresOnTheFelt(s.screen, m)
	}
	return s
}

var (
	wholeNumber = regexp.MustCompile(`\d+`)
	numberMarks = strings.NewReplacer(",", "", ".", "")
)

// figuresOnTheFelt returns the totals and results of the player's hands that a screen has.
func figuresOnTheFelt(screen string, m moment) (figures []string) {
	digits := func(s string) []string { return wholeNumber.FindAllString(numberMarks.Replace(s), -1) }
	_, belowHeader, _ := strings.Cut(screen, "\n")
	shown := digits(belowHeader)
	wanted := []string{fmt.Sprint(m.scene.Round.Dealer.Total)}
	for _, seat := range m.scene.Own() {
		for _, hand := range m.scene.Round.Seats[seat].Hands {
			wanted = append(wanted, fmt.Sprint(hand.Total))
			wanted = append(wanted, digits(hand.Net.Short())...)
		}
	}
	return slices.DeleteFunc(wanted, func(figure string) bool { return !slices.Contains(shown, figure) })
}

// fitsAsEnglishDoes collects the sights of the same play in each language, and compares them.
func fitsAsEnglishDoes(t *testing.T, name string, play func() []sight) {
	t.Helper()
	defer lang.Use(lang.English)
	lang.Use(lang.English)
	english := play()
	for _, language := range lang.All()[1:] {
		lang.Use(language)
		sights := play()
		if len(sights) != len(english) {
			t.Errorf("%s: %d sights in %s, and %d in English", name, len(sights), language.Name(), len(english))
			continue
		}
		var told []string
		for i, s := range sights {
			if losses := strings.Join(s.lossesBeside(english[i]), "; "); losses != "" && !slices.Contains(told, losses) {
				told = append(told, losses)
				t.Errorf("%s, in %s: %s\n%s", name, language.Name(), losses, sideBySide(s.screen, english[i].screen))
			}
		}
	}
}

func sideBySide(left, right string) string {
	a, b := strings.Split(left, "\n"), strings.Split(right, "\n")
	rows := make([]string, max(len(a), len(b)))
	copy(rows, a)
	for i, row := range b {
		rows[i] = text.Pad(rows[i], gametest.Smallest.Width+2) + row
	}
	return strings.Join(rows, "\n")
}

func TestEveryLanguageFitsAnyRound(t *testing.T) {
	for seed := range longtest.Size[uint64](8, 100) {
		fitsAsEnglishDoes(t, fmt.Sprint("seed ", seed), func() (sights []sight) {
			watchAtRandom(t, rand.New(rand.NewPCG(seed, 0)), func(m moment) {
				if !m.moving {
					sights = append(sights, sightsOf(m)...)
				}
			})
			return sights
		})
	}
}

func TestEveryLanguageFitsAChallenge(t *testing.T) {
	answer := func(m moment) int {
		if m.scene.Poster != nil && m.scene.Poster.Result != nil {
			return -1
		}
		return max(slices.IndexFunc(m.question.Items, func(item prompt.Item) bool { return item.Key == 's' || item.Key == 'y' }), 0)
	}
	fitsAsEnglishDoes(t, "the challenge", func() (sights []sight) {
		watch(t, atChallenge(t, gametest.WithAda(t, "77"), "a"), answer, func(m moment) {
			if len(m.question.Items) > 0 {
				sights = append(sights, sightsOf(m)...)
			}
		})
		return sights
	})
}

func TestWhatOverflowsIsNoticed(t *testing.T) {
	draw := func(list prompt.List) sight {
		list.Title = cmp.Or(list.Title, "Title")
		return sightOfQuestion(moment{question: list, layout: new(menu.Window).PageFor(&list, list.Lines)}, outline, nil)
	}
	long := strings.Repeat("lunga ", 8) + "fine"
	for wanted, list := range map[string]prompt.List{
		"these are cut": {Title: long},
		"label 0":       {Items: []prompt.Item{{Label: long, Key: term.Enter}}},
		"hint 0":        {Footer: long + "   q esci"},
		"line 0":        {Lines: []words.Line{{Brief: strings.Repeat(long+" ", 20)}}},
	} {
		if losses := strings.Join(draw(list).lossesBeside(draw(prompt.List{})), "; "); !strings.Contains(losses, wanted) {
			t.Errorf("the losses are %q, without %q", losses, wanted)
		}
	}
}
