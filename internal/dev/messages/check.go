package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// A problem is one disagreement between the code and a catalog.
type problem struct {
	place
	what string
}

func (p problem) String() string { return fmt.Sprintf("%s:%d: %s", p.file, p.line, p.what) }

// check returns all that is wrong in the module at root.
func check(root string) (problems []problem, err error) {
	s, err := readSource(root)
	if err != nil {
		return nil, err
	}
	for _, m := range s.bare {
		problems = append(problems, problem{m.place, fmt.Sprintf("never translated: %q", m.english)})
	}
	for _, l := range lang.All()[1:] {
		file, err := lang.ReadFile(l.Code())
		if err != nil {
			return nil, err
		}
		problems = append(problems, compare(s.messages, l.Code(), file)...)
	}
	return problems, nil
}

// compare returns the messages that a catalog lacks, gets wrong, or has for nothing.
func compare(messages []message, code string, file lang.File) (problems []problem) {
	unusedMessages, unusedPlurals := maps.Clone(file.Messages), maps.Clone(file.Plurals)
	for _, m := range messages {
		if m.role == formatForOne {
			delete(unusedPlurals, m.english)
		} else {
			delete(unusedMessages, m.english)
		}
		if what := fault(m, file); what != "" {
			problems = append(problems, problem{m.place, code + " " + what})
		}
	}
	unused := slices.AppendSeq(slices.Collect(maps.Keys(unusedMessages)), maps.Keys(unusedPlurals))
	slices.Sort(unused)
	for _, english := range unused {
		problems = append(problems, problem{place{file: "internal/lang/catalogs/" + code + ".toml"}, fmt.Sprintf("unused: %q", english)})
	}
	return problems
}

// fault says what is wrong with a message's translation, or returns "".
func fault(m message, file lang.File) string {
	translation, isMessage := file.Messages[m.english]
	forms, isPlural := file.Plurals[m.english]
	switch {
	case isMessage && isPlural:
		return fmt.Sprintf("has %q both with and without plurals", m.english)
	case m.role == formatForOne && !isPlural && isTranslated(m.file):
		return fmt.Sprintf(`lacks the plural %q = { one = "", other = "" }`, m.english)
	case m.role != formatForOne && !isMessage && isTranslated(m.file):
		return fmt.Sprintf(`lacks %q = ""`, m.english)
	case isMessage && translation == "", isPlural && forms["other"] == "":
		return fmt.Sprintf("has nothing for %q", m.english)
	case isMessage && m.role == format && !maps.Equal(verbs(m.english), verbs(translation)):
		return fmt.Sprintf("has other values in %q than in %q", translation, m.english)
	}
	for _, form := range forms {
		for at, letter := range verbs(form) {
			// The English for one may leave the number out.
			if english, has := verbs(m.english)[at]; has && english != letter {
				return fmt.Sprintf("has other values in %q than in %q", form, m.english)
			}
		}
	}
	return ""
}

// verbs returns the letter of each verb in a format, by the place of its value.
func verbs(format string) map[int]byte {
	letters := map[int]byte{}
	next := 1
	for _, found := range verb.FindAllString(format, -1) {
		letter := found[len(found)-1]
		if letter == '%' {
			continue
		}
		if _, rest, isPlaced := strings.Cut(found, "["); isPlaced {
			number, _, _ := strings.Cut(rest, "]")
			next, _ = strconv.Atoi(number) // The pattern has only digits there.
		}
		letters[next] = letter
		next++
	}
	return letters
}
