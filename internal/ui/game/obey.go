package game

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

// obeyKey runs the first command on a key that can be used now, or says why the last cannot.
func obeyKey(g *game, key prompt.Key) error {
	var refusal error
	for _, c := range commandsHere(g) {
		if !slices.Contains(c.keys(), key) {
			continue
		}
		refusal = c.check(g)
		if refusal == nil {
			return c.do(g, call{key: key})
		}
	}
	if refusal == nil && placeOf(g) == atTrial {
		return refuseBarredKey(g, key)
	}
	return refusal
}

// obeyLine carries out a line of plain mode, or says why not and changes nothing.
func obeyLine(g *game, line string) error {
	if line == "" {
		return nil
	}
	err := obeyCommand(g, line)
	// A name may begin with a command's word, so it is tried last.
	if fault.IsInput(err) && placeOf(g) == atLogin && isListedName(g.Store, line) {
		return logIn(g, call{typed: true, rest: line})
	}
	return err
}

func obeyCommand(g *game, line string) error {
	first := strings.Fields(line)[0]
	word := inEnglish(g, strings.ToLower(first), line)
	rest := strings.TrimSpace(line[len(first):])
	c := findWord(g, placeOf(g), word)
	switch {
	case c == nil:
		return obeyOther(g, line, word)
	case !c.accepts(rest) && placeOf(g) == atSharedTable && word == "table":
		return fault.Input("that command is written: table").WithHint("to change the game, the host types set table NAME")
	case !c.accepts(rest):
		return misspelt(c.word, c.takes)
	}
	if keyword, found := lang.Meant(rest, c.keywords...); found {
		rest = string(keyword)
	}
	return c.run(g, call{typed: true, rest: rest})
}

// inEnglish returns the English for a line's first word, if that is a command of
// another language, and else the word itself. What is English for anything stays so.
func inEnglish(g *game, word, line string) string {
	if _, err := notation.ParseMove(line); err == nil || findWord(g, anywhere, word) != nil {
		return word
	}
	for _, c := range g.commands {
		if c.word.Matches(word) {
			return string(c.word)
		}
	}
	return word
}

// obeyOther plays a line that names a move, or else explains why it means nothing here.
func obeyOther(g *game, line, word string) error {
	here := placeOf(g)
	switch {
	case here&online != 0 && g.loggedIn && findWord(g, atServerLogin, word) != nil:
		return fault.Input("to play as someone else, quit and join again").WithHint("leave out --watch if you want a seat")
	case here == inLobby:
		return notUnderstood(line, wordsHere(g), "choose a table first")
	case here == atLogin:
		return notUnderstood(line, append(wordsHere(g), accountNames(g.Store)...), "choose an account first")
	case here&atTable == 0:
		return notUnderstood(line, wordsHere(g), "choose an account first")
	case here == atTrial && findWord(g, atOwnTable, word) != nil:
		return refuseAtTrial(g, findWord(g, atOwnTable, word))
	case here == atSharedTable && findWord(g, inLobby, word) != nil:
		return fault.Input("%s is a command of the lobby", lang.Word(word)).WithHint("type lobby first, which leaves this table")
	case here == atSharedTable && word == "bots":
		return fault.Input("bots is for a table of your own, not a shared one").WithHint("the host types set bots LEVEL,…")
	case here == atSharedTable && findWord(g, atOwnTable, word) != nil:
		return fault.Input("%s is for a table of your own, not a shared one", lang.Word(word)).WithHint("type help for the commands here")
	}
	if action, err := notation.ParsePlayersMove(line); err == nil {
		return makeMove(g, action)
	}
	if _, err := money.Parse(line); err == nil && here != atTrial {
		return fault.Input("an amount needs a word before it").WithHint("type bet %[1]s or topup %[1]s", line)
	}
	if _, err := table.ParseStake(line); err == nil {
		return fault.Input("a bet needs a word before it").WithHint("type bet %s", line)
	}
	known := append(wordsHere(g), notation.MoveWords(g.sitting.View().Legal...)...)
	return notUnderstood(line, known, "type help for the commands")
}

func findWord(g *game, p place, word string) *command {
	for i := range g.commands {
		if c := &g.commands[i]; c.place&p != 0 && c.answersTo(word) {
			return c
		}
	}
	return nil
}

// wordsHere returns the commands' words, in the language that the program speaks.
func wordsHere(g *game) []string {
	var known []string
	for _, c := range commandsHere(g) {
		if c.word != "" {
			known = append(known, c.word.String())
		}
	}
	return known
}

func misspelt(word lang.Word, takes lang.Phrase) error {
	return fault.Input("that command is written: %s", written(word, takes))
}

func notUnderstood(line string, known []string, otherwise lang.Phrase) error {
	err := fault.Input("%q is not understood here", text.Truncate(line, 40))
	if near, ok := text.Nearest(strings.Fields(line)[0], known); ok {
		return err.WithHint("did you mean %s?", near)
	}
	return err.WithHint("%s", otherwise)
}
