package game

import (
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// reading is one way to read a line that holds a name and then an amount. A name
// may end in a number, and an amount may have spaces, so there can be several.
type reading struct {
	name   string
	amount money.Cents
	// said tells what a word such as "max" was taken to mean, if one was typed for the amount.
	said string
}

// chooseReading asks a person which reading they meant. A script cannot be asked:
// it gets the first, which is what the line has always meant, and a warning.
func chooseReading(g *game, readings []reading, describe func(reading) string) (reading, error) {
	if len(readings) == 1 {
		return readings[0], nil
	}
	if g.front.Medium() == Pipe {
		g.front.Say(Warning, words.Say(words.Info, "that line can be read two ways: it was taken as %s, and not as %s; to be sure, write the amount without spaces, or the name in quotes",
			describe(readings[0]), describe(readings[1])))
		return readings[0], nil
	}
	list := prompt.List{Lines: sentence(words.Info, "That can be read in more than one way.")}
	for _, r := range readings {
		list.Items = append(list.Items, prompt.Item{Label: describe(r)})
	}
	choice, err := g.ask.choose(&list)
	if err != nil {
		return reading{}, err
	}
	return readings[choice.Item], nil
}
