package history

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Sentence tells the round in one line for a screen reader:
// "Round 2: your 18 lost, and the dealer had 21. You lost €20.00."
func (e Entry) Sentence() string {
	title := fmt.Sprintf("Round %d", e.Number)
	if e.Practice != 0 {
		title += fmt.Sprintf(", from a %s shoe", e.Practice)
	}
	if e.Returned > 0 {
		return fmt.Sprintf("%s: it was called off, and your stake of %s was returned.", title, e.Returned)
	}
	if e.Incomplete {
		return title + ": it was called off or damaged, so its result is not known."
	}
	var clauses []string
	if e.Insurance > 0 {
		clauses = append(clauses, "you took insurance")
	}
	for _, hand := range e.Hands {
		clauses = append(clauses, handClause(hand))
	}
	dealer := fmt.Sprintf("the dealer had %d", e.Dealer.Total)
	if e.Dealer.Total > 21 {
		dealer = "the dealer bust"
	} else if e.Dealer.Blackjack {
		dealer = "the dealer had a blackjack"
	}
	return fmt.Sprintf("%s: %s, and %s. You %s.", title, strings.Join(clauses, ", "), dealer, wonOrLost(e.Net))
}

func handClause(hand report.Hand) string {
	total := fmt.Sprint(hand.Total)
	if hand.Blackjack {
		total = "blackjack"
	}
	switch hand.Outcome {
	case blackjack.OutcomeBlackjack:
		return "your blackjack won"
	case blackjack.OutcomeEvenMoney:
		return "you took even money"
	case blackjack.OutcomeWin:
		return fmt.Sprintf("your %s won", total)
	case blackjack.OutcomePush:
		return fmt.Sprintf("your %s pushed", total)
	case blackjack.OutcomeLose:
		return fmt.Sprintf("your %s lost", total)
	case blackjack.OutcomeBust:
		return fmt.Sprintf("you bust with %d", hand.Total)
	case blackjack.OutcomeSurrender:
		return fmt.Sprintf("you surrendered %d", hand.Total)
	default:
		return fmt.Sprintf("your %s was %s", total, hand.Outcome)
	}
}

// wonOrLost says a net result with a verb, because a screen reader may skip a sign.
func wonOrLost(net money.Cents) string {
	switch {
	case net > 0:
		return "won " + net.String()
	case net < 0:
		return "lost " + (-net).String()
	default:
		return "broke even"
	}
}

// SentencesWith says all that [Stats.LinesWith] draws, for a screen reader.
// The sentences of section follow the tallies.
func (s *Stats) SentencesWith(section []string) []string {
	lines := s.fundSentences()
	if s.Rounds == 0 {
		return append(lines, "No finished rounds yet.")
	}
	lines = append(lines, s.sentences("Overall")...)
	if s.Practice.Rounds > 0 {
		lines = append(lines, s.Fair.sentences("From a fair shoe")...)
		lines = append(lines, s.Practice.sentences("From a stacked or seeded shoe")...)
	}
	lines = append(lines, section...)
	lines = append(lines, s.balances.sentence())
	return append(lines, s.sittingSentences()...)
}

func (s *Stats) fundSentences() []string {
	lines := []string{fmt.Sprintf("Your deposit and top-ups come to %s.", s.Deposited+s.Withdrawn)}
	if s.Withdrawn != 0 {
		lines = append(lines, fmt.Sprintf("You have withdrawn %s.", s.Withdrawn))
	}
	if s.Rounds > 0 {
		lines = append(lines, fmt.Sprintf("In finished rounds you %s.", wonOrLost(s.Net)))
	}
	if open := s.OpenNet - s.Staked; open != 0 {
		lines = append(lines, fmt.Sprintf("An open round has %s your balance so far.", addedOrTaken(open)))
	}
	if s.Unexplained != 0 {
		lines = append(lines, fmt.Sprintf("Damaged records have %s your balance.", addedOrTaken(s.Unexplained)))
	}
	return append(lines, fmt.Sprintf("Your balance is %s.", s.Balance))
}

func addedOrTaken(change money.Cents) string {
	if change < 0 {
		return "taken " + (-change).String() + " from"
	}
	return "added " + change.String() + " to"
}

// sentences begin with scope, which says which rounds the tally covers.
func (t *Tally) sentences(scope string) []string {
	if t.Rounds == 0 {
		return []string{scope + ", you have played no rounds."}
	}
	return []string{
		fmt.Sprintf("%s, you played %s: you won %s, lost %s and pushed %s, and were dealt %s.", scope, text.Count(t.Rounds, "round"),
			text.Number(t.Wins), text.Number(t.Losses), text.Number(t.Pushes), text.Count(t.Blackjacks, "blackjack")),
		fmt.Sprintf("You wagered %s and %s.", t.Wagered, wonOrLost(t.Net)),
		fmt.Sprintf("Your longest winning streak was %s, and your longest losing streak %s.",
			text.Count(t.WinStreak, "round"), text.Count(t.LossStreak, "round")),
		fmt.Sprintf("Your largest win was %s, your largest loss %s, and your deepest drawdown %s.", t.LargestWin, t.LargestLoss, t.Drawdown),
	}
}

func (c *balanceCurve) sentence() string {
	return fmt.Sprintf("Your balance began at %s. It was highest %s, and lowest %s. After the last round it was %s.",
		c.first.balance, c.highest.phrase(), c.lowest.phrase(), c.last.balance)
}

func (p balancePoint) phrase() string {
	if p.round == 0 {
		return "at the start, at " + p.balance.String()
	}
	return fmt.Sprintf("after round %d, at %s", p.round, p.balance)
}

func (s *Stats) sittingSentences() []string {
	shown := s.lastSittings()
	heading := fmt.Sprintf("You have had %s.", text.Count(len(s.Sittings), "sitting"))
	if len(shown) < len(s.Sittings) {
		heading += fmt.Sprintf(" The last %d follow.", len(shown))
	}
	lines := []string{heading}
	for _, sitting := range shown {
		when := sitting.Start.Local().Format("2 January 2006 at 15:04")
		if sitting.Practice != 0 {
			when += fmt.Sprintf(", from a %s shoe", sitting.Practice)
		}
		lines = append(lines, fmt.Sprintf("On %s, you played %s, won %s and lost %s. You wagered %s and %s, with a drawdown of %s.",
			when, text.Count(sitting.Rounds, "round"), text.Number(sitting.Wins), text.Number(sitting.Losses),
			sitting.Wagered, wonOrLost(sitting.Net), sitting.Drawdown))
	}
	return lines
}
