// Package ruleset is the table of a blackjack table's options. Each option is one
// row of [Options], which gives its name, values, default and words, and says which
// of the fast engines model it. Flags, table files, journals, JSON, shorthand and
// descriptions are all made from those rows.
package ruleset

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

type rules = blackjack.Rules

// Options has a row for every field of [blackjack.Rules]. A new row goes last,
// and its default is the way that the game was played before it.
var Options = []Option{
	{
		Name: "decks", Title: "Decks", About: "decks in the shoe", Default: "1", ModelledBy: Analyzer | Simulator,
		field:  number(1, mostDecks, func(r *rules) *int { return &r.Decks }),
		phrase: func(r rules) string { return text.Count(r.Decks, "deck") },
		place:  inHeadline, explained: true,
		short:   shorthand{unnamed: "6", always: true, terms: terms("1D=1", "2D=2", "3D=3", "4D=4", "5D=5", "6D=6", "7D=7", "8D=8", "SD=1", "DD=2")},
		triedAs: terms("deck", "num-decks", "number-of-decks", "shoe", "packs", "single-deck=1", "double-deck=2"),
	},
	{
		Name: "soft17", Title: "Dealer on soft 17", About: "what the dealer does on soft 17", Default: "hit", ModelledBy: Analyzer | Simulator,
		field: either("hit", "stand", func(r *rules) *bool { return &r.HitSoft17 }).
			alsoTaking(map[string]string{"h17": "hit", "s17": "stand"}),
		phrase: func(r rules) string { return say(r.HitSoft17, "dealer hits soft 17", "dealer stands on soft 17") },
		place:  inHeadline, explained: true,
		short:   shorthand{unnamed: "stand", always: true, terms: terms("H17=hit", "S17=stand")},
		triedAs: terms("dealer", "soft-17", "hit-soft-17=hit", "hit-soft17=hit", "dealer-hits-soft-17=hit", "stand-soft-17=stand"),
	},
	{
		Name: "payout", Title: "Blackjack pays", About: "what a blackjack pays", Default: "3:2", ModelledBy: Analyzer | Simulator,
		field: named([]string{"3:2", "6:5", "1:1", "7:5", "2:1"}, func(r *rules) enumerated { return &r.Payout }).asOdds().
			alsoTaking(map[string]string{"even": "1:1", "evens": "1:1", "even money": "1:1", "even-money": "1:1"}), //lang:english These are read from flags and files.
		phrase: func(r rules) string { return lang.Sprintf("blackjack pays %s", r.Payout) },
		place:  valueInHeadline, leadsChanges: true, explained: true,
		short:   shorthand{unnamed: "3:2", figure: func(value string) string { return value }},
		triedAs: terms("blackjack", "blackjack-pays", "blackjack-payout", "bj", "bj-pays", "bj-payout", "pays", "odds"),
	},
	{
		Name: "double", Title: "Double on", About: "which totals may double", Default: "any", ModelledBy: Analyzer | Simulator,
		field: named([]string{"any", "9-11", "10-11"}, func(r *rules) enumerated { return &r.Double }),
		phrase: func(r rules) string {
			if r.Double != blackjack.DoubleAny {
				return lang.Sprintf("{rule}double %s", r.Double)
			}
			return say(r.DoubleAnyCards, "double on any hand", "double any two cards")
		},
		explained: true,
		short:     shorthand{unnamed: "any", terms: terms("DOA=any", "DA2=any", "D9=9-11", "D10=10-11")},
		triedAs:   terms("double-on", "double-down", "doubling", "reno=10-11"),
	},
	{
		Name: "das", Title: "Double after split", About: "double after a split", Default: "true", ModelledBy: Analyzer | Simulator,
		field:     boolean(func(r *rules) *bool { return &r.DoubleAfterSplit }),
		phrase:    func(r rules) string { return say(r.DoubleAfterSplit, "double after split", "no double after split") },
		moot:      func(r rules) bool { return r.MaxHands == 1 },
		explained: true,
		short:     shorthand{unnamed: "false", terms: terms("DAS=true", "NDAS=false")},
		triedAs:   terms("double-after-split", "double-after-splitting", "nodas=false"),
	},
	{
		Name: "max-hands", Title: "Hands by splitting", About: "hands that splits may make", Default: "4", ModelledBy: Analyzer | Simulator,
		field: number(1, 4, func(r *rules) *int { return &r.MaxHands }),
		phrase: func(r rules) string {
			return pick(r.MaxHands == 1, lang.Text("no splitting"), lang.Sprintf("split to %d hands", r.MaxHands))
		},
		explained: true,
		short:     shorthand{unnamed: "4", terms: terms("SP1=1", "SP2=2", "SP3=3", "SP4=4")},
		triedAs:   terms("hands", "split", "splits", "max-splits", "resplit", "resplits", "split-to", "no-split=1"),
	},
	{
		Name: "resplit-aces", Title: "Resplit aces", About: "split aces may be split again", Default: "true", ModelledBy: Analyzer | Simulator,
		field:     boolean(func(r *rules) *bool { return &r.ResplitAces }),
		phrase:    func(r rules) string { return say(r.ResplitAces, "resplit of aces", "no resplit of aces") },
		moot:      func(r rules) bool { return r.MaxHands <= 2 },
		explained: true,
		short:     shorthand{unnamed: "false", terms: terms("RSA=true", "NRSA=false")},
		triedAs:   terms("re-split-aces", "split-aces"),
	},
	{
		Name: "hit-split-aces", Title: "Hit split aces", About: "split aces play like other hands", Default: "false", ModelledBy: Analyzer | Simulator,
		field:     boolean(func(r *rules) *bool { return &r.HitSplitAces }),
		phrase:    func(r rules) string { return say(r.HitSplitAces, "hit split aces", "one card to split aces") },
		moot:      func(r rules) bool { return r.MaxHands == 1 },
		rare:      true,
		explained: true,
		short:     shorthand{unnamed: "false", terms: terms("HSA=true", "NHSA=false")},
		triedAs:   terms("hit-aces", "draw-split-aces"),
	},
	{
		Name: "surrender", Title: "Surrender", About: "giving up half the bet", Default: "none", ModelledBy: Analyzer | Simulator,
		field:  named([]string{"none", "late", "early", "early-ten"}, func(r *rules) enumerated { return &r.Surrender }),
		phrase: surrenderPhrase,
		place:  secondDetail, explained: true,
		short:   shorthand{unnamed: "none", terms: terms("NS=none", "LS=late", "ES=early", "ES10=early-ten")},
		triedAs: terms("late-surrender=late", "early-surrender=early", "no-surrender=none"),
	},
	{
		Name: "hole-card", Title: "Hole card", About: "the dealer's second card", Default: "peek", ModelledBy: Analyzer | Simulator,
		field: listed([]string{"none", "peek", "obo"}, holeCard, setHoleCard),
		phrase: func(r rules) string {
			phrase := say(r.NoHoleCard, "no hole card", "dealer peeks")
			return pick(r.OriginalBetsOnly, lang.Sprintf("%s (original bets only)", phrase), phrase)
		},
		place: firstDetail, explained: true,
		short:   shorthand{unnamed: "peek", terms: append(terms("PEEK=peek", "ENHC=none"), term{word: "OBO", value: "obo", narrows: "none"})},
		triedAs: terms("dealer-peek=peek", "dealer-peeks=peek", "no-peek=none", "no-hole-card=none", "nhc=none", "european=none"),
	},
	{
		// The analyzer values one round from a given shoe, so it is right at any penetration.
		Name: "penetration", Title: "Percent dealt", About: "percent of the shoe dealt before a shuffle", Default: "75", ModelledBy: Analyzer | Simulator,
		field: percent(func(r *rules) *int { return &r.Penetration }).alsoTaking(map[string]string{"csm": "0"}),
		phrase: func(r rules) string {
			return pick(r.Penetration == 0, lang.Text("shuffled every round"), lang.Sprintf("%d%% dealt", r.Penetration))
		},
		explained: true,
		short:     shorthand{unnamed: "75", terms: terms("CSM=0"), figure: func(value string) string { return value + "%" }},
		triedAs:   terms("pen", "cut", "cut-card", "depth", "shuffle", "reshuffle", "shuffle-at"),
	},
	{
		Name: "double-any-cards", Title: "Double after a hit", About: "a hand may double after hitting", Default: "false", ModelledBy: Analyzer | Simulator,
		field:  boolean(func(r *rules) *bool { return &r.DoubleAnyCards }),
		phrase: func(r rules) string { return say(r.DoubleAnyCards, "double after hitting", "no double after hitting") },
		rare:   true, follows: "double", explained: true,
		short:   shorthand{unnamed: "false", terms: terms("DAN=true")},
		triedAs: terms("double-after-hit", "double-any-number"),
	},
}

func surrenderPhrase(r rules) string {
	switch r.Surrender {
	case blackjack.SurrenderNone:
		return lang.Text("no surrender")
	case blackjack.SurrenderEarlyTen:
		return lang.Text("early surrender (not against an ace)")
	default:
		return say(r.Surrender == blackjack.SurrenderLate, "late surrender", "early surrender")
	}
}

// holeCard is the one option that stands for two fields of the rules.
func holeCard(r rules) string {
	return pick(r.OriginalBetsOnly, "obo", pick(r.NoHoleCard, "none", "peek"))
}

func setHoleCard(r *rules, value string) bool {
	if value != "peek" && value != "none" && value != "obo" {
		return false
	}
	r.NoHoleCard = value != "peek"
	r.OriginalBetsOnly = value == "obo"
	return true
}
