package notation

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// otherNames has what players call the actions, beside their own names.
var otherNames = map[blackjack.Action][]string{
	blackjack.Hit:       {"h", "hit-me", "twist", "draw"},
	blackjack.Stand:     {"s", "stay", "stick", "stand-pat"},
	blackjack.Double:    {"d", "dd", "dbl", "double-down", "doubledown"},
	blackjack.Split:     {"p", "sp", "spl"},
	blackjack.Surrender: {"r", "sur", "surr", "give-up"},
	blackjack.Insure:    {"insure"},
	blackjack.EvenMoney: {"evenmoney"},
}

// actionsByName has every name of every action, and actionNames the actions' own.
var actionsByName, actionNames = listActions()

func listActions() (byName map[string]blackjack.Action, names []string) {
	byName = map[string]blackjack.Action{}
	for action := blackjack.Hit; action <= blackjack.AceLater; action++ {
		names = append(names, action.String())
		byName[action.String()] = action
		for _, name := range otherNames[action] {
			byName[name] = action
		}
	}
	return byName, names
}

// hyphenated spells an action as [actionsByName] does.
func hyphenated(typed string) string {
	return strings.ReplaceAll(tidy(strings.ReplaceAll(typed, "_", " ")), " ", "-")
}

// ParseMove reads an action's name, its key, or another word for it, in any letter case:
// "double", "d", "dd", "Double down".
func ParseMove(typed string) (blackjack.Action, error) {
	if action, ok := actionsByName[typed]; ok {
		return action, nil
	}
	if len(typed) > maxListBytes {
		return 0, fault.Input("an action is at most 64 KiB").WithHint("write it as in hit or stand")
	}
	name := hyphenated(typed)
	if action, ok := actionsByName[name]; ok {
		return action, nil
	}
	err := fault.Input("%s is not an action", quote(typed))
	if near, ok := text.Nearest(name, actionNames); ok {
		return 0, err.WithHint("did you mean %s?", near)
	}
	return 0, err.WithHint("the actions are %s", text.List(actionNames, "and"))
}

// ParseMoves reads actions apart by commas or spaces. Two words that name one action,
// such as "double down", are that action unless a comma parts them.
func ParseMoves(typed string) ([]blackjack.Action, error) {
	if len(typed) > maxListBytes {
		return nil, fault.Input("a list of actions is at most 64 KiB").WithHint("give fewer actions")
	}
	var actions []blackjack.Action
	for part := range strings.SplitSeq(typed, ",") {
		for words := strings.Fields(part); len(words) > 0; {
			length := 1
			if len(words) > 1 && actionsByName[hyphenated(words[0]+" "+words[1])] != 0 {
				length = 2
			}
			action, err := ParseMove(strings.Join(words[:length], " "))
			if err != nil {
				return nil, err
			}
			actions = append(actions, action)
			words = words[length:]
		}
	}
	return actions, nil
}
