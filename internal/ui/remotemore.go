package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (s *screen) remoteMore() error {
	return s.browse(func() menu {
		// The first four have the numbers that they have at a table of one's own.
		entries := []entry{
			item("This table", 0, s.aboutRoom).noted("who, code, shuffle"),
			item("Settings", 0, s.settings).noted("pace, aces, coach"),
			item("How to play", 0, s.help),
			item("Strategy chart", 0, s.strategyChart),
			item("Scoreboard", 0, s.scoreboard),
		}
		if s.shown.Room.Host {
			entries = append(entries, item("Change the table", 0, s.host).noted("rules, limits, turn, bots"))
		}
		if !s.seat.atStake() {
			entries = append(entries, item("Another table", 0, func() error { return errSwitch }))
		}
		return menu{layout: s.sheet("More", backKeys)(), entries: numbered(entries...)}
	})
}

func (s *screen) scoreboard() error {
	board, err := s.seat.remote.Scoreboard()
	if err != nil {
		return s.tell("Scoreboard", explain(err))
	}
	if len(board) == 0 {
		return s.tell("Scoreboard", words.Say(words.Neutral, "Nobody has finished a round yet."))
	}
	return s.read(func(width int) []string {
		return slices.Concat([]string{"", paint.Bold("Scoreboard"), ""}, scoreLines(board, width), []string{""}, text.Wrap(aboutScores, width))
	})
}

const aboutScores = "Right is the share of decisions in which the coach finds no mistake. Skill ranks by that, and trusts a long record more."

// scoreLines is a row a player, or if that would cut a name, the name above its figures.
func scoreLines(board []wire.Score, width int) []string {
	rows := append([][]string{{"Player", "Net", "Rounds", "Right", "Skill"}}, scoreRows(board)...)
	if lines := text.Columns(rows); text.Width(lines[0]) <= width {
		return lines
	}
	var names, lines []string
	for _, row := range rows {
		names, row[0] = append(names, text.Truncate(row[0], width)), ""
	}
	for i, figures := range text.Columns(rows) {
		lines = append(lines, names[i], figures)
	}
	return lines
}

func roomFacts(room table.Room) []string {
	facts := []string{room.Name + ": " + room.Terms.Description + ".", whoIsHere(room)}
	if room.Code != "" {
		facts = append(facts, "Its code is "+room.Code+".")
	}
	return append(facts, "This shoe's commitment is "+room.Commitment+".")
}

func (s *screen) aboutRoom() error {
	return s.read(func(width int) (lines []string) {
		for _, fact := range roomFacts(s.shown.Room) {
			lines = append(append(lines, ""), text.Wrap(fact, width)...)
		}
		return lines
	})
}

func (s *screen) host() error {
	return s.browse(func() menu {
		terms := s.shown.Room.Terms
		typed := func(label, name, now, about string) entry {
			return item(label+": "+now, 0, func() error { return s.amend(label, name, about) })
		}
		return menu{layout: s.sheet("Change the table", backKeys)(), entries: numbered(
			item("Rules", 0, s.hostRules),
			typed("Smallest bet", "min", terms.MinBet.Short(), "Type an amount."),
			typed("Largest bet", "max", terms.MaxBet.Short(), "Type an amount."),
			typed("Turn", "turn", (time.Duration(terms.TurnMs)*time.Millisecond).String(), "How long is a turn? Type it as in 20s or 2m."),
			typed("Bots", "bots", cmp.Or(strings.Join(terms.Bots, ", "), "none"), "Type their levels, as in novice, basic, counter, perfect; or none."),
			typed("Named table", "table", terms.Table, "Type a table's name, such as vegas-strip, for all its rules and limits."),
		)}
	})
}

func (s *screen) hostRules() error {
	var entries []entry
	for _, option := range ruleset.Options {
		title, expects := strings.TrimSuffix(text.Sentence(option.About), "."), option.Expects()
		if option.Boolean() {
			expects = "yes or no"
		}
		// The value comes first, where a narrow screen does not cut it off.
		label := text.Pad(words.RuleValue(s.shown.Room.Terms.Rules[option.Name]), 6) + title
		entries = append(entries, item(label, 0, func() error { return s.amend(title, option.Name, "Type "+expects+".") }))
	}
	return s.ask(&menu{layout: s.sheet("Rules", backKeys)(), entries: numbered(entries...)})
}

func (s *screen) amend(title, name, about string) error {
	return s.fill(form{
		page: s.sheet(title, typingKeys), about: words.Say(words.Neutral, "%s It applies from the next round.", about), label: "New value:", limit: nameLimit, mend: true,
		accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return term.ErrBack
			}
			return s.seat.amend(name, typed)
		},
	})
}

// amend changes one thing about a remote table, as its host typed it.
func (s *sitting) amend(name, typed string) (err error) {
	var change wire.Amendment
	switch typed = strings.TrimSpace(typed); name {
	case "table":
		change.Table = typed
	case "pace":
		change.Pace = new(config.Pace)
		err = change.Pace.UnmarshalText([]byte(typed))
	case "min":
		change.MinBet = new(money.Cents)
		*change.MinBet, err = money.Parse(typed)
	case "max":
		change.MaxBet = new(money.Cents)
		*change.MaxBet, err = money.Parse(typed)
	case "turn":
		change.TurnMs = new(int64)
		*change.TurnMs, err = parseTurn(typed)
	case "bots":
		if change.Bots = []string{}; !strings.EqualFold(typed, "none") {
			change.Bots = append(change.Bots, strings.Fields(strings.ReplaceAll(typed, ",", " "))...)
		}
	default:
		change.Rules = map[string]wire.RuleValue{name: wire.RuleValue(typed)}
	}
	if err != nil {
		return err
	}
	return s.remote.Amend(change)
}

func parseTurn(typed string) (ms int64, err error) {
	if _, err := strconv.Atoi(typed); err == nil {
		typed += "s"
	}
	turn, err := time.ParseDuration(typed)
	if err != nil || turn < table.MinTurn || turn > table.MaxTurn {
		return 0, fault.Input("a turn lasts %s to %s", table.MinTurn, table.MaxTurn).WithHint("type it as in 20s or 2m")
	}
	return turn.Milliseconds(), nil
}
