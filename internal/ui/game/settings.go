package game

import (
	"encoding"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const acesTip config.Tip = "aces"

// setting is one of the things under More > Settings.
type setting[T prompt.Named] struct {
	name   lang.Phrase
	values []prompt.Value[T]
	get    func(*game) T
	set    func(*game, T)
	// confirmation is what plain mode says after a change, with a verb for the new value.
	confirmation lang.Phrase
	// preface, if not nil, returns what a screen says above the values.
	preface func(*game) words.Line
}

var paceSetting = setting[config.Pace]{
	name: "Pace",
	values: []prompt.Value[config.Pace]{
		{Value: config.PaceInstant, Word: "instant", Note: "no waiting"},
		{Value: config.PaceQuick, Word: "quick", Note: "four cards a second"},
		{Value: config.PaceCasino, Word: "casino", Note: "a card a second"},
	},
	get:          func(g *game) config.Pace { return g.Pace },
	set:          setPace,
	confirmation: "The pace is set to %s.",
}

var acesSetting = setting[blackjack.AceMode]{
	name: "Aces",
	values: []prompt.Value[blackjack.AceMode]{
		{Value: blackjack.AcesAuto, Word: "auto", Note: "11 while that fits"},
		{Value: blackjack.AcesAsk, Word: "ask", Note: "you choose 1 or 11"},
	},
	get:          func(g *game) blackjack.AceMode { return g.sitting.aces },
	set:          setAces,
	confirmation: "Aces are set to %s, from the next round.",
}

var coachSetting = setting[config.CoachMode]{
	name: "Coach",
	values: []prompt.Value[config.CoachMode]{
		{Value: config.CoachOff, Word: "off", Note: "only when you press c"},
		{Value: config.CoachReview, Word: "review", Note: "a line after a mistake"},
		{Value: config.CoachAlways, Word: "always", Note: "every move's value"},
	},
	get:          func(g *game) config.CoachMode { return g.sitting.tutor.mode },
	set:          setCoach,
	preface:      func(g *game) words.Line { return g.sitting.tutor.withheld },
	confirmation: "The coach is set to %s.",
}

var countSetting = setting[config.CountMode]{
	name: "Count mode",
	values: []prompt.Value[config.CountMode]{
		{Value: config.CountOff, Word: "off", Note: "keep it yourself"},
		{Value: config.CountShow, Word: "show", Note: "beside the shoe"},
		{Value: config.CountAsk, Word: "ask", Note: "now and then"},
	},
	get:          func(g *game) config.CountMode { return g.sitting.count.mode },
	set:          setCountMode,
	confirmation: "The count mode is set to %s.",
}

var confirmSetting = setting[config.ConfirmMode]{
	name: "Confirm slips",
	values: []prompt.Value[config.ConfirmMode]{
		{Value: config.ConfirmOn, Word: "on", Note: "such as a hit on 20"},
		{Value: config.ConfirmAlways, Word: "always", Note: "in plain mode too"},
		{Value: config.ConfirmOff, Word: "off", Note: "every move at once"},
	},
	get:          func(g *game) config.ConfirmMode { return g.sitting.confirm },
	set:          setConfirm,
	confirmation: "Confirming slips is set to %s.",
}

// readable is a pointer to a T that can be read from its name.
type readable[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// settingCommand completes c as the command that changes a setting.
func settingCommand[T prompt.Named, P readable[T]](s setting[T], c command) command {
	c.place = atTable
	if c.bar != "" {
		c.place = onBalance
	}
	c.menu = settingsMenu
	c.detail = func(g *game, item *prompt.Item) { item.Label = s.name.String() + ": " + s.nameOf(s.get(g)) }
	c.do = func(g *game, how call) error {
		if !how.typed {
			return s.choose(g)
		}
		var value T
		err := P(&value).UnmarshalText([]byte(how.rest))
		if err != nil && lang.Current() != lang.English {
			return misspelt(c.word, c.takes) // The error would list the values in English.
		}
		if err != nil {
			return err
		}
		s.set(g, value)
		g.sitting.note(string(s.confirmation), s.nameOf(value))
		return nil
	}
	return c
}

// nameOf returns what a value is called in the language that the program speaks.
func (s setting[T]) nameOf(value T) string {
	for _, v := range s.values {
		if v.Value == value {
			return v.Name()
		}
	}
	return value.String()
}

// choose offers the setting's values, and then steps back to where the player came from.
func (s setting[T]) choose(g *game) error {
	list := prompt.Values(s.name.String(), s.get(g), s.values)
	if s.preface != nil && g.onScreen() {
		list.Lines = []words.Line{s.preface(g)}
	}
	choice, err := g.ask.choose(list)
	if err != nil {
		return err
	}
	s.set(g, s.values[choice.Item].Value)
	return prompt.ErrBack
}

func openMore(g *game, _ call) error {
	return g.ask.aside(func() error { return browseMenu(g, "More", moreMenu) })
}

// submenu completes c as the item of More that opens another menu. It is listed while that menu has an item.
func submenu(menu menuID, c command) command {
	c.menu = moreMenu
	c.listed = func(g *game) bool { return len(commandsIn(g, menu)) > 0 }
	c.do = func(g *game, _ call) error { return browseMenu(g, c.label, menu) }
	return c
}

func browseMenu(g *game, title lang.Phrase, menu menuID) error {
	return g.ask.browse(prompt.List{Title: title.String()}, func() []entry { return numbered(entriesOf(g, menu)) })
}

// setPace is remembered for everyone who uses the data folder.
func setPace(g *game, pace config.Pace) {
	g.Pace = pace
	if g.sitting.member == nil {
		return
	}
	settings, err := config.LoadSettings(g.Store.Dir())
	if err == nil {
		settings.Pace = pace
		err = settings.Save(g.Store.Dir())
	}
	g.sitting.warn(err)
}

func setAces(g *game, mode blackjack.AceMode) {
	g.sitting.aces = mode
	g.sitting.SetAces(mode)
	g.sitting.remember(func(saved *config.Player) { saved.Aces = mode })
}

func setCountMode(g *game, mode config.CountMode) {
	g.sitting.count.mode = mode
	g.sitting.remember(func(saved *config.Player) { saved.CountMode = mode })
}

func setConfirm(g *game, mode config.ConfirmMode) {
	g.sitting.confirm = mode
	g.sitting.prefer(func(saved *config.Preferences) { saved.Confirm = mode })
}

func toggleAces(g *game, _ call) error {
	mode := blackjack.AcesAsk
	effect := lang.Text("You will value aces yourself")
	if g.sitting.aces == blackjack.AcesAsk {
		mode = blackjack.AcesAuto
		effect = lang.Text("Aces will be valued for you")
	}
	setAces(g, mode)
	if g.sitting.View().Open() {
		effect = lang.Sprintf("%s, from the next round", effect)
	}
	g.reply("%s. Press a to change back.", effect)
	return nil
}

// tipAces explains a soft hand the first time that an account has one.
func tipAces(g *game) {
	s := g.sitting
	view := s.View()
	soft := view.Round.Phase == blackjack.PhasePlay && view.Hand().Soft
	if soft && s.aces == blackjack.AcesAuto && placeOf(g) == atOwnTable && !s.member.wasTold(acesTip) {
		s.member.markTold(acesTip)
		g.front.Say(Remark, words.Say(words.Info, "Soft: your ace counts 11 while it fits. Press a to value aces yourself."))
	}
}
