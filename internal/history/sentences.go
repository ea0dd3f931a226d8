package history

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Sentence tells the round in one line for a screen reader:
// "Round 2: your 18 lost, and the dealer had 21. You lost €20.00."
func (e Entry) Sentence() string {
	title := lang.Sprintf("Round %d", e.Number)
	if e.Practice != 0 {
		title = lang.Sprintf("%s, from a %s shoe", title, e.Practice.Name())
	}
	if e.Returned > 0 {
		return lang.Sprintf("%s: it was called off, and your stake of %s was returned.", title, e.Returned)
	}
	if e.Incomplete {
		return lang.Sprintf("%s: it was called off or damaged, so its result is not known.", title)
	}
	var clauses []string
	if e.Insurance > 0 {
		clauses = append(clauses, lang.Text("you took insurance"))
	}
	for _, hand := range e.Hands {
		clauses = append(clauses, handClause(hand))
	}
	dealer := lang.Sprintf("the dealer had %d", e.Dealer.Total)
	if e.Dealer.Total > 21 {
		dealer = lang.Text("the dealer bust")
	} else if e.Dealer.Blackjack {
		dealer = lang.Text("the dealer had a blackjack")
	}
	return lang.Sprintf("%s: %s, and %s. You %s.", title, strings.Join(clauses, ", "), dealer, wonOrLost(e.Net))
}

func handClause(hand report.Hand) string {
	total := fmt.Sprint(hand.Total)
	if hand.Blackjack {
		total = outcomeName(blackjack.OutcomeBlackjack)
	}
	switch hand.Outcome {
	case blackjack.OutcomeBlackjack:
		return lang.Text("your blackjack won")
	case blackjack.OutcomeEvenMoney:
		return lang.Text("you took even money")
	case blackjack.OutcomeWin:
		return lang.Sprintf("your %s won", total)
	case blackjack.OutcomePush:
		return lang.Sprintf("your %s pushed", total)
	case blackjack.OutcomeLose:
		return lang.Sprintf("your %s lost", total)
	case blackjack.OutcomeBust:
		return lang.Sprintf("you bust with %d", hand.Total)
	case blackjack.OutcomeSurrender:
		return lang.Sprintf("you surrendered %d", hand.Total)
	default:
		return lang.Sprintf("your %s was %s", total, outcomeName(hand.Outcome))
	}
}

// wonOrLost says a net result with a verb, because a screen reader may skip a sign.
func wonOrLost(net money.Cents) string {
	switch {
	case net > 0:
		return lang.Sprintf("{you}won %s", net)
	case net < 0:
		return lang.Sprintf("{you}lost %s", -net)
	default:
		return lang.Text("{you}broke even")
	}
}

// SentencesWith says all that [Stats.LinesWith] draws, for a screen reader.
// The sentences of section follow the tallies.
func (s *Stats) SentencesWith(section []string) []string {
	lines := s.fundSentences()
	if s.Rounds == 0 {
		return append(lines, lang.Text("No finished rounds yet."))
	}
	lines = append(lines, s.sentences(lang.Text("Overall"))...)
	if s.Practice.Rounds > 0 {
		lines = append(lines, s.Fair.sentences(lang.Text("From a fair shoe"))...)
		lines = append(lines, s.Practice.sentences(lang.Text("From a stacked or seeded shoe"))...)
	}
	lines = append(lines, section...)
	lines = append(lines, s.balances.sentence())
	return append(lines, s.sittingSentences()...)
}

func (s *Stats) fundSentences() []string {
	lines := []string{lang.Sprintf("Your deposit and top-ups come to %s.", s.Deposited+s.Withdrawn)}
	if s.Withdrawn != 0 {
		lines = append(lines, lang.Sprintf("You have withdrawn %s.", s.Withdrawn))
	}
	if s.Rounds > 0 {
		lines = append(lines, lang.Sprintf("In finished rounds you %s.", wonOrLost(s.Net)))
	}
	if open := s.OpenNet - s.Staked; open > 0 {
		lines = append(lines, lang.Sprintf("An open round has added %s to your balance so far.", open))
	} else if open < 0 {
		lines = append(lines, lang.Sprintf("An open round has taken %s from your balance so far.", -open))
	}
	if s.Unexplained > 0 {
		lines = append(lines, lang.Sprintf("Damaged records have added %s to your balance.", s.Unexplained))
	} else if s.Unexplained < 0 {
		lines = append(lines, lang.Sprintf("Damaged records have taken %s from your balance.", -s.Unexplained))
	}
	return append(lines, lang.Sprintf("Your balance is %s.", s.Balance))
}

// sentences begin with scope, which says which rounds the tally covers.
func (t *Tally) sentences(scope string) []string {
	if t.Rounds == 0 {
		return []string{lang.Sprintf("%s, you have played no rounds.", scope)}
	}
	return []string{
		lang.Sprintf("%s, you played %s: you won %s, lost %s and pushed %s, and were dealt %s.", scope, text.Count(t.Rounds, "round"),
			text.Number(t.Wins), text.Number(t.Losses), text.Number(t.Pushes), text.Count(t.Blackjacks, "blackjack")),
		lang.Sprintf("You wagered %s and %s.", t.Wagered, wonOrLost(t.Net)),
		lang.Sprintf("Your longest winning streak was %s, and your longest losing streak %s.",
			text.Count(t.WinStreak, "round"), text.Count(t.LossStreak, "round")),
		lang.Sprintf("Your largest win was %s, your largest loss %s, and your deepest drawdown %s.", t.LargestWin, t.LargestLoss, t.Drawdown),
	}
}

func (c *balanceCurve) sentence() string {
	return lang.Sprintf("Your balance began at %s. It was highest %s, and lowest %s. After the last round it was %s.",
		c.first.balance, c.highest.phrase(), c.lowest.phrase(), c.last.balance)
}

func (p balancePoint) phrase() string {
	if p.round == 0 {
		return lang.Sprintf("at the start, at %s", p.balance)
	}
	return lang.Sprintf("after round %d, at %s", p.round, p.balance)
}

func (s *Stats) sittingSentences() []string {
	shown := s.lastSittings()
	heading := lang.Sprintf("You have had %s.", text.Count(len(s.Sittings), "sitting"))
	if len(shown) < len(s.Sittings) {
		heading += " " + lang.Sprintf("The last %d follow.", len(shown))
	}
	lines := []string{heading}
	for _, sitting := range shown {
		when := sitting.Start.Local().Format(lang.Text("{Go time layout}2 January 2006 at 15:04"))
		if sitting.Practice != 0 {
			when = lang.Sprintf("%s, from a %s shoe", when, sitting.Practice.Name())
		}
		lines = append(lines, lang.Sprintf("On %s, you played %s, won %s and lost %s. You wagered %s and %s, with a drawdown of %s.",
			when, text.Count(sitting.Rounds, "round"), text.Number(sitting.Wins), text.Number(sitting.Losses),
			sitting.Wagered, wonOrLost(sitting.Net), sitting.Drawdown))
	}
	return lines
}
