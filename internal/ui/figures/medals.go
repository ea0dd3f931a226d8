package figures

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ChallengesShown is how many of the latest challenges a page of records lists.
const ChallengesShown = 5

// NoMedalsHint tells a player who has finished no challenge where medals come from.
const NoMedalsHint lang.Phrase = "The daily challenge awards them."

func (r Records) medals(width int, grand bool) block {
	heading := block{titled(lang.Text("Medals"), text.Count(len(r.Challenges), "challenge"), width)}
	var counts []string
	var discs []block
	for medal := challenge.Gold; medal > challenge.NoMedal; medal-- {
		counts = append(counts, medalCount(medal, r.Medals.Of(medal)))
		discs = append(discs, disc(medal, r.Medals.Of(medal)))
	}
	if grand {
		row := beside(2*gutter, discs...)
		return stack(heading, centred(framedBy("", row, widthOf(row)), width), centred(r.lastChallenges(width), width))
	}
	last := r.lastChallenges(width)
	if width >= twoColumns {
		last = last[:1]
	}
	return slices.Concat(heading, flow(counts, "   ", width), last)
}

// disc draws a medal beside its count, or only its outline if there is none.
func disc(medal challenge.Medal, count int) block {
	ink, rows := medalInk(medal), block{"▄█████▄", "███ ★ ███", "▀█████▀"}
	if count == 0 {
		ink, rows = paint.Dim, block{"╭─────╮", "│  ☆  │", "╰─────╯"}
	}
	rows = centred(rows, widthOf(rows))
	rows[1] += "  " + text.Number(count) + " " + medal.String()
	for i, row := range rows {
		rows[i] = ink(row)
	}
	return rows
}

func (r Records) lastChallenges(width int) block {
	if len(r.Challenges) == 0 {
		return paragraph(paint.Dim, NoMedalsHint.String(), width)
	}
	var latest []string
	for _, entry := range r.LastChallenges(ChallengesShown) {
		code := text.Truncate(text.Safe(entry.Code.String()), 12)
		latest = append(latest, code+" "+medalInk(entry.Medal)(records.MedalName(entry.Medal))+" "+paint.Dim(entry.Chips.Short()))
	}
	return flow(latest, paint.Dim(" · "), width)
}

// bronze is a dull yellow, the nearest that the basic colours have.
func bronze(s string) string { return paint.Dim(paint.Info(s)) }

func medalInk(medal challenge.Medal) paint.Ink {
	return [...]paint.Ink{challenge.NoMedal: paint.Dim, challenge.Bronze: bronze, challenge.Silver: paint.Bold, challenge.Gold: paint.Accent}[medal]
}

func medalCount(medal challenge.Medal, count int) string {
	if count == 0 {
		return paint.Dim("○ 0 " + medal.String())
	}
	return medalInk(medal)("● " + text.Number(count) + " " + medal.String())
}

// medalsWon names only the kinds of medal that there are.
func medalsWon(medals records.Medals) string {
	var won []string
	for medal := challenge.Gold; medal > challenge.NoMedal; medal-- {
		if medals.Of(medal) > 0 {
			won = append(won, medalCount(medal, medals.Of(medal)))
		}
	}
	return strings.Join(won, " ")
}
