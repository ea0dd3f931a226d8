package figures

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	habitsShown   = 5
	sittingsShown = 5
)

// details is all that follows the graph and the meters.
func (s Stats) details(width int) block {
	if width < twoColumns {
		return stack(paragraph(paint.None, s.verdict(), width), paragraph(paint.Info, s.caveats(), width),
			s.habits(width), s.money(width), s.extremes(width), s.sittings(width))
	}
	half := (width - gutter) / 2
	rest := width - gutter - half
	const roomyHalf = 54
	if half < roomyHalf {
		return stack(s.habits(width), beside(gutter, s.money(half), s.extremes(rest)), s.sittings(width))
	}
	return stack(beside(gutter, s.habits(half), s.extremes(rest)), beside(gutter, s.money(half), s.sittings(rest)))
}

// A figure is a label and its value.
type figure struct{ label, value string }

func labelled(figures []figure, width int) (lines block) {
	for _, f := range figures {
		lines = append(lines, spread(paint.Dim(f.label), f.value, width))
	}
	return lines
}

func (s Stats) funds() []figure {
	figures := []figure{{lang.Text("Deposit and top-ups"), (s.Deposited + s.Withdrawn).String()}}
	optional := func(label string, amount money.Cents) {
		if amount != 0 {
			figures = append(figures, figure{label, amount.Signed()})
		}
	}
	optional(lang.Text("Withdrawn"), -s.Withdrawn)
	figures = append(figures, figure{lang.Text("Net winnings"), paint.Net(s.Net)})
	optional(lang.Text("Open round"), s.OpenNet-s.Staked)
	optional(lang.Text("Damaged records"), s.Unexplained)
	return append(figures, figure{lang.Text("Balance"), paint.Accent(s.Balance.String())})
}

func (s Stats) money(width int) block {
	figures := append(s.funds(), figure{lang.Text("Wagered in all"), s.Wagered.String()})
	return slices.Concat(block{Heading(lang.Text("Money"), "", width)}, labelled(figures, width))
}

func (s Stats) extremes(width int) block {
	return slices.Concat(block{Heading(lang.Text("Extremes"), "", width)}, labelled([]figure{
		{lang.Text("Blackjacks"), text.Number(s.Blackjacks)},
		{lang.Text("Longest streaks"), lang.Sprintf("{streaks}%d won, %d lost", s.WinStreak, s.LossStreak)},
		{lang.Text("Largest win"), s.LargestWin.Short()},
		{lang.Text("Largest loss"), s.LargestLoss.Short()},
		{lang.Text("Deepest fall"), s.Drawdown.Short()},
	}, width))
}

func (s Stats) habits(width int) block {
	lines := block{Heading(lang.Text("Costliest habits"), "", width)}
	habits := s.Costliest(habitsShown)
	var doings, remedies, costs block
	for _, m := range habits {
		doings = append(doings, m.Doing()+paint.Dim(" ×"+text.Number(m.Times)))
		remedies = append(remedies, paint.Info(lang.Sprintf("%s instead", m.Remedy())))
		costs = append(costs, paint.Red((-m.Cost).Signed()))
	}
	rows := beside(1, doings, remedies)
	for i, row := range rows {
		if widthOf(rows)+widthOf(costs) < width {
			lines = append(lines, spread(row, costs[i], width))
		} else {
			lines = append(lines, text.Truncate(text.Plain(doings[i]), width), spread("  "+remedies[i], costs[i], width))
		}
	}
	switch {
	case len(habits) > 0:
	case s.Unpriced > 0:
		lines = append(lines, paint.Dim(lang.Text("Not yet priced")))
	default:
		lines = append(lines, paint.Dim(lang.Text("{habits}None found")))
	}
	return lines
}

func (s Stats) sittings(width int) block {
	rows := [][]string{{lang.Text("Began"), lang.Text("Rounds"), lang.Text("Net"), lang.Text("{rounds}Won"), lang.Text("{rounds}Lost"), lang.Text("Wagered"), lang.Text("Deepest fall")}}
	known := ""
	for _, sitting := range slices.Backward(s.Sittings[max(0, len(s.Sittings)-sittingsShown):]) {
		began := history.Stamp(sitting.Start)
		if sitting.Practice != 0 {
			began += "*"
			known = paint.Dim("* " + lang.Text("known cards"))
		}
		rows = append(rows, []string{
			began, text.Number(sitting.Rounds), paint.Net(sitting.Net), text.Number(sitting.Wins), text.Number(sitting.Losses),
			sitting.Wagered.Short(), sitting.Drawdown.Short(),
		})
	}
	lines := text.FitColumns(rows, width)
	lines[0] = paint.Dim(lines[0])
	return slices.Concat(block{Heading(lang.Text("Last sittings"), known, width)}, lines)
}
