package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A meaning is what people want when they try one of some words as a flag.
type meaning struct {
	// tried are the words, with spaces between them.
	tried string
	// flag is what to write, and may have a value after a space.
	flag string
	// only, if set, is the one command for which this holds, with those under it.
	only string
}

// meanings are searched in order, for the first whose flag the command has. The words
// for a table's rules are in the rows of [ruleset.Options].
var meanings = []meaning{
	{tried: "bet-spread optimal optimize optimise best-ramp", flag: "spread 1-12"},
	{tried: "compare versus sweep", flag: "vary decks=1,2,6"},
	{tried: "trace audit", flag: "log"},
	{tried: "ror ruin risk-of-ruin", flag: "risk 5%"},
	{tried: "bet-ramp betting bets", flag: "ramp 1:1,2:4,3:8", only: "sim"},
	{tried: "spread bet-spread bet-ramp betting bets", flag: "ramp 1:1,2:4,3:8", only: "train"},
	{tried: "hands iterations iters trials games runs samples simulations num-hands num-rounds shoes n", flag: "rounds"},
	{tried: "hands rounds length number n", flag: "questions"},
	{tried: "hands rounds limit tail recent number n", flag: "last"},
	{tried: "hands cards player player-hand my-hand", flag: "hand"},
	{tried: "hands boxes", flag: "spots"},
	{tried: "hands", flag: "max-hands"},
	{tried: "dealer upcard up-card dealer-card dealer-up against vs", flag: "up"},
	{tried: "dealer hand player up upcard stack shoe", flag: "cards"},
	{tried: "removed remove dead dealt burned gone exclude", flag: "seen"},
	{tried: "balance money bank cash funds capital", flag: "bankroll"},
	{tried: "bankroll money bank cash funds", flag: "balance"},
	{tried: "balance bankroll money bank cash funds amount chips", flag: "deposit"},
	{tried: "bet base-bet stake wager bet-size", flag: "unit"},
	{tried: "stake wager amount", flag: "bet"},
	{tried: "players others", flag: "seats"},
	{tried: "players others opponents seats bot ai", flag: "bots"},
	{tried: "bot chart policy basic play", flag: "strategy"},
	{tried: "strategy hint hints advice advise tips", flag: "coach always"},
	{tried: "strategy moves move action decisions play", flag: "actions"},
	{tried: "system counting count-system tags", flag: "count"},
	{tried: "hilo hi-lo", flag: "count hi-lo"},
	{tried: "show-count running-count", flag: "count-mode show"},
	{tried: "deviations index i18 illustrious-18", flag: "indices"},
	{tried: "deviations index", flag: "count hi-lo", only: "chart"},
	{tried: "wong wonging wong-in back-count entry", flag: "enter"},
	{tried: "wong-out exit", flag: "leave"},
	{tried: "speed hands-per-hour hph rph", flag: "rounds-per-hour"},
	{tried: "speed delay fast slow", flag: "card-time"},
	{tried: "speed delay slow animation", flag: "pace"},
	{tried: "fast instant no-animation", flag: "pace instant"},
	{tried: "workers jobs cores cpus parallel j", flag: "threads"},
	{tried: "random-seed rng", flag: "seed"},
	{tried: "name user username player profile login", flag: "account"},
	{tried: "name", flag: "as"},
	{tried: "rules game casino preset variant config", flag: "table"},
	{tried: "min minimum table-min bet", flag: "min-bet", only: "play"},
	{tried: "min minimum table-min", flag: "min-bet"},
	{tried: "max maximum table-max", flag: "max-bet"},
	{tried: "side bonus", flag: "side-bet"},
	{tried: "script rule", flag: "house-rule"},
	{tried: "csv", flag: "format csv"},
	{tried: "html", flag: "format html", only: "chart"},
	{tried: "output export", flag: "format"},
	{tried: "output", flag: "json"},
	{tried: "excel utf8 utf-8", flag: "bom"},
	{tried: "ascii no-unicode", flag: "characters ascii"},
	{tried: "wide cjk ambiguous-width", flag: "characters wide"},
	{tried: "charset glyphs symbols", flag: "characters"},
	{tried: "text ascii simple no-tui accessible screen-reader", flag: "plain"},
	{tried: "no-color no-colour mono monochrome", flag: "color never"},
	{tried: "dir folder data-dir home save", flag: "data"},
	{tried: "port address addr bind", flag: "listen"},
	{tried: "timeout clock turn-time", flag: "turn"},
	{tried: "cert certificate tls https", flag: "tls-cert"},
	{tried: "key", flag: "tls-key"},
	{tried: "table room id", flag: "table-id"},
	{tried: "spectate observe", flag: "watch"},
	{tried: "invite pin", flag: "code"},
	{tried: "force confirm y f", flag: "yes"},
	{tried: "overwrite yes y f", flag: "force"},
	{tried: "fix mend", flag: "repair"},
	{tried: "type template", flag: "kind"},
	{tried: "v", flag: "version"},
}

// fits reports whether the meaning is one for cmd.
func (m meaning) fits(cmd *cobra.Command) bool {
	name, _, _ := strings.Cut(m.flag, " ")
	return cmd.Flag(name) != nil && (m.only == "" || m.only == topName(cmd))
}

// topName is the first word of a command. With none, the program plays.
func topName(cmd *cobra.Command) string {
	return append(strings.Fields(cmd.CommandPath()), "play")[1]
}

// flagHint says what to write for a word that is no flag of cmd, or is "". It goes by
// meaning first, and by spelling last.
func flagHint(cmd *cobra.Command, word string, flags []string) string {
	word = strings.ToLower(strings.ReplaceAll(word, "_", "-"))
	if flag := meantFlag(cmd, word); flag != "" {
		return lang.Sprintf("did you mean %s?", "--"+flag)
	}
	if slices.Contains([]string{"balance", "bankroll", "money", "deposit"}, word) && topName(cmd) == "play" {
		return lang.Text("the money is your account's: add to it with `twentyone account topup ACCOUNT AMOUNT`")
	}
	const mostListed = 8
	owners := commandsWithFlag(cmd.Root(), word)
	if len(owners) > mostListed {
		return seeHelp(cmd)
	}
	if len(owners) > 0 {
		return lang.Sprintf("--%s is for %s; %s", word, text.List(owners, "and"), seeHelp(cmd))
	}
	if nearest, ok := text.Nearest(word, flags); ok {
		return lang.Sprintf("did you mean %s?", "--"+nearest)
	}
	return ""
}

func meantFlag(cmd *cobra.Command, word string) string {
	if cmd.Flag(word) != nil {
		return word
	}
	for _, m := range meanings {
		if slices.Contains(strings.Fields(m.tried), word) && m.fits(cmd) {
			return m.flag
		}
	}
	option, value, ok := ruleset.Meant(word)
	switch {
	case !ok || cmd.Flag(option.Name) == nil:
		return ""
	case value == "" || value == "true":
		return option.Name
	case option.Boolean():
		return option.Name + "=" + value
	}
	return option.Name + " " + value
}

// commandsWithFlag names the commands that have a flag, less those under one that has it.
func commandsWithFlag(parent *cobra.Command, flag string) (names []string) {
	for _, cmd := range parent.Commands() {
		if cmd.Flags().Lookup(flag) != nil {
			names = append(names, "`"+strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")+"`")
		} else {
			names = append(names, commandsWithFlag(cmd, flag)...)
		}
	}
	return names
}

// triedCommands lists, for a command, the other words that people try for it.
var triedCommands = map[string]string{
	"play":             "start game sit run blackjack",
	"rules":            "howto how-to-play instructions tutorial",
	"tables":           "table casinos games presets variants",
	"train":            "practice practise drill drills quiz trainer learn",
	"serve":            "server host listen web",
	"join":             "connect client online",
	"account":          "user users player players profile",
	"account create":   "register signup add new",
	"account list":     "ls accounts",
	"account show":     "balance bankroll info whoami",
	"account topup":    "deposit top-up fund rebuy buy-in",
	"account withdraw": "cashout cash-out",
	"account delete":   "remove rm",
	"account password": "passwd",
	"history":          "log hands past",
	"stats":            "statistics results summary",
	"records":          "ranking leaderboard highscores medals",
	"backup create":    "save export",
	"edge":             "odds ev house-edge advantage calc analyze analyse",
	"advise":           "advice hint suggest ask",
	"chart":            "strategy basic basic-strategy indices deviations",
	"sim":              "simulate simulation simulator bench",
}

// meantCommand returns the command that a word is the name of, or is tried for. Those
// under parent come first, and then those of the whole program.
func meantCommand(parent *cobra.Command, word string) (found *cobra.Command) {
	word = strings.ToLower(word)
	named := func(cmd *cobra.Command) bool { return cmd.Name() == word }
	triedFor := func(cmd *cobra.Command) bool {
		path := strings.TrimPrefix(cmd.CommandPath(), cmd.Root().Name()+" ")
		return slices.Contains(strings.Fields(triedCommands[path]), word)
	}
	for _, top := range []*cobra.Command{parent, parent.Root()} {
		for _, matches := range []func(*cobra.Command) bool{named, triedFor} {
			walk(top, func(cmd *cobra.Command) {
				if found == nil && cmd != top && matches(cmd) {
					found = cmd
				}
			})
		}
	}
	return found
}
