package words

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// shippedTitles names the challenge's table and the shipped house rules.
// Side bets keep the names that casinos give them everywhere.
var shippedTitles = map[string]lang.Phrase{
	"challenge":         "Challenge",
	"dealer-22-pushes":  "Dealer 22 Pushes",
	"five-card-charlie": "Five Card Charlie",
	"seven-seven-seven": "Seven Seven Seven",
}

// shippedReasons has all that the shipped scripts say. A reason is stored and sent in English.
var shippedReasons = []lang.Phrase{
	"Straight flush", "Straight", "Three of a kind", "Flush",
	"Any 20", "Suited 20", "Matched 20", "Queens of hearts", "Queens of hearts, dealer blackjack",
	"Perfect pair", "Coloured pair", "Mixed pair",
	"Dealer 22 pushes", "Five-card Charlie", "Three sevens pay 3:2",
}

// ScriptReason returns what scripts say of a ruling or a payout, safe to show. The shipped
// scripts' words are in the player's language, and any others are as their author wrote them.
func ScriptReason(why string) string {
	const betweenScripts = "; "
	reasons := strings.Split(text.Safe(why), betweenScripts)
	for i, reason := range reasons {
		if slices.Contains(shippedReasons, lang.Phrase(reason)) {
			reasons[i] = lang.Text(reason)
		}
	}
	return strings.Join(reasons, betweenScripts)
}
