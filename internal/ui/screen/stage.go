package screen

import (
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// stage is all that stands behind the questions: the header, the table, and what is said.
type stage struct {
	clock   clockwork.Clock
	scene   game.Scene
	speech  speech
	tally   tally
	motions motions
	// replay is nil unless the scene is of a past round.
	replay *replaying
	// hidCards is set once a finished round has been drawn without some of its cards.
	hidCards bool
	// feltArea is where the table was last drawn.
	feltArea canvas.Rect
}

// Header names the table and the player.
func (s *stage) Header(width int) string { return header(s.scene, s.clock.Now(), width) }

// Table returns the page with the table, what was said, and then a question's own lines.
func (s *stage) Table(keys string, question []words.Line) term.Layout {
	return func(f *term.Frame) {
		if s.scene.Poster != nil {
			drawPoster(f, s.scene, question, keys)
			return
		}
		if isCramped(f.Bounds()) {
			s.feltArea = canvas.Rect{}
			drawCramped(f, s.scene, question)
			return
		}
		withPanel := s.replay == nil && s.scene.Seated() && (s.scene.Standing == nil || challengeIn(s.scene) != nil)
		page := menu.NewTablePage(f.Bounds(), withPanel, 0)
		spoken := s.speech.layOut(question, page.SpeechWidth(), menu.UsualSpeechRows, page.Speech.H, f.Bounds().H/3)
		speechRows := len(spoken)
		if s.replay != nil {
			speechRows = max(speechRows, min(s.replay.speechRows(page.SpeechWidth()), f.Bounds().H/3))
		}
		page = menu.NewTablePage(f.Bounds(), withPanel, speechRows)

		scene, motion := s.motions.at(f, s.clock.Now(), s.scene)
		f.Print(page.Header.X, page.Header.Y, header(scene, s.clock.Now(), page.Header.W))
		table := tableOf(scene)
		table.Motion = motion
		if s.replay != nil {
			table.Corner = s.replay.corner()
		}
		drawn := table.Draw(f.Canvas, f.Theme, page.Felt)
		if drawn.HidCards && table.Verdict.Fortune != 0 {
			s.hidCards = true
		}
		for i, circle := range drawn.Circles {
			f.ClickKey(circle, prompt.CircleKey(i))
		}
		s.feltArea = page.Felt
		drawTray(f, page.Tray, s.scene.Tray)
		page.DrawTalk(f, spoken)
		if c := challengeIn(s.scene); c != nil {
			drawChallengePanel(f, page.Panel, *c)
			drawChallengeFooter(f, page.Footer, *c, keys)
			return
		}
		drawPanel(f, page.Panel, &s.tally, s.scene.Decisions)
		var strip string
		if s.scene.Standing == nil {
			strip = s.tally.strip(page.Footer.W / 8)
		}
		menu.DrawFooter(f, page.Footer, strip, keys)
	}
}

// takeHidCards reports whether a finished round has lacked room for a card since it was last
// called. The last round counts too, though at instant pace it has yet to be drawn.
func (s *stage) takeHidCards() bool {
	hid := s.hidCards
	s.hidCards = false
	return hid || tableOf(s.scene).HidesCards(s.feltArea)
}

// isReplay reports whether a scene is of a past round, which has no shoe.
func isReplay(scene game.Scene) bool { return scene.Shoe.Size == 0 && len(scene.Round.Seats) > 0 }

// tableOf returns what lies on the felt in a scene.
func tableOf(scene game.Scene) felt.Scene {
	if scene.Circles.Shown {
		scene.Round = blackjack.View{}
	}
	table := felt.Scene{
		Round: scene.Round, Own: scene.Own(), Names: seatNames(scene), Rules: scene.Rules, Bets: scene.Circles.Stakes, Only: scene.Circles.Only,
		HouseRules: words.Titles(scene.HouseRules), Shoe: felt.Shoe(scene.Shoe), Verdict: words.VerdictOf(scene.Round, scene.Own()),
	}
	if scene.Room.Placed > 0 {
		table.Bets = []money.Cents{scene.Room.Placed}
	}
	if len(scene.Round.Seats) == 0 {
		table.Sides = scene.Sides
		table.Title = words.Title(scene.Name)
		table.Placard = placard(scene.Next)
		table.Own, table.Names = seatsBeforeDeal(scene)
	}
	switch count := scene.Count; {
	case scene.Standing != nil:
		table.Corner = scene.Standing.Corner
	case count != nil && count.True == "":
		table.Corner = []string{lang.Sprintf("{corner}count %s", count.Running)}
	case count != nil:
		table.Corner = []string{lang.Sprintf("running %s · true %s", count.Running, count.True), lang.Sprintf("RC %s TC %s", count.Running, count.True)}
	}
	return table
}

// seatNames writes a bot's name as a title, and a person's as they wrote it.
func seatNames(scene game.Scene) []string {
	names := slices.Clone(scene.Names)
	for i, name := range names {
		if !scene.Shared() || slices.Contains(scene.Room.Terms.Bots, name) {
			names[i] = words.BotTitle(name)
		}
	}
	return names
}

// seatsBeforeDeal returns who will be dealt to, so that the table has its shape from the start.
func seatsBeforeDeal(scene game.Scene) (own []int, names []string) {
	if !scene.Shared() {
		scene.Names = append(make([]string, max(len(scene.Circles.Stakes), 1)), config.ScriptNames(scene.Bots)...)
		return words.OwnSeats(0, scene.Names), seatNames(scene)
	}
	scene.Names = scene.Room.Present
	if i := slices.Index(scene.Names, scene.Player); i >= 0 && scene.Seated() {
		own = []int{i}
	}
	return own, seatNames(scene)
}

func placard(t ruleset.Table) []string {
	phrases := slices.Concat([]string{lang.Sprintf("{placard}bets %s", game.Limits(t))}, ruleset.Headline(t.Rules)[:2], ruleset.Details(t.Rules))
	for _, name := range config.ScriptNames(t.HouseRules) {
		phrases = append(phrases, words.Title(name))
	}
	return phrases
}

// drawTray draws the chips that a menu offers, or else the scene's, on which a click sets the bet.
func drawTray(f *term.Frame, area canvas.Rect, offered game.Tray) {
	tray := felt.Tray{Chips: offered.Chips, Chosen: offered.Bet, Most: offered.Most}
	itemOf := func(chip money.Cents) int {
		return slices.IndexFunc(f.Items, func(item term.Item) bool { return item.Chip == chip })
	}
	choosing := slices.ContainsFunc(f.Items, func(item term.Item) bool { return item.Chip != 0 })
	if choosing {
		tray.Chosen = f.Items[f.Cursor].Chip
	}
	for i, place := range tray.Draw(f.Canvas, f.Theme, area) {
		if !choosing {
			f.ClickKey(place, prompt.ChipKey(i))
		} else if item := itemOf(tray.Chips[i]); item >= 0 {
			f.ClickItem(place, item)
		}
	}
}
