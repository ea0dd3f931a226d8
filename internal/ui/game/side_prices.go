package game

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// sidePrice is what a side bet is worth, in words.
type sidePrice struct {
	// edge is as plain lines have it, and note is the same for a screen.
	edge string
	note edgeWords
	pays string
}

func (p sidePrice) sentences() string { return text.Sentence(p.edge) + " " + p.pays }

// serverPrice words what a shared table's server says of one of its side bets.
func serverPrice(v table.View, name string) sidePrice {
	for _, side := range v.Room.Terms.SideTerms {
		if side.Name != name || side.EVPercent == nil {
			continue
		}
		edge := script.SideEdge{EVPercent: *side.EVPercent}
		for _, payout := range side.Payouts {
			edge.Payouts = append(edge.Payouts, script.Payout{Name: payout.Name, Odds: payout.Odds})
		}
		return wordPrice(edge)
	}
	unpriced := lang.Text("paid by the server's script")
	return sidePrice{edge: unpriced, note: edgeWords{full: unpriced}}
}

// priceSides prices the side bets of the next round. Without sources, they are a server's.
func priceSides(ctx context.Context, sources []script.Source, v table.View) (prices []sidePrice) {
	for _, name := range v.SideBets {
		prices = append(prices, serverPrice(v, name))
	}
	for i, source := range sources {
		prices[i] = priceSide(ctx, source, v.Next.Rules)
	}
	return prices
}

func priceSide(ctx context.Context, source script.Source, rules blackjack.Rules) sidePrice {
	unknown := unknownEdge.String()
	edge, err := script.SideBetEdge(ctx, source, rules)
	if err != nil {
		if !errors.Is(err, ruleset.ErrNotModelled) {
			err = fault.New("script error: %w", err)
		}
		return sidePrice{edge: unknown, note: edgeWords{full: unknown}, pays: prompt.Explain(err).Full}
	}
	return wordPrice(edge)
}

func wordPrice(edge script.SideEdge) sidePrice {
	favours := lang.Sprintf("edge: %s", analysis.Favours(edge.EVPercent))
	return sidePrice{edge: favours, note: edgePhrase(edge.EVPercent), pays: wordPayouts(edge.Payouts)}
}

func wordPayouts(payouts []script.Payout) string {
	var pays []string
	for _, payout := range payouts {
		pays = append(pays, words.ScriptReason(payout.Name)+" "+payout.Odds)
	}
	return lang.Sprintf("Pays: %s.", strings.Join(pays, ", "))
}

// paysAtOnce returns what a side bet pays, if that is known without pricing it. Of the shipped
// ones only 21+3 is slow to price, as it reads the up card. A test holds this to its script.
func paysAtOnce(source script.Source) string {
	if shipped, err := script.Read("21+3"); err != nil || shipped.Text != source.Text {
		return ""
	}
	var payouts []script.Payout
	for _, name := range []lang.Phrase{"Flush", "Straight", "Straight flush", "Three of a kind"} {
		payouts = append(payouts, script.Payout{Name: name.English(), Odds: "9:1"})
	}
	return wordPayouts(payouts)
}

// sideQuote is a price that may still be being worked out.
type sideQuote struct {
	// done is closed once price has no more to wait for.
	done  <-chan struct{}
	price func() sidePrice
	// pays is what [paysAtOnce] knows meanwhile.
	pays string
}

func ownQuote(ctx context.Context, source script.Source, rules blackjack.Rules) *sideQuote {
	return &sideQuote{
		done: script.QuoteSideBet(source, rules).Done(), pays: paysAtOnce(source),
		price: func() sidePrice { return priceSide(ctx, source, rules) },
	}
}

func serverQuote(v table.View, name string) *sideQuote {
	done := make(chan struct{})
	close(done)
	return &sideQuote{done: done, price: func() sidePrice { return serverPrice(v, name) }}
}

// soFar returns as much of the price as is known.
func (q *sideQuote) soFar() sidePrice {
	if isClosed(q.done) {
		return q.price()
	}
	return sidePrice{note: edgeWords{full: workingOutEdge.String()}, pays: q.pays}
}

// soon is soFar, after a short wait if the payouts are not known yet.
func (q *sideQuote) soon(clock clockwork.Clock) sidePrice {
	const patience = 2 * time.Second
	if q.pays != "" {
		return q.soFar()
	}
	select {
	case <-q.done:
		return q.price()
	case <-clock.After(patience):
		return sidePrice{pays: lang.Text("What it pays is still being worked out: the list will say.")}
	}
}

// nextQuote returns what a list should wait for, or nil. Missing payouts come before a missing edge.
func nextQuote(quotes []*sideQuote) (pending <-chan struct{}) {
	for _, q := range quotes {
		switch {
		case isClosed(q.done):
		case q.pays == "":
			return q.done
		default:
			pending = q.done
		}
	}
	return pending
}
