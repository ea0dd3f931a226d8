package game

import (
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// displayer is a [Front] that has themes and a mouse.
type displayer interface{ SetDisplay(config.Display) }

var themeSetting = setting[config.Theme]{
	name: "Theme",
	values: []prompt.Value[config.Theme]{
		{Value: config.ThemeAuto, Word: "auto", Note: "the terminal's best"},
		{Value: config.ThemeFelt, Word: "felt", Note: "where colour is on"},
		{Value: config.ThemeOutline, Word: "outline", Note: "lines, in your colours"},
	},
	get: func(g *game) config.Theme { return g.Display.Theme },
	set: func(g *game, theme config.Theme) { changeDisplay(g, func(d *config.Display) { d.Theme = theme }) },
}

var charactersSetting = setting[config.Characters]{
	name: "Characters",
	values: []prompt.Value[config.Characters]{
		{Value: config.CharactersAuto, Note: "as the locale says"},
		{Value: config.CharactersUnicode, Note: "suits and lines"},
		{Value: config.CharactersWide, Word: "wide", Note: "if rows are crooked"},
		{Value: config.CharactersASCII, Note: "for any terminal"},
	},
	get: func(g *game) config.Characters { return g.Display.Characters },
	set: func(g *game, set config.Characters) { changeDisplay(g, func(d *config.Display) { d.Characters = set }) },
}

var mouseSetting = setting[config.MouseMode]{
	name: "Mouse",
	values: []prompt.Value[config.MouseMode]{
		{Value: config.MouseOn, Word: "on", Note: "click and scroll"},
		{Value: config.MouseOff, Word: "off", Note: "free to select text"},
	},
	get: func(g *game) config.MouseMode { return g.Display.Mouse },
	set: func(g *game, mode config.MouseMode) { changeDisplay(g, func(d *config.Display) { d.Mouse = mode }) },
}

// changeDisplay takes effect at once. Only the change is saved, and not what a flag chose for this run.
func changeDisplay(g *game, change func(*config.Display)) {
	change(&g.Display)
	if front, ok := g.front.(displayer); ok {
		front.SetDisplay(g.Display)
	}
	if g.DisplayDir != "" {
		g.sitting.warn(config.ChangeDisplay(g.DisplayDir, change))
	}
}
