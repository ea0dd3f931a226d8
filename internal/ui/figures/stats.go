package figures

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Stats is the page of an account's statistics.
type Stats struct{ *coach.Stats }

const (
	// twoColumns is the least width at which parts of the page stand side by side.
	twoColumns = 72
	gutter     = 4
	// The graph takes the rows that are left. It gives up those past usualGraph to the details.
	shortestGraph, usualGraph, tallestGraph = 4, 11, 21
)

// Draw returns the page for a room of that size. The graph and the meters fit the
// height, and the details follow them.
func (s Stats) Draw(width, height int) []string {
	if s.Rounds == 0 {
		return clipped(s.empty(width), width)
	}
	meters, details := s.meters(width), s.details(width)
	const besideGraph = 3 // These rows are its heading, its axis and a blank one.
	left := height - len(meters) - besideGraph
	rows := min(left, max(left-len(details)-1, usualGraph), tallestGraph)
	return clipped(stack(s.graph(width, max(rows, shortestGraph)), meters, details), width)
}

func (s Stats) empty(room int) block {
	width := min(room, 48)
	return stack(
		block{Heading("Statistics", "", width)},
		block{paint.Accent("No finished rounds yet.")},
		paragraph(paint.None, "Play one, and this page will show your balance as a graph, your win rate, and how much of it was luck.", width),
		labelled(s.funds(), width))
}

func (s Stats) graph(width, rows int) block {
	g := graph{rounds: s.Rounds, after: s.NetAfter}
	moved := s.Deposited != s.FirstDeposit() || s.Withdrawn != 0
	if !moved && s.Unexplained == 0 {
		g.start = s.FirstDeposit()
	}
	plot, showsBalance := g.draw(width, rows)
	title := "Winnings"
	if showsBalance {
		title = "Balance"
	}
	net := paint.Dim("Net ") + paint.Net(s.Net)
	both := paint.Dim("Balance ") + paint.Accent(s.Balance.Short()) + "  " + net
	long := title + " over " + text.Count(s.Rounds, "round")
	choices := [][2]string{{long, both}, {long, net}, {title, net}}
	if moved && s.Withdrawn == 0 {
		choices = slices.Insert(choices, 0, [2]string{long + ", top-ups left out", both})
	}
	for _, choice := range choices {
		if text.Width(choice[0]+choice[1])+len(" - ") <= width {
			return slices.Concat(block{Heading(choice[0], choice[1], width)}, plot)
		}
	}
	return slices.Concat(block{paint.Bold(title)}, plot)
}

func (s Stats) meters(width int) block {
	if width < twoColumns {
		return stack(slices.Concat(s.winRate().draw(width, true), s.decisions().draw(width, true)), s.luck(width))
	}
	half := (width - gutter) / 2
	rest := width - gutter - half
	return slices.Concat(beside(gutter,
		stack(s.winRate().draw(half, false), s.decisions().draw(half, false)),
		stack(s.luck(rest), paragraph(paint.None, s.verdict(), rest)),
	), paragraph(paint.Info, s.caveats(), width))
}

func (s Stats) winRate() meter {
	return meter{title: "Win rate", figure: percent(s.Wins, s.Rounds), shares: []share{
		{s.Wins, "won", paint.Green}, {s.Pushes, "pushed", paint.Dim}, {s.Losses, "lost", paint.Red},
	}}
}

func (s Stats) decisions() meter {
	m := meter{title: "Right decisions", figure: "?"}
	switch {
	case s.Decisions > 0:
		right := s.Decisions - s.Wrong
		m.figure = percent(right, s.Decisions)
		m.shares = []share{{right, "right", paint.Green}, {s.Wrong, "wrong", paint.Red}}
		if s.Unpriced > 0 {
			m.remark = "so far"
		}
	case s.Unpriced > 0:
		m.remark = "Not yet priced"
	default:
		m.remark = "None to judge yet"
	}
	return m
}

func (s Stats) luck(width int) block {
	edge := "House's edge"
	if s.Edge > 0 {
		edge = "Your edge"
	}
	luck := "Luck"
	if s.Unpriced > 0 {
		luck = "Luck, not final"
	}
	return slices.Concat(block{Heading("Luck against skill", "", width)}, gainBars([]gain{
		{label: luck, amount: s.Luck},
		{label: "Your mistakes", amount: s.Mistakes, unknown: s.Unpriced > 0 && s.Mistakes == 0},
		{label: edge, amount: s.Edge},
	}, width))
}

// verdict says in plain words what the bars of luck show.
func (s Stats) verdict() string {
	if s.Unpriced > 0 {
		return fmt.Sprintf("Not yet priced: %s. Any mistakes there pass for luck.", text.Count(s.Unpriced, "round"))
	}
	luck := "The cards have run as expected"
	switch {
	case s.Luck > 0:
		luck = "The cards have been kind to you"
	case s.Luck < 0:
		luck = "The cards have run against you"
	}
	switch {
	case s.Decisions == 0:
		return luck + "."
	case s.Wrong == 0:
		return luck + ", and you have made no mistake."
	}
	return fmt.Sprintf("%s. Without mistakes you would expect to have %s more.", luck, (-s.Mistakes).Short())
}

// caveats names the rounds that the figures do not do justice to.
func (s Stats) caveats() (notes string) {
	if s.Practice.Rounds > 0 {
		notes += fmt.Sprintf("Known cards: %s, net %s. ", text.Count(s.Practice.Rounds, "round"), signed(s.Practice.Net))
	}
	return notes + s.WithoutOdds()
}
