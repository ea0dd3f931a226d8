package figures

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/lang"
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
		block{Heading(lang.Text("Statistics"), "", width)},
		block{paint.Accent(lang.Text("No finished rounds yet."))},
		paragraph(paint.None, lang.Text("Play one, and this page will show your balance as a graph, your win rate, and how much of it was luck."), width),
		labelled(s.funds(), width))
}

func (s Stats) graph(width, rows int) block {
	g := graph{rounds: s.Rounds, after: s.NetAfter}
	moved := s.Deposited != s.FirstDeposit() || s.Withdrawn != 0
	if !moved && s.Unexplained == 0 {
		g.start = s.FirstDeposit()
	}
	plot, showsBalance := g.draw(width, rows)
	title := lang.Text("Winnings")
	if showsBalance {
		title = lang.Text("Balance")
	}
	net := paint.Dim(lang.Text("Net")+" ") + paint.Net(s.Net)
	both := paint.Dim(lang.Text("Balance")+" ") + paint.Accent(s.Balance.Short()) + "  " + net
	long := lang.Sprintf("%s over %s", title, text.Count(s.Rounds, "round"))
	choices := [][2]string{{long, both}, {long, net}, {title, net}}
	if moved && s.Withdrawn == 0 {
		choices = slices.Insert(choices, 0, [2]string{lang.Sprintf("%s, top-ups left out", long), both})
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
	return meter{title: lang.Text("Win rate"), figure: percent(s.Wins, s.Rounds), shares: []share{
		{s.Wins, lang.Plural(s.Wins, "{share}won", "won"), paint.Green},
		{s.Pushes, lang.Plural(s.Pushes, "{share}pushed", "pushed"), paint.Dim},
		{s.Losses, lang.Plural(s.Losses, "{share}lost", "lost"), paint.Red},
	}}
}

func (s Stats) decisions() meter {
	m := meter{title: lang.Text("Right decisions"), figure: "?"}
	switch {
	case s.Decisions > 0:
		right := s.Decisions - s.Wrong
		m.figure = percent(right, s.Decisions)
		m.shares = []share{
			{right, lang.Plural(right, "{share}right", "right"), paint.Green},
			{s.Wrong, lang.Plural(s.Wrong, "{share}wrong", "wrong"), paint.Red},
		}
		if s.Unpriced > 0 {
			m.remark = lang.Text("so far")
		}
	case s.Unpriced > 0:
		m.remark = lang.Text("Not yet priced")
	default:
		m.remark = lang.Text("None to judge yet")
	}
	return m
}

func (s Stats) luck(width int) block {
	edge := lang.Text("House's edge")
	if s.Edge > 0 {
		edge = lang.Text("Your edge")
	}
	luck := lang.Text("Luck")
	if s.Unpriced > 0 {
		luck = lang.Text("Luck, not final")
	}
	return slices.Concat(block{Heading(lang.Text("Luck against skill"), "", width)}, gainBars([]gain{
		{label: luck, amount: s.Luck},
		{label: lang.Text("Your mistakes"), amount: s.Mistakes, unknown: s.Unpriced > 0 && s.Mistakes == 0},
		{label: edge, amount: s.Edge},
	}, width))
}

// verdict says in plain words what the bars of luck show.
func (s Stats) verdict() string {
	if s.Unpriced > 0 {
		return lang.Sprintf("Not yet priced: %s. Any mistakes there pass for luck.", text.Count(s.Unpriced, "round"))
	}
	luck := lang.Text("The cards have run as expected")
	switch {
	case s.Luck > 0:
		luck = lang.Text("The cards have been kind to you")
	case s.Luck < 0:
		luck = lang.Text("The cards have run against you")
	}
	switch {
	case s.Decisions == 0:
		return luck + "."
	case s.Wrong == 0:
		return lang.Sprintf("%s, and you have made no mistake.", luck)
	}
	return lang.Sprintf("%s. Without mistakes you would expect to have %s more.", luck, (-s.Mistakes).Short())
}

// caveats names the rounds that the figures do not do justice to.
func (s Stats) caveats() (notes string) {
	if s.Practice.Rounds > 0 {
		notes += lang.Sprintf("Known cards: %s, net %s.", text.Count(s.Practice.Rounds, "round"), signed(s.Practice.Net)) + " "
	}
	return notes + s.WithoutOdds()
}
