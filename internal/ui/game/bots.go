package game

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// levelNotes says in a word how each of [strategy.Levels] plays.
var levelNotes = map[string]lang.Phrase{
	"novice":  "makes mistakes",
	"basic":   "plays by the chart",
	"counter": "counts the cards",
	"perfect": "knows the exact odds",
}

// ParseBots is [table.ParseBots], but takes "none" too. Its list is never nil.
func ParseBots(typed string) ([]string, error) {
	if strings.EqualFold(strings.TrimSpace(typed), "none") {
		return []string{}, nil
	}
	return table.ParseBots(typed)
}

func showBots(g *game, item *prompt.Item) {
	item.Note = cmp.Or(botNames(g), lang.Text("{bots}none"))
}

func botNames(g *game) string {
	ids := config.ScriptNames(g.sitting.View().Bots)
	names := make([]string, len(ids))
	for i, id := range ids {
		if g.onScreen() {
			// The felt numbers namesakes.
			names[i] = words.BotTitle(words.Name(ids, i))
		} else {
			names[i] = text.Safe(id)
		}
	}
	return text.List(names, "and")
}

func whoPlays(g *game) words.Line {
	if names := botNames(g); names != "" {
		return words.Say(words.Info, "At the table with you: %s.", names)
	}
	return words.Say(words.Info, "You have the table to yourself.")
}

func chooseBots(g *game, how call) error {
	if !how.typed {
		return g.ask.browseLive(prompt.List{Title: lang.Text("Other players")}, func() listing {
			return listing{lines: []words.Line{whoPlays(g)}, entries: botEntries(g), rewind: isFull(g)}
		})
	}
	bots, err := ParseBots(how.rest)
	if err != nil {
		return err
	}
	if err := seatBots(g, bots); err != nil {
		return err
	}
	g.front.Say(Reply, whoPlays(g))
	return nil
}

// isFull reports whether a screen's list has no bot to offer.
func isFull(g *game) bool {
	return g.onScreen() && len(g.sitting.View().Bots)+g.sitting.betting.spots >= blackjack.MaxSeats
}

// botEntries offers to add a bot, and to remove each. At a full table one row stands for the
// former, and the latter keep their keys, so that a key that is pressed again removes nobody.
func botEntries(g *game) []entry {
	seated := g.sitting.View().Bots
	change := func(bots []string) error { return cmp.Or(seatBots(g, bots), prompt.ErrBack) }
	add := func(bot string) error { return change(append(slices.Clone(seated), bot)) }
	var entries []entry
	for _, level := range strategy.Levels() {
		item := prompt.Item{Label: lang.Sprintf("Add %s", words.BotTitle(level)), Note: levelNotes[level].String()}
		entries = append(entries, entry{item, func() error { return add(level) }})
	}
	entries = append(entries, entry{prompt.Item{Label: lang.Text("Add a script"), Note: lang.Text("a strategy of your own")}, func() error {
		return askScriptFile(g, lang.Text("Add a script"), add)
	}})
	adding := len(entries)
	for i, name := range config.ScriptNames(seated) {
		// Namesakes share an item, which removes the last of them.
		if !slices.Contains(seated[i+1:], seated[i]) {
			remove := func() error { return change(slices.Delete(slices.Clone(seated), i, i+1)) }
			entries = append(entries, entry{prompt.Item{Label: lang.Sprintf("Remove %s", words.BotTitle(name))}, remove})
		}
	}
	if len(seated) > 1 {
		entries = append(entries, entry{prompt.Item{Label: lang.Text("Remove them all")}, func() error { return change(nil) }})
	}
	numbered(entries)
	if !isFull(g) {
		return entries
	}
	full := entry{prompt.Item{Label: lang.Text("The table is full"), Key: entries[0].Key}, func() error { return prompt.ErrBack }}
	if spots := g.sitting.betting.spots; spots > 1 {
		full.Note = lang.Sprintf("you take %s", text.Count(spots, "spot"))
	}
	return slices.Replace(entries, 0, adding, full)
}

// seatBots replaces the other players, and remembers them for the account. The choice takes the place of --bots.
func seatBots(g *game, bots []string) error {
	if err := table.CheckSpots(g.sitting.betting.spots, len(bots)); err != nil {
		return err
	}
	lasting := slices.Clone(bots)
	for i, bot := range bots {
		if slices.Contains(strategy.Levels(), strings.ToLower(bot)) || strings.HasPrefix(bot, "~") {
			continue
		}
		path, err := filepath.Abs(bot)
		if err != nil {
			return harmless(err)
		}
		lasting[i] = path
	}
	if err := g.sitting.own.SetBots(bots); err != nil {
		return harmless(err)
	}
	g.Bots = nil
	g.sitting.prefer(func(saved *config.Preferences) { saved.Bots = lasting })
	return nil
}

// askScriptFile asks for the path of a script. An empty answer goes back.
func askScriptFile(g *game, title string, accept func(path string) error) error {
	const longestPath = 1024
	return g.ask.fill(prompt.Field{
		Title: title, Label: lang.Text("File:"), Limit: longestPath, KeepRefused: true,
		Lines: sentence(words.Neutral, "Where is its .star file? To start one, run: twentyone script new"),
		Accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return prompt.ErrBack
			}
			return accept(strings.TrimSpace(typed))
		},
	})
}
