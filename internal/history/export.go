package history

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Format is a way to write rounds out.
type Format uint8

// The formats.
const (
	Text Format = iota
	CSV
	JSON
)

var formatNames = enum.Names[Format]{"text", "csv", "json"}

func (f Format) String() string { return formatNames.Name(f) }

// UnmarshalText reads a name, in any letter case.
func (f *Format) UnmarshalText(name []byte) error { return formatNames.Set(f, string(name)) }

// Export writes rounds to w as they are read, so that its memory does not grow with them.
func Export(w io.Writer, rounds iter.Seq2[*Round, error], format Format) error {
	out := bufio.NewWriter(w)
	write := map[Format]func(*bufio.Writer, Entry, bool) error{Text: writeText, CSV: writeCSV, JSON: writeJSON}[format]
	first := true
	for round, err := range rounds {
		if err == nil {
			err = write(out, round.Entry(), first)
		}
		first = false
		if err != nil {
			_ = out.Flush() // The rounds before the fault are still worth having.
			return err
		}
	}
	switch {
	case first:
		fmt.Fprintln(out, map[Format]string{Text: lang.Text("No finished rounds yet."), CSV: csvHeader, JSON: "[]"}[format])
	case format == JSON:
		fmt.Fprintln(out, "\n]")
	}
	return out.Flush()
}

func writeJSON(w *bufio.Writer, e Entry, first bool) error {
	encoded, err := json.Marshal(e)
	if err != nil {
		return err
	}
	lead := ","
	if first {
		lead = "["
	}
	_, err = fmt.Fprintf(w, "%s\n%s", lead, encoded)
	return err
}

func writeText(w *bufio.Writer, e Entry, first bool) error {
	// The columns of money widen with the room that a language gives the euro's sign.
	sign := text.Width(lang.Euros(""))
	row := func(number, when, net, balance, hands string) error {
		_, err := fmt.Fprintf(w, "%6s  %-16s %*s %*s  %s\n", number, when, 9+sign, net, 12+sign, balance, hands)
		return err
	}
	if first {
		// A writer that has failed fails again at the next row.
		_ = row(lang.Text("Round"), lang.Text("When"), lang.Text("Net"), lang.Text("Balance"), lang.Text("Hands v dealer"))
	}
	summary := e.Summary()
	if e.Insurance > 0 {
		summary = lang.Sprintf("%s, insured", summary)
	}
	if e.Practice != 0 {
		summary += " (" + e.Practice.Name() + ")"
	}
	return row(strconv.Itoa(e.Number), Stamp(e.Time), e.NetText(), e.Balance.String(), summary)
}

// Stamp writes a time to the minute, in the local zone.
func Stamp(t time.Time) string {
	return t.Local().Format(lang.Text("{Go time layout}2006-01-02 15:04"))
}

const csvHeader = "round,time,table,rules,practice,wagered,insurance,net,balance,hands,totals,outcomes,dealer,dealer_total"

func writeCSV(w *bufio.Writer, e Entry, first bool) error {
	if first {
		fmt.Fprintln(w, csvHeader)
	}
	spaced := func(cards []deck.Card) string { return strings.ReplaceAll(Join(cards), ",", " ") }
	var hands, totals, outcomes []string
	for _, hand := range e.Hands {
		hands = append(hands, spaced(hand.Cards))
		totals = append(totals, strconv.Itoa(hand.Total))
		outcomes = append(outcomes, hand.Outcome.String())
	}
	rules := ""
	if e.Rules != nil {
		rules = ruleset.Encode(blackjack.Rules(*e.Rules))
	}
	// csv.NewWriter keeps a bufio.Writer as it is, so there is nothing to flush.
	return csv.NewWriter(w).Write([]string{
		strconv.Itoa(e.Number), e.Time.Format(time.RFC3339), text.EscapeFormula(e.Table), rules, e.Practice.String(),
		e.Wagered.Decimal(), e.Insurance.Decimal(), e.Net.Decimal(), e.Balance.Decimal(),
		strings.Join(hands, " | "), strings.Join(totals, " | "), strings.Join(outcomes, " | "),
		spaced(e.Dealer.Cards), strconv.Itoa(e.Dealer.Total),
	})
}
