package game

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// command is one thing that a player can do. The menus, the keys, the words of
// plain mode and both kinds of help are made from these. A command needs a place,
// a way to be called (a word, a key or a menu), and something to do.
type command struct {
	place place

	// word calls the command in plain mode, in any language, as do its English synonyms.
	word     lang.Word
	synonyms []string
	// takes names what follows the word. In square brackets, it may be left out.
	takes lang.Phrase
	// keywords are the words that may be all that follows. The command is given them in English.
	keywords []lang.Word

	// key calls the command on the screen, as do its otherKeys.
	key       prompt.Key
	otherKeys []prompt.Key
	// keyFor says when the key is of use.
	keyFor keyGroup
	// keyHelp, if not empty, explains the key or the item on the screen, in place of help.
	keyHelp lang.Phrase
	// examHelp, if not empty, stands for help in the course's final test.
	examHelp lang.Phrase

	// label is the command's item in its menu, and note stands beside that.
	menu        menuID
	label, note lang.Phrase
	// first puts the item at the head of its menu.
	first bool
	// detail, if not nil, adds to the item what changes, such as a setting's value.
	detail func(*game, *prompt.Item)
	// listed says whether the item is in its menu now. If it is nil, the item is
	// there whenever the command can be used.
	listed func(*game) bool

	// help says what the command does, as the end of a sentence.
	help lang.Phrase
	// bar says why the command is not at a trial, where there is more to say than that it is not.
	bar lang.Phrase
	// when says why the command cannot be used now. If it is nil, it always can.
	when func(*game) error
	// move, if not nil, returns the move that the command would make now.
	move func(*sitting) blackjack.Action
	do   func(*game, call) error
}

// call is how a command was called.
type call struct {
	// typed is true for a line of plain mode, and then rest is what followed the word.
	typed bool
	rest  string
	// key is the key that was pressed, or 0.
	key prompt.Key
}

// place is a set of the places where a player can be.
type place uint8

const (
	atLogin place = 1 << iota
	atServerLogin
	inLobby
	atOwnTable
	atSharedTable
	// atTrial is a table on chips of its own. See [trial].
	atTrial

	// onBalance are the tables that are played with the account's money.
	onBalance = atOwnTable | atSharedTable
	atTable   = onBalance | atTrial
	offline   = atLogin | atOwnTable | atTrial
	online    = atServerLogin | inLobby | atSharedTable
	anywhere  = offline | online
)

func placeOf(g *game) place {
	switch {
	case g.Server == nil && g.sitting == nil:
		return atLogin
	case g.Server == nil && g.sitting.trial != nil:
		return atTrial
	case g.Server == nil:
		return atOwnTable
	case g.sitting != nil:
		return atSharedTable
	case g.loggedIn:
		return inLobby
	}
	return atServerLogin
}

// menuID names a menu of the screen. The zero menuID is none.
type menuID uint8

const (

	// mainMenu is the one that the loop itself shows: under the cards, or at a login.
	mainMenu menuID = iota + 1
	moreMenu
	tableMenu
	settingsMenu
	accountMenu
)

// commandsAt returns the commands of a place, in the table's order.
func commandsAt(g *game, p place) []*command {
	var found []*command
	for i := range g.commands {
		if g.commands[i].place&p != 0 {
			found = append(found, &g.commands[i])
		}
	}
	return found
}

func commandsHere(g *game) []*command { return commandsAt(g, placeOf(g)) }

// commandsIn returns the commands that a menu lists now, in its order.
func commandsIn(g *game, menu menuID) []*command {
	var head, rest []*command
	for _, c := range commandsHere(g) {
		switch {
		case c.menu != menu || !c.isListed(g):
		case c.first:
			head = append(head, c)
		default:
			rest = append(rest, c)
		}
	}
	return append(head, rest...)
}

// entriesOf returns a menu's items, each of which runs its command.
func entriesOf(g *game, menu menuID) []entry {
	var entries []entry
	for _, c := range commandsIn(g, menu) {
		entries = append(entries, c.entry(g))
	}
	return entries
}

func (c *command) entry(g *game) entry {
	item := prompt.Item{Label: c.label.String(), Note: c.note.String(), Key: c.key}
	if c.detail != nil {
		c.detail(g, &item)
	}
	return entry{Item: item, do: func() error { return c.run(g, call{}) }}
}

func (c *command) run(g *game, how call) error {
	if err := c.check(g); err != nil {
		return err
	}
	return c.do(g, how)
}

func (c *command) check(g *game) error {
	if c.when == nil {
		return nil
	}
	return c.when(g)
}

func (c *command) isListed(g *game) bool {
	if c.listed != nil {
		return c.listed(g)
	}
	return c.check(g) == nil
}

func (c *command) keys() []prompt.Key {
	if c.key == 0 {
		return nil
	}
	return append([]prompt.Key{c.key}, c.otherKeys...)
}

// answersTo reports whether an English word calls the command.
func (c *command) answersTo(word string) bool {
	return string(c.word) == word || slices.Contains(c.synonyms, word)
}

// usage is how the command is written in plain mode.
func (c *command) usage() string { return written(c.word, c.takes) }

func written(word lang.Word, takes lang.Phrase) string {
	return strings.TrimSpace(word.String() + " " + takes.String())
}

// accepts reports whether rest may follow the command's word.
func (c *command) accepts(rest string) bool {
	return strings.HasPrefix(c.takes.English(), "[") || (c.takes == "") == (rest == "")
}
