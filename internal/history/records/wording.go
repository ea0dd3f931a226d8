package records

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/challenge"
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
	switch {
	case k == BiggestWin:
		return "in one round"
	case k == LongestStreak && r.Wins == 1:
		return "win"
	case k == LongestStreak:
		return "wins in a row"
	case k == BestComeback:
		return "down, won back"
	case k == BestAccuracy:
		return "of " + text.Count(r.Decisions, "decision")
	}
	return "up in " + text.Count(r.Rounds, "round")
}

// Goal says what sets a first record of this kind.
func (k Kind) Goal() string {
	return [...]string{
		BestSitting:     "end a sitting ahead",
		HighestWinnings: "get ahead overall",
		BiggestWin:      "win a round",
		LongestStreak:   "win rounds in a row",
		BestComeback:    "win back a loss",
		BestAccuracy:    fmt.Sprint("make ", EnoughDecisions, " decisions in one sitting"),
	}[k]
}

// Goal says what makes the rarity.
func (r Rarity) Goal() string {
	return [...]string{
		ThreeSevens:   "draw a third seven to a pair",
		SuitedRun:     "make 21 with a 6, a 7 and an 8 of one suit",
		Long21:        "reach 21 with six cards or more",
		FourSplitsWon: "split to four hands, and win them all",
		AllBlackjacks: "be dealt one on each of two or three spots",
	}[r]
}

func (k Kind) phrase(r Record) string { return k.Figure(r) + " " + k.Detail(r) }

// DayAndRound writes in brief when a record was set.
func DayAndRound(t time.Time, round int) string {
	return fmt.Sprintf("%s · #%d", t.Local().Format("2 Jan 2006"), round)
}

func spokenPlace(t time.Time, round int) string {
	return fmt.Sprintf("on %s, at round %d", t.Local().Format("2 January 2006"), round)
}

// Sentences says all the records, for a screen reader.
func (s *Sheet) Sentences() []string {
	lines := []string{fmt.Sprintf("Records of %s, from %s.", text.Safe(s.Name), text.Count(s.Rounds, "fair round"))}
	for _, kind := range Kinds {
		if r := s.Of(kind); r.IsSet() {
			lines = append(lines, fmt.Sprintf("%s: %s, %s.", kind, kind.phrase(r), spokenPlace(r.Time, r.Round)))
		} else {
			lines = append(lines, fmt.Sprintf("%s: none yet; %s.", kind, kind.Goal()))
		}
	}
	if note := s.LeftOutNote(); note != "" {
		lines = append(lines, note)
	}
	if len(s.Rare) == 0 {
		lines = append(lines, "No rare hands yet.")
	}
	for _, rare := range s.Rare {
		lines = append(lines, fmt.Sprintf("%s: %s, last %s.", rare.Rarity, text.Count(rare.Times, "time"), spokenPlace(rare.Time, rare.Round)))
	}
	lines = append(lines, "Challenge medals: "+s.Medals.phrase()+".")
	for _, entry := range s.LastChallenges(challengesSaid) {
		lines = append(lines, fmt.Sprintf("Challenge %s: %s, with %s.", text.Safe(entry.Code.String()), MedalName(entry.Medal), entry.Chips.Short()))
	}
	return lines
}

// LeftOutNote says which rounds the records or the accuracy leave out, and why. It is empty if there are none.
func (s *Sheet) LeftOutNote() string {
	var notes []string
	if s.Unfair > 0 {
		notes = append(notes, fmt.Sprintf("Left out: %s. Rounds with known cards (--seed or --cards), a script of your own or no end earn no record.", text.Count(s.Unfair, "round")))
	}
	if s.Unpriced > 0 {
		notes = append(notes, fmt.Sprintf("The accuracy leaves out the last %s until the statistics have priced more.", text.Count(s.Unpriced, "round")))
	}
	return strings.Join(notes, " ")
}

// MedalName says what a challenge earned.
func MedalName(medal challenge.Medal) string {
	if medal == challenge.NoMedal {
		return "no medal"
	}
	return medal.String()
}

func (m Medals) phrase() string {
	if m == (Medals{}) {
		return "none yet"
	}
	return fmt.Sprintf("%d gold, %d silver and %d bronze", m.Gold, m.Silver, m.Bronze)
}

// NoAccounts is all that an empty ranking says.
const NoAccounts = "There are no accounts yet. Run twentyone to create one and play."

// Sentences says the ranking, and who holds each record, for a screen reader.
func (r Ranking) Sentences() []string {
	if len(r) == 0 {
		return []string{NoAccounts}
	}
	lines := []string{"The household, ranked by highest winnings."}
	for _, place := range r {
		lines = append(lines, fmt.Sprintf("Rank %d: %s, with %s, from %s. Medals: %s.",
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
	return "The accuracies leave out rounds that the statistics have yet to price."
}

// Line says how the sitting went. It is empty for the zero Sitting.
func (s Sitting) Line() words.Line {
	if !s.IsSet() {
		return words.Line{}
	}
	result := "even"
	switch {
	case s.Amount > 0:
		result = "up " + s.Amount.Short()
	case s.Amount < 0:
		result = "down " + (-s.Amount).Short()
	}
	praise := ""
	switch {
	case s.Best:
		praise = ", your best yet"
	case s.MostAccurate:
		praise = ", your most accurate yet"
	}
	return words.Say(words.Neutral, "Last sitting: %s in %s%s.", result, text.Count(s.Rounds, "round"), praise)
}

// Line tells the news in one line, which is empty if there is none. Its brief form has only the first of it.
func (n News) Line() words.Line {
	var told []string
	for _, rarity := range n.Rare {
		told = append(told, fmt.Sprintf("Rare hand: %s.", strings.ToLower(rarity.String())))
	}
	for _, kind := range n.Broken {
		name := strings.ToLower(kind.String())
		if kind == BestSitting {
			name += " so far"
		}
		told = append(told, fmt.Sprintf("New record: %s, %s.", name, kind.Figure(n.Bests.Of(kind))))
	}
	if len(told) == 0 {
		return words.Line{}
	}
	return words.Line{Full: strings.Join(told, " "), Brief: "★ " + told[0], Tone: words.Info}
}
