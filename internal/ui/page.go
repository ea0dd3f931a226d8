package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const (
	menuRows    = 5 // kept for the table's menus, so that nothing jumps between them
	speechRows  = 3
	widestPage  = 100
	narrowWidth = 60 // below this a page gives up its margins

	backKeys   = "Esc back   q leave"
	typingKeys = "Enter accept   Esc back"
)

// frame is the room on a page.
type frame struct {
	term.Size
	margin int
}

func newFrame(size term.Size) frame {
	size.Width = min(size.Width, widestPage)
	if size.Width < narrowWidth {
		return frame{size, 1}
	}
	return frame{size, 2}
}

func (f frame) inner() int { return max(f.Width-2*f.margin, 1) }

func (f frame) indent(lines []string) []string {
	indented := make([]string, len(lines))
	for i, line := range lines {
		indented[i] = strings.Repeat(" ", f.margin) + line
	}
	return indented
}

// page frames body with the header, and a footer of two ends.
func (s *screen) page(f frame, body []string, status, keys string) term.Page {
	return term.Page{Top: f.indent(append(s.header(f.inner()), body...)), Bottom: f.indent([]string{footer(status, keys, f.inner())})}
}

// footer closes up the keys, and then gives up the status by clauses, to fit.
func footer(status, keys string, width int) string {
	brief, _, _ := strings.Cut(status, ", ")
	tight := strings.ReplaceAll(keys, "   ", "  ")
	for _, ends := range [][2]string{{status, keys}, {status, tight}, {brief, tight}} {
		if text.Width(ends[0]+ends[1]) < width {
			return felt.Spread(ends[0], paint.Dim(ends[1]), width)
		}
	}
	return text.PadLeft(paint.Dim(keys), width)
}

// header gives up the rules, and then the end of the name, to keep the money.
func (s *screen) header(width int) []string {
	rule := paint.Dim(strings.Repeat("─", width))
	status := roomStatus(s.shown.Room, width-4)
	if status != "" {
		rule = ruleWith(status, width)
	}
	if s.shown.Player == "" {
		return []string{felt.Spread(paint.Bold("twentyone"), paint.Dim("casino blackjack, for play money"), width), rule}
	}
	v := s.shown
	funds := paint.Bold(v.Balance.String()) + "  " + paint.Net(v.Sitting.Net)
	name := paint.Player(text.Truncate(v.Player, min(20, width-text.Width(funds)-1)))
	title := append([]string{v.Name}, ruleset.Headline(v.Rules)...)
	if v.Practice != 0 {
		rule = ruleWith(paint.Info("practice: "+v.Practice.String()+" shoe"), width)
	}
	if width < narrowWidth {
		if v.Practice == 0 && status == "" {
			rule = ruleWith(paint.Dim(fit(slices.Delete(title, 2, 3), width-4)), width)
		}
		return []string{felt.Spread(name, funds, width), rule}
	}
	right := name + "  " + funds
	return []string{felt.Spread(fit(title, width-text.Width(right)-2), right, width), rule}
}

func ruleWith(label string, width int) string {
	return paint.Dim("─ ") + label + paint.Dim(" "+strings.Repeat("─", max(0, width-text.Width(label)-3)))
}

// fit joins as many phrases as fit, dropping the longest after the first.
func fit(phrases []string, width int) string {
	for len(phrases) > 1 && text.Width(strings.Join(phrases, " · ")) > width {
		longest := slices.MaxFunc(phrases[1:], func(a, b string) int { return len(a) - len(b) })
		phrases = slices.DeleteFunc(slices.Clone(phrases), func(p string) bool { return p == longest })
	}
	return text.Truncate(strings.Join(phrases, " · "), width)
}

// sheet returns pages of text with no table: a title, and then lines.
func (s *screen) sheet(title, keys string) func(...words.Line) term.Layout {
	return func(lines ...words.Line) term.Layout {
		return func(size term.Size, _ int) term.Page {
			f := newFrame(size)
			body := []string{"", paint.Bold(text.Truncate(title, f.inner())), ""}
			for _, line := range spoken(lines) {
				body = append(body, paint.Flow([]words.Line{line}, f.inner())...)
			}
			if len(spoken(lines)) > 0 {
				body = append(body, "")
			}
			return s.page(f, body, "", keys)
		}
	}
}

// atTable returns pages that show the table, what was said, and then lines.
func (s *screen) atTable(keys string) func(...words.Line) term.Layout {
	return func(lines ...words.Line) term.Layout {
		return func(size term.Size, rows int) term.Page {
			const headerAndFooter = 3
			f := newFrame(size)
			room := size.Height - headerAndFooter - max(rows, menuRows)
			said := slices.Compact(spoken(slices.Concat(s.said, lines)))
			// The cards give way to lines that the menu's spare rows cannot take.
			vital := spoken(lines)
			if i := slices.Index(said, s.result); i >= 0 {
				vital = said[i:]
			}
			needed := len(paint.Flow(vital, f.inner())) - max(0, menuRows-rows)
			body := s.cloth(f.inner(), room-max(speechRows, needed))
			if body[len(body)-1] == "" {
				body = body[:len(body)-1]
			}
			most := size.Height - headerAndFooter - rows - len(body)
			body = append(body, s.speech(said, f.inner(), min(room-len(body), speechRows+2), most)...)
			return s.page(f, body, s.stakes(), keys)
		}
	}
}

func (s *screen) cloth(width, height int) []string {
	v := s.shown
	if len(v.Round.Seats) == 0 {
		return s.placard(width, height)
	}
	const gaugeCells = 8
	gauge := paint.Dim(fmt.Sprintf("shoe %s %d", felt.Bar(v.Shoe.Left, v.Shoe.Size, gaugeCells), v.Shoe.Left))
	switch {
	case v.Shoe.Size == 0:
		gauge = paint.Info("replay")
	case width < narrowWidth:
		gauge = paint.Dim(fmt.Sprintf("shoe %d", v.Shoe.Left))
	}
	return felt.Scene{Round: v.Round, Seat: v.Seat, Names: v.Names, Corner: s.withCount(gauge, width)}.Draw(width, height)
}

// placard is what is printed on the cloth, and shows until the first deal.
func (s *screen) placard(width, height int) []string {
	t := s.shown.Next
	lines := []string{paint.Bold("BLACKJACK PAYS " + strings.Replace(t.Rules.Payout.String(), ":", " TO ", 1))}
	phrases := slices.Concat([]string{"bets " + aboutBets(t)}, ruleset.Headline(t.Rules)[:2], ruleset.Details(t.Rules), config.ScriptNames(t.HouseRules))
	box := min(width-4, 46)
	for i, phrase := range phrases {
		if joined := lines[len(lines)-1] + " · " + phrase; i > 0 && text.Width(joined) <= box {
			lines[len(lines)-1] = joined
		} else {
			lines = append(lines, phrase)
		}
	}
	rows := []string{"", paint.Dim("╭" + strings.Repeat("─", box+2) + "╮")}
	for _, line := range lines[:min(len(lines), max(height-3, 1))] {
		centred := text.Pad(text.PadLeft(line, (box+text.Width(line))/2), box)
		rows = append(rows, paint.Dim("│ ")+centred+paint.Dim(" │"))
	}
	return append(rows, paint.Dim("╰"+strings.Repeat("─", box+2)+"╯"))
}

// speech lays out what was said in at least least rows and at most most. With
// room, each voice starts a row. Without, the oldest lines go first,
// but never the round's result.
func (s *screen) speech(said []words.Line, width, least, most int) []string {
	var rows []string
	for start, i := 0, 1; i <= len(said); i++ {
		if i == len(said) || said[i].Tone != said[start].Tone {
			rows, start = append(rows, paint.Flow(said[start:i], width)...), i
		}
	}
	if flowed := paint.Flow(said, width); len(rows) > least || (len(rows) > least-2 && len(flowed) <= least-2) {
		rows = flowed
	}
	if apart := s.setApart(said, width, most); apart != nil {
		rows = apart
	}
	for len(rows) > most && len(said) > 1 {
		if said[0] == s.result {
			said = slices.Concat(said[:1], said[2:])
		} else {
			said = said[1:]
		}
		rows = paint.Flow(said, width)
	}
	if len(rows) < least {
		rows = append([]string{""}, rows...)
	}
	return append(rows, make([]string, max(0, least-len(rows)))...)
}

// setApart starts a row at the hint or the round's result, and if it can, another
// after it. It is nil if there is neither, or no room.
func (s *screen) setApart(said []words.Line, width, most int) []string {
	from := max(slices.Index(said, s.hint), slices.Index(said, s.result))
	if from < 0 {
		return nil
	}
	to := from + 1
	for said[to-1] == s.result && from > 0 && (said[from-1].Tone == words.Win || said[from-1].Tone == words.Loss) {
		from--
	}
	for _, parts := range [][][]words.Line{{said[:from], said[from:to], said[to:]}, {said[:from], said[from:]}, {said[:to-1], said[to-1:]}} {
		var rows []string
		for _, part := range parts {
			rows = append(rows, paint.Flow(part, width)...)
		}
		if len(rows) <= most {
			return rows
		}
	}
	return nil
}

// stakes says what is on the table, and what it could win.
func (s *screen) stakes() string {
	seat := s.shown.Mine()
	var toWin money.Cents
	for _, hand := range seat.Hands {
		switch {
		case hand.Outcome != 0:
		case hand.Blackjack():
			toWin += s.shown.Rules.Payout.On(hand.Bet)
		default:
			toWin += hand.Bet
		}
	}
	if toWin == 0 || s.shown.Round.Phase == blackjack.PhaseBet {
		return ""
	}
	if slices.ContainsFunc(seat.Sides, func(side blackjack.SideView) bool { return side.Outcome == 0 }) {
		return seat.Staked.Short() + " in play, with side bets"
	}
	return fmt.Sprintf("%s in play, to win %s", seat.Staked.Short(), toWin.Short())
}
