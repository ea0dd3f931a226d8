package sim

import (
	"fmt"
	"math"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Lines writes the report as text of the given width.
func (r *Report) Lines(width int) (lines []string) {
	say := func(paragraphs ...string) {
		for _, paragraph := range paragraphs {
			lines = append(lines, text.Wrap(paragraph, width)...)
		}
		lines = append(lines, "")
	}
	say(r.setting()...)
	for _, note := range unmodelledNotes(r.config.Rules) {
		say(note)
	}
	if r.countsInVain() {
		say("This table shuffles every round, so the count starts afresh before each bet and cannot guide it. To count, deal deeper: --penetration 75.")
	}
	if r.Interrupted {
		say(fmt.Sprintf("Interrupted after %s of %s. This is the result so far.", text.Number(r.Rounds), text.Count(r.config.Rounds, "round")))
	}
	if r.EVPercent == nil {
		say("No round was bet on, so there is no edge to report.")
	} else {
		lines = append(append(lines, layOut(r.figures(), width)...), "")
	}
	if r.Broke != nil {
		say(fmt.Sprintf("The bot starts afresh with %s every %s. It went broke %s, and is staked again when it does.",
			r.Balance.Short(), text.Count(engineBlock, "round"), text.Count(*r.Broke, "time")))
	}
	if r.Inconclusive {
		say("Too few rounds to tell who has the edge: raise --rounds.")
	}
	if r.fallsShortOfExactEdge() {
		say("With so few decks, `twentyone edge` is better for the player than this: it has no cut card, and plays each hand by its exact cards.")
	}
	if len(r.ByCount) > 0 {
		lines = append(append(lines, r.countTable(width)...), "")
	}
	if len(r.ByCount) > 0 && !r.countsInVain() && r.config.Bot == nil {
		say(r.rampAdvice()...)
	}
	say(fmt.Sprintf("%s in %.1f s on %s, %s a second. Seed %d.",
		text.Count(r.Rounds, "round"), r.Seconds, text.Count(r.Threads, "thread"), text.Number(r.RoundsPerSecond), r.Seed))
	return lines[:len(lines)-1]
}

// countsInVain reports whether cards are counted at a table where no bet follows a card that was seen.
func (r *Report) countsInVain() bool { return r.Count != nil && r.config.Rules.Penetration == 0 }

// fallsShortOfExactEdge reports whether the run is one that a user would compare
// with the exact edge, at a table where the two differ visibly.
func (r *Report) fallsShortOfExactEdge() bool {
	rules := r.config.Rules
	plain := r.Strategy == "basic" && r.Count == nil && len(r.HouseRules) == 0 && len(r.ChartLeavesOut) == 0
	return plain && rules.Decks <= 2 && rules.Penetration > 0
}

// setting says what was played: the table, the strategy and the bets.
func (r *Report) setting() []string {
	table := strings.Join(append(ruleset.Game(r.config.Rules), r.seating()), ", ")
	if len(r.HouseRules) > 0 {
		table += ". House rules: " + text.Safe(strings.Join(r.HouseRules, ", "))
	}
	play := "Strategy: " + text.Safe(r.Strategy)
	if r.Count == nil {
		return []string{table, play + ". Unit: " + r.Unit.Short() + "."}
	}
	bets := "Bets: flat"
	if r.config.Bot != nil {
		bets = "Bets: the script's"
	}
	if r.Ramp != "" {
		bets = "Ramp: " + strings.ReplaceAll(r.Ramp, ",", ", ")
	}
	if ramp := r.config.Player.Ramp; len(ramp.Steps) > 0 && ramp.Steps[0].Count > strategy.MinCount && ramp.Units(ramp.Steps[0].Count-1) > 0 {
		bets += ", one unit below " + text.Signed(ramp.Steps[0].Count)
	}
	if r.SitsInAt != nil {
		bets += ", sitting out below " + text.Signed(*r.SitsInAt)
	}
	if r.Enter != nil {
		bets += ", watching each shoe until it reaches " + text.Signed(*r.Enter)
	}
	if r.Leave != nil {
		bets += ", leaving for a fresh shoe below " + text.Signed(*r.Leave)
	}
	return []string{
		table,
		fmt.Sprintf("%s. Count: %s. Indices: %s.", play, text.Safe(r.Count.Name), text.Safe(r.Indices)),
		bets + ". Unit: " + r.Unit.Short() + ".",
		r.Count.Convention,
	}
}

// seating says who is dealt to: "1 player on 2 spots", or "3 players, you on 1 to 2 spots".
func (r *Report) seating() string {
	fewest, most := r.config.spotRange()
	spots := text.Count(most, "spot")
	if fewest < most {
		spots = fmt.Sprintf("%d to %s", fewest, spots)
	}
	if r.Seats > 1 {
		return text.Count(r.Seats, "player") + ", you on " + spots
	}
	return "1 player on " + spots
}

// unmodelledNotes says what follows from each rule that a fast engine lacks.
func unmodelledNotes(rules blackjack.Rules) []string {
	var notes []string
	if lacking := ruleset.Simulator.Lacks(rules); len(lacking) > 0 {
		notes = append(notes, fmt.Sprintf("The fast simulator does not know these rules (%s), so every round went through the game itself, which is slower.",
			ruleset.Phrases(lacking, rules)))
	}
	if lacking := ruleset.Analyzer.Lacks(rules); len(lacking) > 0 {
		notes = append(notes, fmt.Sprintf("No chart can be worked out for these rules (%s). Built-in strategies and indices are those of the same table without them, so better play may exist.",
			ruleset.Phrases(lacking, rules)))
	}
	return notes
}

// A figure is a line of the report: a name, a number, and what that means.
type figure struct{ name, value, meaning string }

func (r *Report) figures() []figure {
	edge := figure{"House edge", fmt.Sprintf("%.3f%%", math.Abs(*r.EVPercent)), "of first bets"}
	if *r.EVPercent > 0 {
		edge.name = "Player's edge"
	}
	hourly := figure{"Win an hour", r.Hourly.Signed(), "on average, at " + text.Count(r.RoundsPerHour, "round") + " an hour"}
	if r.StderrPercent != nil {
		edge.meaning = fmt.Sprintf("± %.3f%% (standard error), of first bets", *r.StderrPercent)
		hourly.meaning = fmt.Sprintf("± %s, %s", *r.HourlyStderr, hourly.meaning)
	}
	average := figure{"Average bet", r.AverageBet.String(), "before doubles and splits"}
	if r.Played < r.Rounds {
		average.meaning = fmt.Sprintf("in the %.1f%% of rounds that are bet on", 100*float64(r.Played)/float64(r.Rounds))
	}
	if _, most := r.config.spotRange(); most > 1 {
		average.meaning = "on all spots together, " + average.meaning
	}
	deviation := figure{"Deviation", fmt.Sprintf("%.3f", r.SD), fmt.Sprintf("units: a round's usual swing (%s an hour)", r.HourlySD)}
	return append([]figure{edge, hourly, deviation, average}, r.riskFigures()...)
}

// layOut puts each meaning beside its figure, or under it where there is no room.
func layOut(figures []figure, width int) (lines []string) {
	const leastRoom = 30
	var rows [][]string
	for _, f := range figures {
		rows = append(rows, []string{f.name, f.value})
	}
	for i, label := range text.Columns(rows) {
		indent := text.Width(label) + 2
		if width-indent < leastRoom {
			lines = append(lines, label)
			label = ""
			indent = 2
		}
		for _, line := range text.Wrap(figures[i].meaning, width-indent) {
			lines = append(lines, text.Pad(label, indent)+line)
			label = ""
		}
	}
	return lines
}
