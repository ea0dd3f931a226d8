package ui

import (
	"context"
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/drill"
	window "github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// errStay keeps the menu above open, as after a step back from one below.
var errStay = errors.New("stay")

// browse shows the menu that build returns, again after each step back to it.
func (s *screen) browse(build func() menu) error {
	for cursor := 0; ; {
		m := build()
		m.cursor = cursor
		for i, e := range m.entries {
			m.entries[i].do = func() error {
				if err := e.do(); !errors.Is(err, term.ErrBack) {
					return err
				}
				return errStay
			}
		}
		if err := s.ask(&m); !errors.Is(err, errStay) {
			return err
		}
		cursor = m.cursor
	}
}

func (s *screen) more() error {
	if s.seat.remote != nil {
		return s.aside(s.remoteMore)
	}
	return s.browse(func() menu {
		return menu{layout: s.sheet("More", backKeys)(), entries: numbered(
			item("Table", 0, s.chooseTable).noted(s.shown.Next.Name),
			item("Settings", 0, s.settings).noted("pace, aces, coach"),
			item("How to play", 0, s.help),
			item("Strategy chart", 0, s.strategyChart),
			item("Statistics", 0, s.stats),
			item("History", 0, s.history).noted("replay a round"),
			item("Train", 0, s.trainHere).noted("drills"),
			item("Withdraw", 0, s.withdraw),
			item("Switch account", 0, s.switchAccount),
		)}
	})
}

func (s *screen) chooseTable() error {
	tables, problems := config.Tables(s.seat.dir)
	var m menu
	for i, t := range tables {
		note := aboutBets(t)
		if t.Name == s.shown.Next.Name {
			if m.cursor = i; t.Rules != s.shown.Next.Rules {
				note = "without your flags"
			}
		}
		m.entries = append(m.entries, item(t.Name, 0, func() error { return s.moveTo(t) }).noted(note))
	}
	m.entries = numbered(m.entries...)
	m.layout = func(size term.Size, rows int) term.Page {
		page, f := s.sheet("Table", backKeys)(explainAll(problems)...)(size, rows), newFrame(size)
		about := text.Wrap(text.Sentence(aboutTable(tables[m.cursor])), f.inner())
		page.Bottom = slices.Concat(f.indent(about), []string{""}, page.Bottom)
		return page
	}
	return s.ask(&m)
}

func aboutBets(t ruleset.Table) string { return t.Limits.Min.Short() + " to " + t.Limits.Max.Short() }

func aboutTable(t ruleset.Table) string {
	return ruleset.Summary(t.Rules, config.ScriptPhrases(t)...)
}

func (s *screen) moveTo(t ruleset.Table) error {
	verb := "move to"
	if t.Name == s.shown.Next.Name && t.Rules == s.shown.Next.Rules {
		verb = "stay at"
	}
	if err := s.seat.local.SetTable(t); err != nil {
		return s.reply(explain(err))
	}
	s.seat.readSides()
	s.seat.player.Table = t.Name
	s.seat.savePlayer()
	return s.reply(words.Say(words.Info, "You %s the %s table: %s.", verb, t.Name, aboutTable(t)))
}

func (s *screen) settings() error {
	return s.browse(func() menu {
		return menu{layout: s.sheet("Settings", backKeys)(s.seat.takeNotices()...), entries: numbered(
			item("Pace: "+s.Pace.String(), 0, s.choosePace),
			item("Aces: "+s.seat.aces.String(), 0, s.chooseAces),
			item("Coach: "+s.seat.tutor.mode.String(), 0, s.chooseCoach),
			item("Count mode: "+s.seat.count.mode.String(), 0, s.chooseCountMode),
		)}
	})
}

// choice is one value of a setting.
type choice[T comparable] struct {
	value T
	about string
}

// choose offers a setting's values, and then steps back to the settings.
func choose[T interface {
	comparable
	String() string
}](s *screen, name string, current T, set func(T), choices ...choice[T]) error {
	m := menu{layout: s.sheet(name, backKeys)()}
	for i, c := range choices {
		if c.value == current {
			m.cursor = i
		}
		m.entries = append(m.entries, item(title(c.value.String()), 0, func() error {
			set(c.value)
			return term.ErrBack
		}).noted(c.about))
	}
	m.entries = numbered(m.entries...)
	return s.ask(&m)
}

func (s *screen) choosePace() error {
	return choose(s, "Pace", s.Pace, s.setPace,
		choice[config.Pace]{config.PaceInstant, "no waiting"},
		choice[config.Pace]{config.PaceQuick, "four cards a second"},
		choice[config.Pace]{config.PaceCasino, "a card a second"})
}

func (s *screen) setPace(pace config.Pace) {
	if s.Pace = pace; s.seat.local == nil {
		return
	}
	settings, err := config.LoadSettings(s.seat.dir)
	if settings.Pace = pace; err == nil {
		err = settings.Save(s.seat.dir)
	}
	s.seat.warn(err)
}

func (s *screen) chooseAces() error {
	return choose(s, "Aces", s.seat.aces, s.seat.setAces,
		choice[blackjack.AceMode]{blackjack.AcesAuto, "11 while that fits"},
		choice[blackjack.AceMode]{blackjack.AcesAsk, "you choose 1 or 11"})
}

func (s *screen) strategyChart() error {
	chart, err := analysis.NewChart(context.Background(), s.shown.Next.Rules)
	if err != nil {
		return s.tell("Strategy chart", explain(err))
	}
	return s.read(chart.Lines)
}

// trainHere opens the trainer for the seated account, at its table.
func (s *screen) trainHere() error {
	w := &window.Window{Term: s.term}
	err := drill.Menu(w, drill.Seated{Store: s.Store, Pupil: s.seat.account.Info().ID, Rules: s.shown.Next.Rules})
	if errors.Is(err, prompt.ErrLeave) {
		return errLeave
	}
	return err
}
