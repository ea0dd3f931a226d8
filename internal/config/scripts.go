package config

import (
	"path/filepath"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// scriptParser returns the parser of a shipped script's name, or of a file's path from dir.
func scriptParser(dir string, kind script.Kind) func(string) (string, error) {
	return func(written string) (string, error) {
		if strings.TrimSpace(written) == "" {
			return "", fault.Input("it needs a shipped script's name, or a file")
		}
		path := written
		if !filepath.IsAbs(path) && !strings.HasPrefix(path, "~") {
			path = filepath.Join(dir, path)
		}
		if name, shipped := shippedName(written); shipped {
			return name, nil
		}
		if isBare(written) && !isFile(path) && !isFile(written) {
			_, err := kind.Read(written) // Its error suggests the nearest shipped name.
			return "", err
		}
		path, err := absolute(path)
		if err == nil {
			_, err = kind.Read(path)
		}
		return path, err
	}
}

// isBare reports whether ref has neither a folder nor an extension.
func isBare(ref string) bool { return !strings.ContainsAny(ref, `./\`) }

func shippedName(ref string) (name string, shipped bool) {
	if !isBare(ref) {
		return "", false
	}
	source, err := script.Read(ref)
	return source.Name, err == nil && source.File != ref
}

// ScriptName returns what players call a table's script, even if its file has gone.
func ScriptName(ref string) string {
	if name, shipped := shippedName(ref); shipped {
		return name
	}
	return text.Safe(strings.TrimSuffix(filepath.Base(ref), ".star"))
}

// ScriptNames is [ScriptName] for each of refs.
func ScriptNames(refs []string) (names []string) {
	for _, ref := range refs {
		names = append(names, ScriptName(ref))
	}
	return names
}

func listScripts(refs []string, name func(id string) string) string {
	names := ScriptNames(refs)
	for i, id := range names {
		names[i] = name(id)
	}
	return text.List(names, "and")
}

// ScriptPhrases names a table's scripts, to follow [ruleset.Details]. Name words the ID of each.
func ScriptPhrases(t ruleset.Table, name func(id string) string) (phrases []string) {
	if len(t.HouseRules) > 0 {
		phrases = append(phrases, lang.Sprintf("house rules: %s", listScripts(t.HouseRules, name)))
	}
	if len(t.SideBets) > 0 {
		phrases = append(phrases, lang.Sprintf("side bets: %s", listScripts(t.SideBets, name)))
	}
	return phrases
}

// SidesOnAnyFront is how to see the side bets, for a reader who may be on the screen or in plain mode.
const SidesOnAnyFront lang.Phrase = "x (in plain mode, sides)"

// ScriptTopics explains a table's scripts, to follow [ruleset.HowToPlay]. Name words the ID of each,
// and sides is the key or the word that shows the side bets.
func ScriptTopics(t ruleset.Table, name func(id string) string, sides string) (topics []ruleset.Topic) {
	if len(t.HouseRules) > 0 {
		topics = append(topics, ruleset.Topic{
			Title: lang.Text("{topic}House"),
			Text:  lang.Sprintf("House rules come before those above, in this order: %s. Each says why when it applies.", listScripts(t.HouseRules, name)),
		})
	}
	if len(t.SideBets) > 0 {
		topics = append(topics, ruleset.Topic{
			Title: lang.Text("{topic}Side bets"),
			Text:  lang.Sprintf("If you wish: %s. Between rounds, %s shows what they pay.", listScripts(t.SideBets, name), sides),
		})
	}
	return topics
}
