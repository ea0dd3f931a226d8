package game

import (
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const translationCaveat lang.Phrase = "The translation is a language model's, and no native speaker has checked it."

func showLanguage(_ *game, item *prompt.Item) {
	item.Label = lang.Sprintf("Language: %s", lang.Current().Name())
}

// chooseLanguage closes the menus that led to it, as their titles are in the old language.
func chooseLanguage(g *game, _ call) error {
	choices := config.Languages()
	list := &prompt.List{Title: lang.Text("Language"), Welcome: g.sitting == nil, Lines: sentence(words.Info, "%s", translationCaveat)}
	for i, choice := range choices {
		item := prompt.Item{Label: choice.Spoken().Name()}
		if choice == config.LanguageAuto {
			item = prompt.Item{Label: lang.Text("As the system"), Note: item.Label}
		}
		if choice == g.Display.Language {
			list.Cursor = i
		}
		list.Items = append(list.Items, item)
	}
	prompt.Numbered(list.Items)
	chosen, err := g.ask.choose(list)
	if err != nil {
		return err
	}
	setLanguage(g, choices[chosen.Item])
	return nil
}

func setLanguage(g *game, choice config.Language) {
	lang.Use(choice.Spoken())
	changeDisplay(g, func(d *config.Display) { d.Language = choice })
}
