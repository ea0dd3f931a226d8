package records

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// challengesSaid is how many challenges the sentences list. The JSON has all.
const challengesSaid = 5

// Figure writes a record of this kind in brief: "€120", "7" or "96%".
func (k Kind) Figure(r Record) string {
	switch k {
	case LongestStreak:
		return text.Number(r.Wins)
	case BestAccuracy:
		// It is rounded down, so that only a sitting with no mistake has 100%.
		return fmt.Sprint(100*r.Right/r.Decisions, "%")
	}
	return r.Amount.Short()
}

// Detail is the words that follow the figure.
func (k Kind) Detail(r Record) string {
	switch k {
	case BiggestWin:
		return lang.Text("in one round")
	case LongestStreak:
		return lang.Plural(r.Wins, "{streak}win", "wins in a row")
	case BestComeback:
		return lang.Text("down, won back")
	case BestAccuracy:
		return lang.Sprintf("{decisions}of %s", text.Count(r.Decisions, "decision"))
	}
	return lang.Sprintf("up in %s", text.Count(r.Rounds, "round"))
}

// Goal says what sets a first record of this kind.
func (k Kind) Goal() string {
	return [...]string{
		BestSitting:     lang.Text("end a sitting ahead"),
		HighestWinnings: lang.Text("get ahead overall"),
		BiggestWin:      lang.Text("win a round"),
		LongestStreak:   lang.Text("win rounds in a row"),
		BestComeback:    lang.Text("win back a loss"),
		BestAccuracy:    lang.Sprintf("make %d decisions in one sitting", EnoughDecisions),
	}[k]
}

// Goal says what makes the rarity.
func (r Rarity) Goal() string {
	return [...]string{
		ThreeSevens:   lang.Text("draw a third seven to a pair"),
		SuitedRun:     lang.Text("make 21 with a 6, a 7 and an 8 of one suit"),
		Long21:        lang.Text("reach 21 with six cards or more"),
		FourSplitsWon: lang.Text("split to four hands, and win them all"),
		AllBlackjacks: lang.Text("be dealt one on each of two or three spots"),
	}[r]
}

func (k Kind) phrase(r Record) string { return k.Figure(r) + " " + k.Detail(r) }

// DayAndRound writes in brief when a record was set.
func DayAndRound(t time.Time, round int) string {
	return fmt.Sprintf("%s · #%d", t.Local().Format(lang.Text("{date}2 Jan 2006")), round)
}

func spokenPlace(t time.Time, round int) string {
	return lang.Sprintf("on %s, at round %d", t.Local().Format(lang.Text("{date}2 January 2006")), round)
}

// Sentences says all the records, for a screen reader.
func (s *Sheet) Sentences() []string {
	lines := []string{lang.Sprintf("Records of %s, from %s.", text.Safe(s.Name), text.Count(s.Rounds, "fair round"))}
	for _, kind := range Kinds {
		if r := s.Of(kind); r.IsSet() {
			lines = append(lines, fmt.Sprintf("%s: %s, %s.", kind, kind.phrase(r), spokenPlace(r.Time, r.Round)))
		} else {
			lines = append(lines, lang.Sprintf("%s: none yet; %s.", kind, kind.Goal()))
		}
	}
	if note := s.LeftOutNote(); note != "" {
		lines = append(lines, note)
	}
	if len(s.Rare) == 0 {
		lines = append(lines, lang.Text("No rare hands yet."))
	}
	for _, rare := range s.Rare {
		lines = append(lines, lang.Sprintf("%s: %s, last %s.", rare.Rarity, text.Count(rare.Times, "time"), spokenPlace(rare.Time, rare.Round)))
	}
	lines = append(lines, lang.Sprintf("Challenge medals: %s.", s.Medals.phrase()))
	for _, entry := range s.LastChallenges(challengesSaid) {
		lines = append(lines, lang.Sprintf("Challenge %s: %s, with %s.", text.Safe(entry.Code.String()), MedalName(entry.Medal), entry.Chips.Short()))
	}
	return lines
}

// LeftOutNote says which rounds the records or the accuracy leave out, and why. It is empty if there are none.
func (s *Sheet) LeftOutNote() string {
	var notes []string
	if s.Unfair > 0 {
		notes = append(notes, lang.Sprintf("Left out: %s. Rounds with known cards (--seed or --cards), a script of your own or no end earn no record.", text.Count(s.Unfair, "round")))
	}
	if s.Unpriced > 0 {
		notes = append(notes, lang.Plural(s.Unpriced,
			"The accuracy leaves out the last %s round until the statistics have priced more.",
			"The accuracy leaves out the last %s rounds until the statistics have priced more.", text.Number(s.Unpriced)))
	}
	return strings.Join(notes, " ")
}

// MedalName says what a challenge earned.
func MedalName(medal challenge.Medal) string {
	if medal == challenge.NoMedal {
		return lang.Text("no medal")
	}
	return medal.String()
}

func (m Medals) phrase() string {
	if m == (Medals{}) {
		return lang.Text("{medals}none yet")
	}
	return lang.Sprintf("%d gold, %d silver and %d bronze", m.Gold, m.Silver, m.Bronze)
}

// NoAccounts is all that an empty ranking says.
const NoAccounts lang.Phrase = "There are no accounts yet. Run twentyone to create one and play."

// Sentences says the ranking, and who holds each record, for a screen reader.
func (r Ranking) Sentences() []string {
	if len(r) == 0 {
		return []string{NoAccounts.String()}
	}
	lines := []string{lang.Text("The household, ranked by highest winnings.")}
	for _, place := range r {
		lines = append(lines, lang.Sprintf("Rank %d: %s, with %s, from %s. Medals: %s.",
			place.Rank, text.Safe(place.Name), place.Winnings.Amount.Short(), text.Count(place.Rounds, "fair round"), place.Medals.phrase()))
	}
	for _, kind := range Kinds {
		if holder := r.Holder(kind); holder != nil {
			lines = append(lines, fmt.Sprintf("%s: %s, %s.", kind, text.Safe(holder.Name), kind.phrase(holder.Of(kind))))
		}
	}
	if note := r.LeftOutNote(); note != "" {
		lines = append(lines, note)
	}
	return lines
}

// LeftOutNote says that some accuracies leave rounds out, or is empty.
func (r Ranking) LeftOutNote() string {
	if !slices.ContainsFunc(r, func(place Place) bool { return place.Unpriced > 0 }) {
		return ""
	}
	return lang.Text("The accuracies leave out rounds that the statistics have yet to price.")
}

// Line says how the sitting went. It is empty for the zero Sitting.
func (s Sitting) Line() words.Line {
	if !s.IsSet() {
		return words.Line{}
	}
	result := lang.Text("{sitting}even")
	switch {
	case s.Amount > 0:
		result = lang.Sprintf("{sitting}up %s", s.Amount.Short())
	case s.Amount < 0:
		result = lang.Sprintf("{sitting}down %s", (-s.Amount).Short())
	}
	rounds := text.Count(s.Rounds, "round")
	switch {
	case s.Best:
		return words.Say(words.Neutral, "Last sitting: %s in %s, your best yet.", result, rounds)
	case s.MostAccurate:
		return words.Say(words.Neutral, "Last sitting: %s in %s, your most accurate yet.", result, rounds)
	}
	return words.Say(words.Neutral, "Last sitting: %s in %s.", result, rounds)
}

// Line tells the news in one line, which is empty if there is none. Its brief form has only the first of it.
func (n News) Line() words.Line {
	var told []string
	for _, rarity := range n.Rare {
		told = append(told, lang.Sprintf("Rare hand: %s.", strings.ToLower(rarity.String())))
	}
	for _, kind := range n.Broken {
		name := strings.ToLower(kind.String())
		if kind == BestSitting {
			name = lang.Text("best sitting so far")
		}
		told = append(told, lang.Sprintf("New record: %s, %s.", name, kind.Figure(n.Bests.Of(kind))))
	}
	if len(told) == 0 {
		return words.Line{}
	}
	return words.Line{Full: strings.Join(told, " "), Brief: "★ " + told[0], Tone: words.Info}
}
